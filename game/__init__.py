"""Dice Circle: Left Center Right and Lama Dice around one table."""

__version__ = "1.0.0"
