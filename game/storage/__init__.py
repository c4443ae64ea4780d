"""Records and settings: the only code that writes users' files."""
