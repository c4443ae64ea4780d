"""Fonts, pictures and sounds; installed as `game.assets`."""
