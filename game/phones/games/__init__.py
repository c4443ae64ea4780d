"""What each game shows on a phone."""
