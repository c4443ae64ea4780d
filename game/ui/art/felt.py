"""The cloth behind the menus."""

import math
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.art.theme import WHITE, Colour, Size, Theme, darker, mix

from .cache import cached
from .shapes import Point


def oval(box: Rect, squareness: float, count: int = 160) -> list[Point]:
    """Clockwise from the bottom. A squareness of 2 is an ellipse, and more fills the corners."""
    points = []
    for index in range(count):
        angle = math.pi / 2 + 2 * math.pi * index / count
        x, y = math.cos(angle), math.sin(angle)
        reach = (abs(x) ** squareness + abs(y) ** squareness) ** (-1 / squareness)
        points.append((box.centerx + x * reach * box.width / 2, box.centery + y * reach * box.height / 2))
    return points


def _noise(size: Size, seed: int, depth: int) -> Surface:
    """Greys from 0 to `depth`."""
    data = Random(seed).randbytes(size[0] * size[1])
    picture = pygame.image.frombytes(data, size, "P")
    picture.set_palette([(value * depth // 255,) * 3 for value in range(256)])
    return picture.convert()


def _cloth(size: Size, colour: Colour, falloff: float) -> Surface:
    """Felt under a lamp."""
    lamp = Surface((33, 19))
    for y in range(19):
        for x in range(33):
            away = ((x - 16) / 16) ** 2 + ((y - 8.5) / 9) ** 2
            lamp.set_at((x, y), darker(colour, min(0.8, falloff * away)))
    # The fibres hide the steps of a cheap enlargement.
    half = pygame.transform.smoothscale(lamp.convert(), (max(1, size[0] // 4), max(1, size[1] // 4)))
    picture, fibres = pygame.transform.scale(half, size), _noise((256, 256), 1, 9)
    tiles = [(fibres, (x, y)) for x in range(0, size[0], 256) for y in range(0, size[1], 256)]
    picture.fblits(tiles, pygame.BLEND_RGB_ADD)
    return picture


@cached
def backdrop(size: Size, theme: Theme) -> Surface:
    return _cloth(size, darker(theme.felt, 0.12), 0.26)


def fill_smoothly(picture: Surface, colour: Colour | tuple[int, int, int, int], points: list[Point]) -> None:
    pygame.draw.polygon(picture, colour, points)
    pygame.draw.aalines(picture, colour, True, points)
