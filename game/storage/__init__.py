"""Records, settings and guest lists: the only code that touches users' files."""
