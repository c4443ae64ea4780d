"""Records, the database and settings: the only code that writes users' files."""
