"""Uses what was built as a family would, on a system with no Python."""
