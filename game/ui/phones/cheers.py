"""Cheers and arrivals, rising from seats on the big screen."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

import pygame
from pygame import Rect, Surface

from game.people.person import Person
from game.people.seat import Seat
from game.phones.pictures import CHEERS
from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing, portrait
from game.ui.art.text import text
from game.ui.art.theme import INK, SEAT_COLOURS, SMALL, Look

MOST_AT_ONCE = 6
"""Together they cover a fiftieth of the screen: too little to count as a flash, or to cost a frame much."""
SECONDS = 1.5
_TICK = 0.045
"""They all move on every third frame. They rise only a few pixels in that time, and it costs a third as much."""
_STILL = 0.5
_SIZE = 84
_FACE = 126
_SIGNATURE = 0.36
_RISE = 120
_SWAY = 12
_CORNER = 160
_GROWING = 0.12
"""The share of its time in which it grows, and again in which it shrinks."""
_SCALES = (0.45, 0.75, 1.0)
_WIDEST_NAME = 260
_ARRIVALS_WAITING = 12


@dataclass
class _Riser:
    player: Person
    cheer: str
    """Empty for an arrival."""
    across: float
    """From 0 to 1: where it starts if it has no seat, and how it sways."""
    age: float = 0.0
    drawn_as: object = None
    sprites: Frame = field(default_factory=Frame)
    box: Rect = field(default_factory=Rect)


@cached
def _shrunk(picture: Surface, share: float) -> Surface:
    return picture if share == 1 else pygame.transform.smoothscale_by(picture, share)


class _Art:
    """Each picture takes a frame's time to draw, so they are drawn ahead, and outlast the shared cache."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self._cheers: dict[str, Surface] = {}
        self._faces: dict[tuple[str, str, int], Surface] = {}

    def cheer(self, name: str) -> Surface:
        if name not in self._cheers:
            self._cheers[name] = drawing(f"cheers/{name}", self.look.px(_SIZE), self.look.px(_SIZE))
        return self._cheers[name]

    def face(self, player: Person) -> Surface:
        key = (player.avatar, player.hat, player.colour)
        if key not in self._faces:
            self._faces[key] = portrait(*key, self.look.px(_FACE))
        return self._faces[key]

    def all_of(self, players: Iterable[Person]) -> Iterator[Surface]:
        yield from map(self.cheer, CHEERS)
        yield from map(self.face, players)


class Cheers:
    def __init__(self) -> None:
        self._risers: list[_Riser] = []
        self._arrivals: deque[Person] = deque(maxlen=_ARRIVALS_WAITING)
        self._rng = Random()
        self._unspent = 0.0
        self._art: _Art | None = None

    def cheer(self, player: Person, cheer: str) -> None:
        """Dropped if the screen is full, or if their last has only just left."""
        crowding = any(riser.player.id == player.id and riser.age < SECONDS / 3 for riser in self._risers)
        if len(self._risers) < MOST_AT_ONCE and not crowding:
            self._launch(player, cheer)

    def welcome(self, player: Person) -> None:
        self._arrivals.append(player)

    def _launch(self, player: Person, cheer: str) -> None:
        self._risers.append(_Riser(player, cheer, self._rng.random()))

    @property
    def rising(self) -> bool:
        return bool(self._risers)

    def clear(self) -> bool:
        """True if any was showing."""
        showing = bool(self._risers)
        self._risers.clear()
        return showing

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        self._unspent += seconds
        if self._unspent < _TICK:
            return False
        showing = bool(self._risers)
        for riser in self._risers:
            riser.age += self._unspent
        self._unspent = 0.0
        self._risers = [riser for riser in self._risers if riser.age < SECONDS]
        # One name at a time can be read.
        if self._arrivals and all(riser.cheer or riser.age > SECONDS * 0.6 for riser in self._risers):
            self._launch(self._arrivals.popleft(), "")
        return showing or bool(self._risers)

    def _art_for(self, look: Look) -> _Art:
        if self._art is None or self._art.look != look:
            self._art = _Art(look)
        return self._art

    def draw_ahead(self, look: Look, players: Iterable[Person]) -> Iterator[object]:
        return self._art_for(look).all_of(players)

    def draw(self, frame: Frame, look: Look, seats: Mapping[str, Rect], dice: Rect | None, still: bool) -> None:
        """`seats` are by id. Nothing is drawn over `dice`."""
        for riser in self._risers:
            seat = seats.get(riser.player.id)
            progress = _STILL if still else riser.age / SECONDS
            if riser.drawn_as != (progress, seat, look):
                riser.drawn_as = (progress, seat, look)
                riser.sprites = Frame()
                riser.box = self._place(riser, look, seat, progress)
            if not (dice and riser.box.colliderect(dice)):
                frame += riser.sprites

    def _place(self, riser: _Riser, look: Look, seat: Rect | None, progress: float) -> Rect:
        art = self._art_for(look)
        scale = _scale(progress)
        x, y = _start(look, seat, riser.across)
        y -= look.px(_RISE) * progress
        x += math.sin(math.tau * (progress + riser.across)) * look.px(_SWAY)
        picture = art.cheer(riser.cheer) if riser.cheer else art.face(riser.player)
        box = riser.sprites.put(_shrunk(picture, scale), center=(x, y))
        if scale == 1 and not riser.cheer:
            return box.union(_name_plate(riser.sprites, look, riser.player, box))
        if scale == 1 and seat is None:
            # It comes from no seat, so a small face says whose it is.
            riser.sprites.put(_shrunk(art.face(riser.player), _SIGNATURE), bottomright=box.bottomright)
        return box


def _start(look: Look, seat: Rect | None, across: float) -> tuple[float, float]:
    width, height = look.size
    if seat is None:
        # The bottom corners, where a round table leaves room.
        inset = look.px(_SIZE + _CORNER * abs(across - 0.5) * 2)
        return inset if across < 0.5 else width - inset, height - look.px(_SIZE)
    headroom = look.px(_RISE + _SIZE / 2)
    if seat.top >= headroom:
        return seat.midtop
    # At the top of the screen it rises beside the player, so as not to cover their face.
    return seat.right, headroom


def _scale(progress: float) -> float:
    """In steps, so that a few pictures serve."""
    grown = min(progress, 1 - progress) / _GROWING
    return _SCALES[min(len(_SCALES) - 1, int(grown * (len(_SCALES) - 1)))]


def _name_plate(frame: Frame, look: Look, player: Person, face: Rect) -> Rect:
    label = text.fitted(
        text.shown_names([Seat.of(player)])[0], look.px(SMALL + 4), look.px(SMALL), look.px(_WIDEST_NAME), INK
    )
    plate = label.get_rect(midtop=face.midbottom).inflate(look.px(32), look.px(4)).clamp((0, 0), look.size)
    back = shapes.plate(plate.size, plate.height // 2, SEAT_COLOURS[player.colour], INK, look.px(2))
    frame.put(back, center=plate.center)
    frame.put(label, center=plate.center)
    return plate
