"""The bowl, and the evening's sums."""
