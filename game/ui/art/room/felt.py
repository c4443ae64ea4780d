"""The fibres of the table's cloth."""

from random import Random

import pygame
from pygame import Surface

_TILE = 256
_FIBRE_DEPTH = 9


def speckles() -> Surface:
    """A tile of dark greys, to add to cloth."""
    tile = pygame.image.frombytes(Random(1).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    tile.set_palette([(value * _FIBRE_DEPTH // 255,) * 3 for value in range(256)])
    return tile.convert()


def add_tiles(picture: Surface, tile: Surface) -> None:
    places = [(x, y) for x in range(0, picture.width, tile.width) for y in range(0, picture.height, tile.height)]
    picture.fblits([(tile, place) for place in places], pygame.BLEND_RGB_ADD)
