"""The woodwork of the hall of fame."""

from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.art.cache import cached
from game.ui.art.shapes import glow, shade
from game.ui.art.theme import HIGH_CONTRAST, INK, WHITE, Colour, Size, Theme, darker, mix

FLOOR = 0.11
"""The share of a compartment's height that is the top of its shelf."""
_LAMPLIGHT = (255, 196, 120)
_BOARD_WIDTH = 0.36
"""Of a compartment's height."""
_GRAIN_SPACING = 5
_GRAIN_STEPS = 24
_GRAIN_DEPTH = 0.16


def _grained(size: Size, colour: Colour, seed: int) -> Surface:
    """The grain runs across. It is drawn small and stretched, which softens it."""
    rng = Random(seed)
    small = Surface((_GRAIN_STEPS, max(2, size[1] // 2)))
    small.fill(colour)
    for _streak in range(size[1] // _GRAIN_SPACING * 3):
        start = rng.randrange(-_GRAIN_STEPS // 2, _GRAIN_STEPS)
        streak = Rect(start, rng.randrange(small.height), rng.randrange(4, _GRAIN_STEPS), 1)
        small.fill(darker(colour, rng.random() * _GRAIN_DEPTH), streak.clip(small.get_rect()))
    return pygame.transform.smoothscale(small, size)


@cached
def plank(size: Size, theme: Theme) -> Surface:
    """The front edge of a shelf."""
    picture = _grained(size, mix(theme.wood, _LAMPLIGHT, 0.12), size[0])
    shade(picture, 255, 196)
    line = max(1, size[1] // 22)
    picture.fill(mix(theme.wood, WHITE, 0.42), (0, line, size[0], line))
    pygame.draw.rect(picture, INK, picture.get_rect(), line)
    return picture


@cached
def upright(size: Size, theme: Theme) -> Surface:
    picture = _grained((size[1], size[0]), theme.wood, size[1])
    shade(picture, 255, 180)
    picture = pygame.transform.rotate(picture, 90)
    pygame.draw.rect(picture, INK, picture.get_rect(), max(1, size[0] // 10))
    return picture


@cached
def compartment(size: Size, theme: Theme) -> Surface:
    """Boards at the back under a lamp, and the top of the shelf."""
    width, height = size
    picture = Surface(size)
    floor = Rect(0, 0, width, max(1, round(height * FLOOR))).move_to(bottom=height)
    if theme is HIGH_CONTRAST:
        picture.fill(theme.well, floor)
        return picture
    board = max(4, round(height * _BOARD_WIDTH))
    for left in range(0, width, board):
        colour = darker(theme.wood, 0.52 + 0.05 * Random(left).random())
        picture.blit(pygame.transform.rotate(_grained((height, board), colour, left), 90), (left, 0))
        picture.fill(darker(theme.wood, 0.7), (left, 0, max(1, board // 36), height))
    lamp = glow((round(width * 1.1), height * 2), _LAMPLIGHT, 64, core=0.1)
    picture.blit(lamp, lamp.get_rect(center=(width // 2, height // 2)))
    # The shelf above casts a shadow.
    shade(picture.subsurface((0, 0, width, max(1, height // 6))), 120, 255)
    top = _grained(floor.size, mix(theme.wood, _LAMPLIGHT, 0.3), width)
    shade(top, 150, 255)
    picture.blit(top, floor)
    return picture
