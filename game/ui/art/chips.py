"""Chips: single, in stacks and heaped in the pot."""

import io
import math
import re
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from game.folders import ASSETS
from game.ui.art.theme import SEAT_COLOURS, Colour, Size

from .cache import cached
from .pictures import drawing
from .shapes import clear, glow

# As shares of a chip's width.
_HEIGHT = 0.76
_THICKNESS = 0.14
_CLOSEST_STACKS = 0.5
_SHADOW_HEIGHT = 0.7

_COLOURS = 4  # in each style
_BLUE = {"poker": 1, "buttons": 1, "sweets": 3, "coins": 3}
"""The drawing that is dyed, in each style that can be."""
_DYE = 55  # the saturation of a seat's colour that leaves a chip as strong as it is drawn
POT_ASPECT = 1.5

_LAYERS = (13, 13, 12, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 3, 2, 1, 1)  # chips in each, from the pot's floor up
_GOLDEN_ANGLE = 2.4  # radians; a spiral of such steps fills a circle evenly
_LAYER_TWIST = 1.1  # radians, so that no layer lies squarely on the last
_FLOOR_SQUASH = 0.42
# As shares of the pot's width.
_FLOOR_RADIUS = 0.29
_FLOOR_ABOVE_BASE = 0.29
_LAYER_RISE = 0.016
_UNEVENNESS = 0.006
HEAPED_CHIP = 0.2


@cached
def chip(style: str, number: int, width: int) -> Surface:
    """`style` is a family's choice, or white or black for scores. `number` is that of a seat's colour."""
    if style in ("white", "black"):
        return drawing(f"chips/score-{style}", width, width)
    colour = SEAT_COLOURS[number % len(SEAT_COLOURS)]
    if style not in _BLUE:
        return drawing(_nearest(style, colour), width, width)
    svg = (ASSETS / "art" / "chips" / f"{style}-{_BLUE[style]}.svg").read_text(encoding="utf-8")
    dyed = re.sub("#[0-9a-f]{6}", lambda found: _dyed(found[0], colour), svg)
    return pygame.image.load_sized_svg(io.BytesIO(dyed.encode()), (max(2, width),) * 2).convert_alpha()


def _dyed(code: str, colour: Colour) -> str:
    """Blues take its hue, and outlines and whites stay."""
    paint = Color(code)
    hue, strength, light, _alpha = paint.hsva
    if not 180 < hue < 250:
        return code
    wanted = Color(colour).hsva
    paint.hsva = (wanted[0], min(100, strength * wanted[1] / _DYE), min(100, light * 1.1), 100)
    return f"#{paint.r:02x}{paint.g:02x}{paint.b:02x}"


@lru_cache
def _nearest(style: str, colour: Colour) -> str:
    """Fruit and the like can't be dyed."""

    def distance(name: str) -> float:
        average = Color(pygame.transform.average_color(drawing(name, 16, 16), consider_alpha=True))
        return abs((average.hsva[0] - Color(colour).hsva[0] + 180) % 360 - 180)

    return min((f"chips/{style}-{number}" for number in range(_COLOURS)), key=distance)


def stack_capacity(room: Size, width: int) -> tuple[int, int]:
    """(stacks, chips in each) that a box holds."""
    tall = int((room[1] - width * (_HEIGHT + 0.06)) / (width * _THICKNESS)) + 1
    across = int((room[0] - width) / (width * _CLOSEST_STACKS)) + 1
    return max(1, across), max(1, tall)


def stacks(style: str, count: int, width: int, room: Size) -> Surface:
    return coloured_stacks(style, tuple(range(count)), width, room)


@cached
def coloured_stacks(style: str, colours: tuple[int, ...], width: int, room: Size) -> Surface:
    """The top ones of these chips, as many as the box holds; the number beside them tells the rest."""
    picture = clear(room)
    most, tall = stack_capacity(room, width)
    shown = colours[-most * tall :]
    columns = math.ceil(len(shown) / tall)
    step = min(width, (room[0] - width) / max(1, columns - 1))
    left = (room[0] - width - step * (columns - 1)) / 2
    for index, colour in enumerate(shown):
        column, level = divmod(index, tall)
        x = left + column * step
        y = room[1] - width * (_HEIGHT + 0.05 + level * _THICKNESS)
        if level == 0:
            shadow = glow((width, round(width * _SHADOW_HEIGHT)), (0, 0, 0), strength=150, core=0.7)
            picture.blit(shadow, (x, room[1] - width * _SHADOW_HEIGHT))
        picture.blit(chip(style, colour, width), (round(x), round(y)))
    return picture


class _Place(NamedTuple):
    """Where a chip lies, in shares of the pot's width from the middle of its floor."""

    number: int
    layer: int
    x: float
    y: float


def _heap() -> list[_Place]:
    """The floor fills, then layer on layer."""
    rng = Random(5)  # any fixed seed: a heap must look the same each time
    places: list[_Place] = []
    for layer, count in enumerate(_LAYERS):
        reach = _FLOOR_RADIUS * math.sqrt(count / _LAYERS[0])
        for index in range(count):
            radius = reach * math.sqrt(index / max(1, count - 1))
            angle = index * _GOLDEN_ANGLE + layer * _LAYER_TWIST
            lift = layer * _LAYER_RISE + rng.random() * _UNEVENNESS
            x = radius * math.cos(angle)
            y = radius * math.sin(angle) * _FLOOR_SQUASH - lift
            places.append(_Place(len(places), layer, x, y))
    return places


_HEAP = _heap()


@cached
def dish(width: int) -> Surface:
    picture = clear((width, round(width / POT_ASPECT)))
    wood = drawing("pot", round(width * 0.96), width)
    shadow = glow((width, round(width * 0.52)), (0, 0, 0), strength=130, core=0.75)
    picture.blit(shadow, shadow.get_rect(bottom=picture.height))
    picture.blit(wood, wood.get_rect(midbottom=(width // 2, picture.height - width // 40)))
    return picture


# Not in the shared store: a pot is large, and each size of heap is wanted only once.
@lru_cache(4)
def heap(style: str, colours: tuple[int, ...], width: int) -> Surface:
    """The chips in a `dish` of this width. Each picture is the full layers' and a few chips more."""
    places = _HEAP[: len(colours)]
    if not places:
        return clear((width, round(width / POT_ASPECT)))
    top_layer = [place for place in places if place.layer == places[-1].layer]
    picture = heap(style, colours[: len(places) - len(top_layer)], width).copy()
    for place in sorted(top_layer, key=lambda place: place.y):
        piece = chip(style, colours[place.number], round(width * HEAPED_CHIP))
        centre = (width * (0.5 + place.x), picture.height + width * (place.y - _FLOOR_ABOVE_BASE))
        picture.blit(piece, piece.get_rect(center=centre))
    return picture
