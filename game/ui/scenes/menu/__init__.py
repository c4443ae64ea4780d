"""Choosing the next game and its options."""
