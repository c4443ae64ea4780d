"""Cheers and arrivals, rising from seats on the big screen."""

import math
from collections import deque
from dataclasses import dataclass
from random import Random

from pygame import Rect, Surface, Vector2

from game.play.players import Player
from game.ui.art import shapes, text
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing, portrait
from game.ui.art.theme import INK, SEAT_COLOURS, SMALL, Look

MOST_AT_ONCE = 6
"""Together they cover a fiftieth of the screen: too little to count as a flash, or to cost a frame much."""
SECONDS = 1.5
_SIZE = 84
_RISE = 120
_SWAY = 12
_GROWING = 0.12
"""The share of its time in which it grows, and again in which it shrinks."""
_SCALES = (0.45, 0.75, 1.0)
_WIDEST_NAME = 260
_ARRIVALS_WAITING = 12


@dataclass
class _Riser:
    player: Player
    cheer: str
    """Empty for an arrival."""
    across: float
    """Where on the screen's bottom edge it starts, for someone without a seat."""
    age: float = 0.0


@cached
def _signed(cheer: str, animal: str, hat: str, colour: int, size: int) -> Surface:
    """With a small face, to say whose it is when it comes from no seat."""
    picture = drawing(f"cheers/{cheer}", size, size).copy()
    face = portrait(animal, hat, colour, size // 2)
    picture.blit(face, face.get_rect(bottomright=picture.get_rect().bottomright))
    return picture


class Cheers:
    def __init__(self) -> None:
        self._risers: list[_Riser] = []
        self._arrivals: deque[Player] = deque(maxlen=_ARRIVALS_WAITING)
        self._rng = Random()

    def cheer(self, player: Player, cheer: str) -> None:
        """Dropped if the screen is full, or if their last has only just left."""
        crowding = any(riser.player.name == player.name and riser.age < SECONDS / 3 for riser in self._risers)
        if len(self._risers) < MOST_AT_ONCE and not crowding:
            self._launch(player, cheer)

    def welcome(self, player: Player) -> None:
        self._arrivals.append(player)

    def _launch(self, player: Player, cheer: str) -> None:
        self._risers.append(_Riser(player, cheer, self._rng.uniform(0.08, 0.92)))

    def clear(self) -> bool:
        """True if any was showing."""
        showing = bool(self._risers)
        self._risers.clear()
        return showing

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        showing = bool(self._risers)
        for riser in self._risers:
            riser.age += seconds
        self._risers = [riser for riser in self._risers if riser.age < SECONDS]
        # One name at a time can be read.
        if self._arrivals and all(riser.cheer or riser.age > SECONDS * 0.6 for riser in self._risers):
            self._launch(self._arrivals.popleft(), "")
        return showing or bool(self._risers)

    def draw(self, frame: Frame, look: Look, seats: dict[str, Rect], dice: Rect | None, still: bool) -> None:
        """`seats` are by name. Nothing is drawn over `dice`."""
        screen = Rect((0, 0), look.size)
        for riser in self._risers:
            progress = 0.5 if still else riser.age / SECONDS
            seat = seats.get(riser.player.name)
            size = look.px(_SIZE * _scale(progress))
            x, y = Vector2(seat.center if seat else (riser.across * screen.width, screen.bottom - look.px(_SIZE)))
            # From a seat at the top of the screen, it starts lower so as to have somewhere to rise to.
            y = max(y, look.px(_RISE + _SIZE / 2)) - look.px(_RISE) * progress
            x += math.sin(math.tau * (progress + riser.across)) * look.px(_SWAY)
            sprites = Frame()
            box = sprites.put(self._picture(riser, size, seated=seat is not None), center=(x, y))
            if not riser.cheer and _scale(progress) == 1:
                box = box.union(_name_plate(sprites, look, riser.player, box))
            if not (dice and box.colliderect(dice)):
                frame += sprites

    def _picture(self, riser: _Riser, size: int, seated: bool) -> Surface:
        player = riser.player
        if not riser.cheer:
            return portrait(player.avatar, player.hat, player.colour, size * 3 // 2)
        if seated:
            return drawing(f"cheers/{riser.cheer}", size, size)
        return _signed(riser.cheer, player.avatar, player.hat, player.colour, size)


def _scale(progress: float) -> float:
    """In steps, so that a few pictures serve."""
    grown = min(progress, 1 - progress) / _GROWING
    return _SCALES[min(len(_SCALES) - 1, int(grown * (len(_SCALES) - 1)))]


def _name_plate(frame: Frame, look: Look, player: Player, face: Rect) -> Rect:
    label = text.fitted(text.shown_names([player])[0], look.px(SMALL + 4), look.px(SMALL), look.px(_WIDEST_NAME), INK)
    plate = label.get_rect(midtop=face.midbottom).inflate(look.px(32), look.px(4)).clamp((0, 0), look.size)
    back = shapes.plate(plate.size, plate.height // 2, SEAT_COLOURS[player.colour], INK, look.px(2))
    frame.put(back, center=plate.center)
    frame.put(label, center=plate.center)
    return plate
