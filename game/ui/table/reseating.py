"""The ring makes room for a newcomer, or closes up after a leaver, and the room follows."""

from dataclasses import dataclass
from typing import Any

from pygame import Rect, Surface

from game.rules import Kind
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point, veil
from game.ui.table.layout.layout import Layout
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.playback import RENUMBERING

from .motion import ease, resized

# Shares of an arrival's beat.
_ROOM_MADE = 0.35
POPS_IN = 0.3
SEATED = 0.52
# Of a departure's.
CHIPS_GONE = 0.62
_VANISHES = 0.78
_OVERSHOOT = 1.7
_SIZES = 12
"""A figure grows in steps, so that a frame like the last costs nothing."""
_FADE_STEPS = 6


def _moved(picture: Picture[Any]) -> float:
    """How far everyone has come toward their new place."""
    if picture.kind is Kind.ARRIVED:
        return ease(picture.progress / _ROOM_MADE)
    return ease(picture.progress) if picture.kind is Kind.CLOSED_UP else 1.0


@dataclass(frozen=True)
class Earlier:
    """The table as it was before the seats changed."""

    layout: Layout
    seats: tuple[int | None, ...]
    """For each seat, the number that it had. None for a newcomer."""
    room: Surface

    def lag(self, picture: Picture[Any], seat: int, was: tuple[Rect, ...], now: tuple[Rect, ...]) -> Point:
        """How far a seat's box is from where it is going."""
        earlier = self.seats[seat]
        if earlier is None:
            return 0, 0
        left = 1 - _moved(picture)
        return (was[earlier].centerx - now[seat].centerx) * left, (was[earlier].bottom - now[seat].bottom) * left


class Reseating:
    """A board's part in it. Without an `earlier` table everyone is simply in place."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._earlier: Earlier | None = None
        self._veils: list[Surface] = []

    def start_from(self, earlier: Earlier) -> None:
        self._earlier = earlier
        if earlier.layout.table == self._layout.table:
            return
        self._veils = [veil(earlier.room, 1 - step / _FADE_STEPS) for step in range(_FADE_STEPS)]

    def draw_room(self, frame: Frame, picture: Picture[Any]) -> None:
        """The old room fades into the new, whose table may be of another size."""
        if picture.kind not in RENUMBERING:
            self._earlier = None
            self._veils = []
        step = int(_moved(picture) * _FADE_STEPS)
        if step < len(self._veils):
            frame.insert(0, (self._veils[step], (0, 0)))  # behind the room's things

    def player(self, sprites: Frame, picture: Picture[Any], seat: int) -> Frame:
        """A seat's chair, figure and name, where and as large as they are just now."""
        event = picture.event
        if event and event.seat == seat and event.kind is not Kind.CLOSED_UP:
            return _scaled(sprites, self._layout.places[seat].figure.midbottom, _presence(picture))
        if self._earlier is None:
            return sprites
        return _shifted(sprites, self._earlier.lag(picture, seat, self._earlier.layout.seats, self._layout.seats))

    def holding(self, sprites: Frame, picture: Picture[Any], seat: int) -> Frame:
        """What lies before a player goes with them."""
        if self._earlier is None:
            return sprites
        return _shifted(sprites, self._earlier.lag(picture, seat, self._earlier.layout.holdings, self._layout.holdings))


def _presence(picture: Picture[Any]) -> float:
    """The size of whoever comes or goes, which swells a little past 1 on the way."""
    if picture.kind is Kind.ARRIVED:
        t = (picture.progress - POPS_IN) / (SEATED - POPS_IN)
    else:
        t = (1 - picture.progress) / (1 - _VANISHES)
    short = round(min(1.0, max(0.0, t)) * _SIZES) / _SIZES - 1
    return 1 + (_OVERSHOOT + 1) * short**3 + _OVERSHOOT * short**2


def _shifted(sprites: Frame, by: Point) -> Frame:
    return Frame((picture, (round(x + by[0]), round(y + by[1]))) for picture, (x, y) in sprites)


def _scaled(sprites: Frame, anchor: Point, scale: float) -> Frame:
    frame = Frame()
    if scale > 1 / _SIZES:
        for picture, (x, y) in sprites:
            spot = (anchor[0] + (x - anchor[0]) * scale, anchor[1] + (y - anchor[1]) * scale)
            frame.put(resized(picture, picture.width * scale, picture.height * scale), topleft=spot)
    return frame
