"""Chips: single, in stacks and heaped in the pot."""

import math
from random import Random

from pygame import Surface

from game.ui.theme import Size

from .cache import cached
from .pictures import drawing
from .shapes import clear, glow

# As shares of a chip's width.
_HEIGHT, _THICKNESS = 0.76, 0.14
POT_ASPECT = 1.5
POT_SHOWS = 120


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


def _heap() -> list[tuple[float, float, float]]:
    """(x, y, lift) of each chip as a share of the pot's width: the floor fills, then layer on layer."""
    rng, places = Random(5), []
    for layer, count in enumerate((13, 13, 12, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 3, 2, 1, 1)):
        reach = 0.29 * math.sqrt(count / 13)
        for index in range(count):
            radius, angle = reach * math.sqrt(index / max(1, count - 1)), index * 2.4 + layer * 1.1
            places.append(
                (radius * math.cos(angle), radius * math.sin(angle) * 0.42, layer * 0.02 + rng.random() * 0.008)
            )
    return places


_HEAP = _heap()


def pot(style: str, count: int, width: int) -> Surface:
    return _pot(style, min(count, POT_SHOWS), width)


@cached
def _dish(width: int) -> Surface:
    picture = clear((width, round(width / POT_ASPECT)))
    dish = drawing("pot", round(width * 0.96), width)
    shadow = glow((width, round(width * 0.52)), (0, 0, 0), 130, 0.75)
    picture.blit(shadow, shadow.get_rect(bottom=picture.height))
    picture.blit(dish, dish.get_rect(midbottom=(width // 2, picture.height - width // 40)))
    return picture


@cached
def heap(style: str, count: int, width: int) -> Surface:
    """The pot's chips without the dish."""
    picture = clear((width, round(width / POT_ASPECT)))
    _pile_up(picture, style, count)
    return picture


@cached
def _pot(style: str, count: int, width: int) -> Surface:
    picture = _dish(width).copy()
    _pile_up(picture, style, count)
    return picture


def _pile_up(picture: Surface, style: str, count: int) -> None:
    width = picture.width
    floor = picture.height - width * 0.29
    order = sorted(enumerate(_HEAP[:count]), key=lambda chip: (chip[1][2] // 0.02, chip[1][1]))
    for number, (x, y, lift) in order:
        piece = chip(style, number, round(width * 0.2))
        picture.blit(piece, piece.get_rect(center=(width * (0.5 + x), floor + width * (y - lift * 0.8))))
