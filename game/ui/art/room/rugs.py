"""What lies under the table in each room, before it is lit."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

import pygame
from pygame import Surface

from game.ui.art.theme import WHITE, Colour, darker, mix

from .ovals import Oval, band, fill, smooth_fill

# Mostly blue, so that the table's warm wood stands clear of it.
_NAVY = (62, 76, 122)
_BLUE = (78, 100, 146)
_OAT = (156, 130, 108)
_RED = (146, 66, 66)
_BRAIDS = (_RED, _OAT, _NAVY, _BLUE, _NAVY, _NAVY, _BLUE, _NAVY, _NAVY, _BLUE, _NAVY)
_BRAID_WIDTH = 0.019
"""Of the rug's radius."""
_PLAITS = 190

_STONE = (132, 116, 112)
_MORTAR = (62, 62, 52)
_WOOL = (178, 48, 58)
_CREAM = (246, 214, 188)
_WINE = (112, 34, 52)
_BRASS = (190, 148, 76)


def _edge(picture: Surface, rug: Oval, shadow: Colour) -> None:
    thickness = rug.across / 170
    band(picture, shadow, rug.lowered(thickness).inset(-1), rug.inset(thickness))


def paint_braids(picture: Surface, rug: Oval) -> Iterator[None]:
    """Only its outer braids are plaited: the table and its shadow hide the rest."""
    _edge(picture, rug, (55, 35, 22))
    fill(picture, _NAVY, rug.scaled(1 - _BRAID_WIDTH * (len(_BRAIDS) - 1)).arc())
    yield
    weight = max(1, round(rug.across / 480))
    for braid, colour in enumerate(_BRAIDS):
        outer = rug.scaled(1 - _BRAID_WIDTH * braid)
        inner = rug.scaled(1 - _BRAID_WIDTH * (braid + 1))
        band(picture, colour, outer, inner)
        pygame.draw.aalines(picture, darker(colour, 0.35), False, outer.arc())
        # Neighbouring braids lean opposite ways, which makes a herringbone.
        lean = 0.8 if braid % 2 else -0.8
        crease = darker(colour, 0.2)
        for plait in range(_PLAITS):
            pygame.draw.aaline(picture, crease, outer.at(plait / _PLAITS), inner.at((plait + lean) / _PLAITS), weight)
        yield


def paint_flagstones(picture: Surface, rug: Oval) -> Iterator[None]:
    rng = Random(5)
    _edge(picture, rug, darker(_MORTAR, 0.4))
    smooth_fill(picture, _MORTAR, rug.arc())
    for course in range(7):
        outer = rug.scaled(0.996 - 0.062 * course)
        inner = rug.scaled(0.941 - 0.062 * course)
        stones = 44 - 3 * course
        for stone in range(stones):
            start = (stone + 0.4 * course) / stones
            end = start + 0.955 / stones
            colour = darker(mix(_STONE, _OAT, rng.random()), rng.uniform(0.04, 0.22))
            smooth_fill(picture, colour, outer.arc(start, end) + inner.arc(end, start))
            pygame.draw.aalines(picture, mix(colour, WHITE, 0.14), False, outer.inset(1).arc(start, end))
        yield
    smooth_fill(picture, darker(_STONE, 0.1), rug.scaled(0.562).arc())


def _bordered(picture: Surface, rug: Oval, bands: tuple[tuple[float, Colour], ...]) -> Iterator[None]:
    """Each band begins at a share of the radius, and the last fills the middle."""
    for (outer, colour), (inner, _next) in pairwise(bands):
        band(picture, colour, rug.scaled(outer), rug.scaled(inner))
        yield
    smooth_fill(picture, bands[-1][1], rug.scaled(bands[-1][0]).arc())


def _diamonds(picture: Surface, rug: Oval, middle: float, reach: float, count: int, colour: Colour) -> None:
    ring, outer, inner = rug.scaled(middle), rug.scaled(middle + reach), rug.scaled(middle - reach)
    half = reach / 5
    for turn in (index / count for index in range(count)):
        smooth_fill(picture, colour, [ring.at(turn - half), outer.at(turn), ring.at(turn + half), inner.at(turn)])


def paint_knitting(picture: Surface, rug: Oval) -> Iterator[None]:
    _edge(picture, rug, (84, 98, 150))
    pine = (40, 104, 84)
    bands = ((1, _CREAM), (0.985, _WOOL), (0.9, _CREAM), (0.89, pine), (0.85, _CREAM), (0.84, _WOOL))
    yield from _bordered(picture, rug, bands)
    for middle, reach, count, colour in (
        (0.943, 0.032, 64, _CREAM),
        (0.943, 0.014, 64, _WOOL),
        (0.87, 0.009, 128, _CREAM),
        (0.77, 0.03, 32, _CREAM),
        (0.55, 0.03, 22, _CREAM),
        (0.33, 0.03, 12, _CREAM),
    ):
        _diamonds(picture, rug, middle, reach, count, colour)
        yield


def paint_carpet(picture: Surface, rug: Oval) -> Iterator[None]:
    _edge(picture, rug, (20, 20, 30))
    deep = darker(_WINE, 0.4)
    bands = ((1, _WINE), (0.98, _BRASS), (0.973, deep), (0.915, _BRASS), (0.908, _WINE), (0.88, _BRASS), (0.877, _WINE))
    yield from _bordered(picture, rug, bands)
    for reach, count, colour in ((0.006, 144, _BRASS), (0.02, 48, _BRASS), (0.011, 48, deep)):
        _diamonds(picture, rug, 0.944, reach, count, colour)
        yield
