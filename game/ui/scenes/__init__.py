"""Menu, table, scoreboard and their overlays. They draw, and never work out a rule."""
