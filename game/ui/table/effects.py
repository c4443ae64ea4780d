"""Confetti, stars and the spinner."""

import math
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point
from game.ui.art.theme import INK, SEAT_COLOURS, WHITE, Colour, Look

_SCRAPS = 80
_SCRAP_TURNS = 6
_STARS = 10
_SPINS = 3


class _Scrap(NamedTuple):
    across: float
    """As a share of the screen."""
    starts: float
    speed: float
    flutter: float


def _scatter() -> list[_Scrap]:
    rng = Random(1)  # any fixed seed
    return [
        _Scrap(rng.random(), rng.uniform(0.1, 0.6), rng.uniform(2.6, 3.6), rng.random() * 6) for _ in range(_SCRAPS)
    ]


_CONFETTI = _scatter()


@cached
def _scrap(size: int, colour: Colour, turn: int) -> Surface:
    angle = turn * math.pi / _SCRAP_TURNS
    flat = 0.12 + 0.16 * abs(math.cos(2 * angle))
    corners = ((-0.4, -flat), (0.4, -flat), (0.4, flat), (-0.4, flat))
    points = [(pygame.Vector2(corner).rotate_rad(angle) + pygame.Vector2(0.5, 0.5)) * size for corner in corners]
    return shapes.polygon((size, size), [(point.x, point.y) for point in points], colour)


def confetti(frame: Frame, look: Look, t: float) -> None:
    size = look.px(32)
    width, height = look.size
    for index, scrap in enumerate(_CONFETTI):
        fallen = (t - scrap.starts) * scrap.speed
        if 0 < fallen < 1:
            x = scrap.across * width + size * math.sin(fallen * 9 + scrap.flutter)
            turn = int(fallen * 14 + scrap.flutter) % _SCRAP_TURNS
            picture = _scrap(size, SEAT_COLOURS[index % len(SEAT_COLOURS)], turn)
            frame.put(picture, bottomleft=(x, fallen * (height + size)))


def stars(frame: Frame, look: Look, around: Rect, t: float) -> None:
    """They burst out, shrink, and are gone before `t` is 1."""
    if t >= 0.85:
        return
    reach = 1 - (1 - min(1.0, t * 1.3)) ** 3
    for index in range(_STARS):
        golden = index % 2 == 1
        size = look.px(46 if golden else 32)
        if t > 0.7:
            size //= 2
        angle = math.tau * index / _STARS + t
        x = around.centerx + math.cos(angle) * reach * (around.width / 2 + size)
        y = around.centery + math.sin(angle) * reach * (around.height / 2 + size)
        frame.put(shapes.star(size, look.theme.gold if golden else WHITE), center=(x, y))


@cached
def _dial(size: int, colour: Colour) -> Surface:
    picture = shapes.disc(size, INK).copy()
    face = shapes.disc(size - 2 * max(1, size // 40), colour)
    picture.blit(face, face.get_rect(center=picture.get_rect().center))
    for index in range(12):
        bead = shapes.disc(max(2, size // 12), SEAT_COLOURS[index % 6])
        angle = math.tau * index / 12
        spot = pygame.Vector2(0.41 * size, 0).rotate_rad(angle) + picture.get_rect().center
        picture.blit(bead, bead.get_rect(center=spot))
    return picture


def spinner(frame: Frame, look: Look, area: Rect, target: Point, t: float) -> None:
    """Slows to a stop on `target` when `t` is 1."""
    size = min(*area.size, look.px(380))
    to_go = _SPINS * math.tau * (1 - min(1.0, t)) ** 2
    aim = math.atan2(target[1] - area.centery, target[0] - area.centerx) - to_go
    frame.put(_dial(size, look.theme.button), center=area.center)
    frame.put(
        shapes.arrow(size * 3 // 4, look.theme.primary, (0, 0), (math.cos(aim), math.sin(aim))), center=area.center
    )
    frame.put(shapes.disc(size // 14, INK), center=area.center)
