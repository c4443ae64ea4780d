"""Finding room on a table that has things on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pygame import Rect

from game.ui.art.shapes import Point
from game.ui.art.theme import Size

_REACH = 14
"""How many steps away from the wanted spot are tried, each way."""


@dataclass(frozen=True)
class Centre:
    """What has first claim on the felt."""

    signs: tuple[Rect, ...]
    middle: Rect
    tray: Rect
    below: Rect
    die_size: int
    hand: Rect | None = None

    @property
    def parts(self) -> list[Rect]:
        parts = [*self.signs, self.middle, self.tray, self.below]
        if self.hand:
            parts.append(self.hand)
        return parts


def widest(taken: Sequence[Rect], strip: Rect) -> Rect:
    """The strip, narrowed about its middle until it touches nothing."""
    half = strip.width // 2
    for thing in strip.collideobjectsall(list(taken)):
        half = min(half, max(0, thing.left - strip.centerx, strip.centerx - thing.right))
    return strip.move_to(width=max(2, 2 * half)).move_to(centerx=strip.centerx)


def tallest(taken: Sequence[Rect], column: Rect, y: int) -> Rect:
    """The stretch of the column above and below `y` that touches nothing."""
    things = column.collideobjectsall(list(taken))
    top = max([column.top, *(thing.bottom for thing in things if thing.centery <= y)])
    bottom = min([column.bottom, *(thing.top for thing in things if thing.centery > y)])
    return Rect(column.left, top, column.width, max(2, bottom - top))


def on_felt(felt: Rect, box: Rect) -> bool:
    """A box's corners may hang over a little, as the things in it are round."""
    core = box.scale_by(0.8)
    across = max(abs(core.left - felt.centerx), abs(core.right - felt.centerx)) / (felt.width / 2)
    down = max(abs(core.top - felt.centery), abs(core.bottom - felt.centery)) / (felt.height / 2)
    return math.hypot(across, down) <= 1


def straight_in(size: Size, start: Point, felt: Rect, taken: Sequence[Rect]) -> Rect:
    """The first free box on the way from `start` to the middle."""
    box = Rect((0, 0), size)
    for step in range(100):
        share = step / 100
        x = start[0] + (felt.centerx - start[0]) * share
        y = start[1] + (felt.centery - start[1]) * share
        box.center = (round(x), round(y))
        if box.collidelist(taken) < 0 and on_felt(felt, box):
            break
    return box


@cache
def _nearest_first() -> list[tuple[int, int]]:
    steps = range(-_REACH, _REACH + 1)
    near = [(x, y) for x in steps for y in steps if math.hypot(x, y) <= _REACH]
    return sorted(near, key=lambda step: math.hypot(*step))


def nearest_free(wanted: Rect, step: int, felt: Rect, taken: Sequence[Rect], within_reach: Rect) -> Rect | None:
    """The nearest free box on the felt that touches `within_reach`."""
    for x, y in _nearest_first():
        box = wanted.move(x * step, y * step)
        if box.colliderect(within_reach) and box.collidelist(taken) < 0 and on_felt(felt, box):
            return box
    return None
