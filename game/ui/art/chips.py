"""Chips: single, in stacks and heaped in the pot."""

import math
from functools import lru_cache
from random import Random

from pygame import Surface

from game.ui.art.theme import Size

from .cache import cached
from .pictures import drawing
from .shapes import clear, glow

# As shares of a chip's width.
_HEIGHT, _THICKNESS = 0.76, 0.14
POT_ASPECT = 1.5


def chip(style: str, number: int, width: int) -> Surface:
    """`style` is a family's choice, or white or black for scores."""
    name = f"score-{style}" if style in ("white", "black") else f"{style}-{number % 4}"
    return drawing(f"chips/{name}", width, width)


def stack_capacity(room: Size, width: int) -> tuple[int, int]:
    """(stacks, chips in each) that a box holds."""
    tall = int((room[1] - width * (_HEIGHT + 0.06)) / (width * _THICKNESS)) + 1
    return max(1, int((room[0] - width) / (width * 0.5)) + 1), max(1, tall)


@cached
def stacks(style: str, count: int, width: int, room: Size) -> Surface:
    """As many of `count` chips as the box holds; the number beside them tells the rest."""
    picture = clear(room)
    most, tall = stack_capacity(room, width)
    count = min(count, most * tall)
    columns = math.ceil(count / tall)
    step = min(width, (room[0] - width) / max(1, columns - 1))
    left = (room[0] - width - step * (columns - 1)) / 2
    for index in range(count):
        column, level = divmod(index, tall)
        x, y = left + column * step, room[1] - width * (_HEIGHT + 0.05 + level * _THICKNESS)
        if not level:
            picture.blit(glow((width, round(width * 0.7)), (0, 0, 0), 150, 0.7), (x, room[1] - width * 0.7))
        picture.blit(chip(style, index, width), (round(x), round(y)))
    return picture


def _heap() -> list[tuple[int, float, float]]:
    """(layer, x, y) of each chip, as shares of the pot's width: the floor fills, then layer on layer."""
    rng, places = Random(5), []
    for layer, count in enumerate((13, 13, 12, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 3, 2, 1, 1)):
        reach = 0.29 * math.sqrt(count / 13)
        for index in range(count):
            radius, angle = reach * math.sqrt(index / max(1, count - 1)), index * 2.4 + layer * 1.1
            lift = layer * 0.016 + rng.random() * 0.006
            places.append((layer, radius * math.cos(angle), radius * math.sin(angle) * 0.42 - lift))
    return places


_HEAP = _heap()


@cached
def dish(width: int) -> Surface:
    picture = clear((width, round(width / POT_ASPECT)))
    wood = drawing("pot", round(width * 0.96), width)
    shadow = glow((width, round(width * 0.52)), (0, 0, 0), 130, 0.75)
    picture.blit(shadow, shadow.get_rect(bottom=picture.height))
    picture.blit(wood, wood.get_rect(midbottom=(width // 2, picture.height - width // 40)))
    return picture


# Not in the shared store: a pot is large, and each size of heap is wanted only once.
@lru_cache(4)
def heap(style: str, count: int, width: int) -> Surface:
    """The chips in a `dish` of this width. Each picture is the full layers' and a few chips more."""
    places = _HEAP[:count]
    if not places:
        return clear((width, round(width / POT_ASPECT)))
    under = sum(layer < places[-1][0] for layer, _, _ in places)
    picture = heap(style, under, width).copy()
    for number, (_, x, y) in sorted(enumerate(places[under:], under), key=lambda place: place[1][2]):
        piece = chip(style, number, round(width * 0.2))
        picture.blit(piece, piece.get_rect(center=(width * (0.5 + x), picture.height + width * (y - 0.29))))
    return picture
