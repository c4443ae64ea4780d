"""The show after a game: awards, prizes, the champion, and everyone together."""
