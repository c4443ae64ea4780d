"""Each game's part of the phone page."""

from typing import Any

from .lama import PilePart, RowPart
from .lcr import LcrPart
from .part import PhonePart

PARTS: dict[str, PhonePart[Any]] = {"lcr": LcrPart(), "lama-pile": PilePart(), "lama-row": RowPart()}


def part_for(game: str) -> PhonePart[Any]:
    return PARTS.get(game) or PhonePart()
