"""The cloth behind the menus, and the fibres that it shares with the table."""

from random import Random

import pygame
from pygame import Surface

from game.ui.art.cache import cached
from game.ui.art.theme import Size, Theme, darker

_TILE = 256
_FIBRE_DEPTH = 9
_FALLOFF = 0.26


def speckles() -> Surface:
    """A tile of dark greys, to add to cloth."""
    tile = pygame.image.frombytes(Random(1).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    tile.set_palette([(value * _FIBRE_DEPTH // 255,) * 3 for value in range(256)])
    return tile.convert()


def add_tiles(picture: Surface, tile: Surface) -> None:
    places = [(x, y) for x in range(0, picture.width, tile.width) for y in range(0, picture.height, tile.height)]
    picture.fblits([(tile, place) for place in places], pygame.BLEND_RGB_ADD)


@cached
def backdrop(size: Size, theme: Theme) -> Surface:
    """Felt under a lamp."""
    colour = darker(theme.felt, 0.12)
    lamp = Surface((33, 19))
    for y in range(19):
        for x in range(33):
            away = ((x - 16) / 16) ** 2 + ((y - 8.5) / 9) ** 2
            lamp.set_at((x, y), darker(colour, min(0.8, _FALLOFF * away)))
    # The fibres hide the steps of a cheap enlargement.
    quarter = pygame.transform.smoothscale(lamp.convert(), (max(1, size[0] // 4), max(1, size[1] // 4)))
    picture = pygame.transform.scale(quarter, size)
    add_tiles(picture, speckles())
    return picture
