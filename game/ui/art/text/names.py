"""People's names, whole wherever they can be."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect

from game.ui.art.frame import Frame, centred
from game.ui.art.shapes import Point
from game.ui.art.theme import Colour

from . import text

LEADING = 1.0
"""Closer than a paragraph's, but a tail still clears the capital under it."""
_ACCENTED_LEADING = 1.2
_ABOVE = 230
"""Unicode's class for the marks that stand over a letter."""


@lru_cache(512)
def name_lines(name: str, size: int, smallest: int, room: int) -> tuple[tuple[str, ...], int]:
    """The lines and their size. A name shrinks, then takes a second line, and only then loses its end."""
    one_line, fitted = text.fit(name, size, smallest, room)
    splits = _splits(name)
    if one_line == name or not splits:
        return (one_line,), fitted
    evenest = min(splits, key=lambda lines: max(text.width(line, fitted) for line in lines))
    if any(text.width(line, fitted) > room for line in evenest):
        # As much as fits goes on the first line, so that only the very end is lost.
        fitting = [lines for lines in splits if text.width(lines[0], fitted) <= room]
        evenest = fitting[-1] if fitting else splits[0]
    return tuple(text.fit(line, fitted, fitted, room)[0] for line in evenest), fitted


def _splits(name: str) -> list[tuple[str, str]]:
    """Each way to break the name after a space or a hyphen."""
    return [(name[: at + 1].rstrip(), name[at + 1 :]) for at, letter in enumerate(name[:-1]) if letter in " -"]


@lru_cache(512)
def _is_tall(line: str) -> bool:
    """Whether an accent stands on a capital or on another accent, as in Émile and Nguyễn."""
    for letter in line:
        marks = sum(unicodedata.combining(part) == _ABOVE for part in unicodedata.normalize("NFD", letter))
        if marks > 1 or (marks and letter.isupper()):
            return True
    return False


def leading(lines: Sequence[str]) -> float:
    """From one line to the next, in sizes of the type."""
    return _ACCENTED_LEADING if any(_is_tall(line) for line in lines[1:]) else LEADING


def name_size(lines: tuple[str, ...], size: int) -> tuple[int, int]:
    height = size * (text.LEADING + leading(lines) * (len(lines) - 1))
    return max(text.width(line, size) for line in lines), round(height)


def write_name(frame: Frame, lines: tuple[str, ...], size: int, colour: Colour, role: str, **anchor: Point) -> Rect:
    """Centred lines, in a box that is placed as `Frame.put` places a picture."""
    box = Rect((0, 0), name_size(lines, size)).move_to(**anchor)
    for place, line in centred(lines):
        y = box.centery + place * size * leading(lines)
        frame.put(text.line(line, size, colour, role), center=(box.centerx, y))
    return box
