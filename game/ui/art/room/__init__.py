"""The room, its table and its furniture."""
