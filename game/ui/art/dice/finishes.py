"""Dice in other colours. The colour is on their edges, and their faces stay pale for the marks' sake."""

import math
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art.theme import HIGH_CONTRAST, WHITE, Colour, Theme

from .space import Attitude, faces

# In die widths.
_PANEL = 0.405
_PANEL_CORNER = 0.13
_PANEL_OUT = 0.485
_PANEL_OUTLINE = [
    (
        (_PANEL - _PANEL_CORNER) * x + _PANEL_CORNER * math.cos(angle),
        (_PANEL - _PANEL_CORNER) * y + _PANEL_CORNER * math.sin(angle),
    )
    for corner, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    for angle in (math.tau * (corner + step / 5) / 4 for step in range(6))
]
_EDGE_ON = 0.05
_TEXTURE = 32


class Finish(NamedTuple):
    """What the ivory is multiplied by."""

    edges: tuple[Colour, ...]
    """In slanting bands, from the upper left."""
    face: Colour


_RED, _PINK, _BLUE, _VIOLET = (255, 60, 90), (255, 226, 236), (50, 160, 255), (180, 90, 255)
_FINISHES = {
    "rainbow": Finish((_RED, _RED, (255, 150, 30), (255, 232, 40), (70, 220, 90), _BLUE, _VIOLET, _VIOLET), WHITE),
    "gold": Finish(((255, 236, 120), (255, 196, 30), (255, 232, 110), (236, 160, 10), (255, 214, 60)), (255, 240, 176)),
    "candy": Finish((_RED, _RED, _PINK, _PINK) * 5, (255, 228, 248)),
    "ice": Finish(((170, 236, 255), (70, 190, 255), (150, 226, 255), (50, 150, 255), (90, 170, 255)), (214, 244, 255)),
}


def finish_of(style: str, theme: Theme) -> Finish | None:
    """None for plain ivory."""
    finish = _FINISHES.get(style)
    return finish._replace(face=WHITE) if finish and theme is HIGH_CONTRAST else finish


def coat(picture: Surface, attitude: Attitude, width: float, finish: Finish | None) -> None:
    """Colours a blank die that is `width` px wide."""
    if finish is None:
        return
    paint = pygame.transform.smoothscale(_bands(finish.edges), (2 * picture.width, 2 * picture.height))
    for right, down, out in faces(attitude):
        if out[2] > _EDGE_ON:
            panel = [
                [
                    picture.size[axis] + 2 * width * (x * right[axis] + y * down[axis] + _PANEL_OUT * out[axis])
                    for axis in (0, 1)
                ]
                for x, y in _PANEL_OUTLINE
            ]
            pygame.draw.polygon(paint, finish.face, panel)
    picture.blit(pygame.transform.smoothscale(paint, picture.size), special_flags=pygame.BLEND_RGB_MULT)


@cache
def _bands(colours: tuple[Colour, ...]) -> Surface:
    texture = Surface((_TEXTURE, _TEXTURE), pygame.SRCALPHA)
    slants = 2 * _TEXTURE - 1
    for slant in range(slants):
        band, share = divmod(slant / slants * (len(colours) - 1), 1)
        colour = pygame.Color(colours[int(band)]).lerp(colours[int(band) + 1], share)
        pygame.draw.line(texture, colour, (slant, 0), (0, slant))
    return texture
