"""Every game's words."""

from typing import Any

from game.words.language import _

from .lama import PileText, RowText
from .lcr import LcrText
from .text import GameText

TEXTS: dict[str, GameText[Any]] = {"lcr": LcrText(), "lama-pile": PileText(), "lama-row": RowText()}


def game_name(game: str) -> str:
    return _(TEXTS[game].name)
