"""Who plays, with whom, and where they sit."""
