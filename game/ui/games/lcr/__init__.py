"""Left Center Right on the table."""
