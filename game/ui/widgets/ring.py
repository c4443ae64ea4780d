"""Seats round an ellipse, each with room for its animal and its name."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.ui.art import animals, names, text
from game.ui.art.theme import SMALL, Look, Size

from .people import NAME, Name, plate_size

_MOST_BY_ANGLE = 8
_MOST_WITH_LARGE_NAMES = 12
_MOST_WITH_USUAL_NAMES = 24
_CROWDED_NAME = 25
_HEADS = (150, 126, 104, 88, 74, 62, 52, 44)
_WIDEST_NAME = 270
# The room for a word of a name, which is given up only when even the smallest animals don't fit.
_WORD_ROOMS = (190, 150, 120, 90, 60)
_FLATTEST = 2.1
"""The table's width against its depth."""
_SIDES = 0.8
"""Further from the middle than this share of the radius, seats stand above each other and names have room across."""
_POINTS = 720
_MOST_SLACK = 2.5
_HALVINGS = 8


@dataclass(frozen=True)
class Spot:
    box: Rect
    name: Name


@dataclass(frozen=True)
class Ring:
    table: Rect
    head: int
    spots: list[Spot]


_Shape = tuple[Size, Name]


@lru_cache(32)
def seat_ring(shown: tuple[str, ...], look: Look, room: Size) -> Ring:
    """Clockwise from the bottom, in a box of this size, with animals as large as can be."""
    area = Rect((0, 0), room)
    attempts = [(head, _WORD_ROOMS[0]) for head in _HEADS] + [(_HEADS[-1], word) for word in _WORD_ROOMS[1:]]
    for head, word in attempts:
        ring, fits = _attempt(shown, look, area, look.px(head), look.px(word))
        if fits:
            break
    return ring


def _name_size(look: Look, count: int) -> int:
    if count <= _MOST_BY_ANGLE:
        return min(look.em(NAME), look.px(48))
    if count <= _MOST_WITH_LARGE_NAMES:
        return look.px(NAME)
    return look.px(SMALL if count <= _MOST_WITH_USUAL_NAMES else _CROWDED_NAME)


def _shape(look: Look, name: str, size: int, room: int, head: int) -> _Shape:
    written = names.name_lines(name, size, size, room)
    width, height = plate_size(look, written)
    figure = round(head * (animals.FIGURE_HEIGHT - animals.PLATE_OVERLAP))
    return (max(width, round(head * 1.1), look.px(64)), figure + height), written


def _attempt(shown: Sequence[str], look: Look, area: Rect, head: int, word: int) -> tuple[Ring, bool]:
    size = _name_size(look, len(shown))
    scale = max(1.0, size / look.px(SMALL))
    widest = round(scale * word * _WIDEST_NAME / _WORD_ROOMS[0])
    wide = [_shape(look, name, size, widest, head) for name in shown]
    narrow = wide
    if len(shown) > _MOST_WITH_LARGE_NAMES:
        narrow = [_shape(look, name, size, min(word, _least_room(name, size)), head) for name in shown]
    down = (area.height - max((box[1] for box, _name in narrow), default=head)) / 2
    across = min(down * _FLATTEST, area.width / 2 - head)
    if len(shown) > _MOST_WITH_LARGE_NAMES:
        across = area.width / 2 - look.px(90)
    table = Rect(0, 0, max(8, 2 * across), max(8, 2 * down)).move_to(center=area.center)
    walk = _Walk(area, table, wide, narrow)
    spots = walk.by_angle() if len(shown) <= _MOST_BY_ANGLE else walk.by_need()
    boxes = [spot.box for spot in spots]
    fits = all(len(box.collidelistall(boxes)) == 1 for box in boxes)
    return Ring(table, head, spots), fits


def _least_room(name: str, size: int) -> int:
    """The width of the name on its best two lines."""
    words = name.split(" ")
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words))]
    return min(max(text.width(half, size) for half in pair) for pair in halves)


@dataclass(frozen=True)
class _Walk:
    """Goes round the rim. A `turn` runs from 0 at the bottom, clockwise, to 1."""

    area: Rect
    table: Rect
    wide: Sequence[_Shape]
    narrow: Sequence[_Shape]

    def spot(self, seat: int, turn: float) -> Spot:
        sideways = -math.sin(turn * math.tau)
        size, name = self.wide[seat] if abs(sideways) > _SIDES else self.narrow[seat]
        box = Rect((0, 0), size)
        box.centerx = round(self.table.centerx + sideways * self.table.width / 2)
        box.centery = round(self.table.centery + math.cos(turn * math.tau) * self.table.height / 2)
        return Spot(box.clamp(self.area), name)

    def by_angle(self) -> list[Spot]:
        """As at the game's table, an even number leaves the middle of the near side free."""
        count = len(self.wide)
        start = 0.5  # as in the game, the near side is left open
        return [self.spot(seat, (seat + start) / count) for seat in range(count)]

    def by_need(self) -> list[Spot]:
        """Every seat gets the same slack round it: the most that still lets the ring close."""
        count = len(self.wide)
        tight = 1.0
        loose = _MOST_SLACK
        best = self._packed(tight)
        if best is None:
            return [self.spot(seat, seat / count) for seat in range(count)]
        for _halving in range(_HALVINGS):
            slack = (tight + loose) / 2
            spots = self._packed(slack)
            if spots:
                best = spots
                tight = slack
            else:
                loose = slack
        return best

    def _packed(self, slack: float) -> list[Spot] | None:
        """Each seat as near to the last as `slack` allows. None if they don't get round."""
        spots = [self.spot(0, 0)]
        claimed = [spots[0].box.scale_by(slack)]
        for point in range(1, _POINTS):
            spot = self.spot(len(spots), point / _POINTS)
            claim = spot.box.scale_by(slack)
            if claim.collidelist(claimed) < 0:
                spots.append(spot)
                claimed.append(claim)
            if len(spots) == len(self.wide):
                return spots
        return None
