"""The cloth behind the menus."""

from random import Random

import pygame
from pygame import Surface

from game.ui.art.cache import cached
from game.ui.art.theme import Colour, Size, Theme, darker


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
    quarter = pygame.transform.smoothscale(lamp.convert(), (max(1, size[0] // 4), max(1, size[1] // 4)))
    picture = pygame.transform.scale(quarter, size)
    fibres = _noise((256, 256), 1, 9)
    tiles = [(fibres, (x, y)) for x in range(0, size[0], 256) for y in range(0, size[1], 256)]
    picture.fblits(tiles, pygame.BLEND_RGB_ADD)
    return picture


@cached
def backdrop(size: Size, theme: Theme) -> Surface:
    return _cloth(size, darker(theme.felt, 0.12), 0.26)
