"""Where the fonts, pictures and sounds are."""

from game.folders import ASSETS

__all__ = ["ASSETS", "FONT"]

FONT = ASSETS / "fonts" / "Nunito-ExtraBold.ttf"
