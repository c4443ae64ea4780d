"""Fonts, lines of text and names."""
