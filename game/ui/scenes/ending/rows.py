"""Many people in rows, as for a photograph."""

import math
from typing import NamedTuple

from pygame import Rect


class Rows(NamedTuple):
    size: int
    """Of a head."""
    each: int
    """The width of one place."""
    feet: list[list[tuple[int, int]]]
    """Row by row from the front, and in each from the left."""


def in_rows(count: int, area: Rect, largest: int, wide: float, rise: float, tall: float, plate: int = 0) -> Rows:
    """As large as they fit. A place is so `wide` and a figure so `tall` in head sizes, and a row stands so much higher
    than the one before it. Each row has `plate` pixels below it for names.
    """

    def size_in(rows: int) -> float:
        across = math.ceil(count / rows)
        return min(largest, area.width / (across * wide), (area.height - rows * plate) / ((rows - 1) * rise + tall))

    rows = max(range(1, count + 1), key=size_in)
    size = max(4, int(size_in(rows)))
    lengths = [count // rows + (row < count % rows) for row in range(rows)]
    each = int(min(area.width / lengths[0], max(size * wide, size * 1.6 if plate else 0)))
    spare = area.height - rows * plate - size * ((rows - 1) * rise + tall)
    front = area.bottom - plate - spare / 3
    feet = []
    for row, length in enumerate(lengths):
        y = round(front - row * (size * rise + plate))
        feet.append([(area.centerx + round((place - (length - 1) / 2) * each), y) for place in range(length)])
    return Rows(size, each, feet)
