"""Confetti, stars and the spinner."""

import math
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point
from game.ui.art.theme import INK, SEAT_COLOURS, WHITE, Colour, Look

_rng = Random(1)
# Where across the screen, when it starts, how fast it falls, and its flutter.
_CONFETTI = [(_rng.random(), _rng.random() * 0.45, _rng.uniform(1.9, 2.7), _rng.random() * 6) for _ in range(64)]


@cached
def _scrap(size: int, colour: Colour, turn: int) -> Surface:
    angle, flat = turn * math.pi / 6, 0.12 + 0.16 * abs(math.cos(turn * math.pi / 3))
    cos, sin = math.cos(angle) * size, math.sin(angle) * size
    corners = ((-0.4, -flat), (0.4, -flat), (0.4, flat), (-0.4, flat))
    points = [(size / 2 + x * cos - y * sin, size / 2 + x * sin + y * cos) for x, y in corners]
    return shapes.polygon((size, size), points, colour)


def confetti(frame: Frame, look: Look, t: float) -> None:
    size, (width, height) = look.px(32), look.size
    for index, (across, start, speed, phase) in enumerate(_CONFETTI):
        fallen = (t - start) * speed
        if 0 < fallen < 1:
            spot = (round(across * width + size * math.sin(fallen * 9 + phase)), round(fallen * (height + size)) - size)
            frame.append((_scrap(size, SEAT_COLOURS[index % 7], int(fallen * 14 + phase) % 6), spot))


def stars(frame: Frame, look: Look, around: Rect, t: float) -> None:
    reach = 1 - (1 - min(1.0, t * 1.3)) ** 3
    for index in range(10) if t < 0.85 else ():
        angle, size = index * math.pi / 5 + t, look.px(46 if index % 2 else 32) // (1 + (t > 0.7))
        x = around.centerx + math.cos(angle) * reach * (around.width * 0.5 + size)
        y = around.centery + math.sin(angle) * reach * (around.height * 0.5 + size)
        frame.put(shapes.star(size, look.theme.gold if index % 2 else WHITE), center=(x, y))


@cached
def _dial(size: int, colour: Colour) -> Surface:
    picture = shapes.disc(size, INK).copy()
    face = shapes.disc(size - 2 * max(1, size // 40), colour)
    picture.blit(face, face.get_rect(center=picture.get_rect().center))
    for index in range(12):
        bead, angle = shapes.disc(max(2, size // 12), SEAT_COLOURS[index % 6]), index * math.pi / 6
        spot = pygame.Vector2(0.41 * size, 0).rotate_rad(angle) + picture.get_rect().center
        picture.blit(bead, bead.get_rect(center=spot))
    return picture


def spinner(frame: Frame, look: Look, area: Rect, target: Point, t: float) -> None:
    """Slows to a stop on `target` when `t` is 1."""
    size = min(*area.size, look.px(380))
    aim = math.atan2(target[1] - area.centery, target[0] - area.centerx) - 6 * math.pi * (1 - min(1.0, t)) ** 2
    frame.put(_dial(size, look.theme.button), center=area.center)
    frame.put(
        shapes.arrow(size * 3 // 4, look.theme.primary, (0, 0), (math.cos(aim), math.sin(aim))), center=area.center
    )
    frame.put(shapes.disc(size // 14, INK), center=area.center)
