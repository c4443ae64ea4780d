"""Sentences about the game, for captions, speech and the command line."""
