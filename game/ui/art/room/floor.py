"""What the table stands on and in front of: boards, a braided rug and the far wall, all before they are lit."""

from collections.abc import Iterator
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.art.shapes import Point
from game.ui.art.theme import WHITE, darker, mix

from .ovals import Oval, band, fill

_BOARD = (138, 88, 54)
_BOARD_WIDTH = 88
_BOARD_LENGTH = 0.46
"""Of the floor's depth."""
_FAR_SCALE = 0.74
"""How much narrower a board looks at the wall than at the near edge."""
_WALLPAPER = (112, 66, 62)
_SKIRTING = (140, 98, 68)

# Mostly blue, so that the table's warm wood stands clear of it.
_NAVY = (62, 76, 122)
_BLUE = (78, 100, 146)
_OAT = (156, 130, 108)
_RED = (146, 66, 66)
_BRAIDS = (_RED, _OAT, _NAVY, _BLUE, _NAVY, _NAVY, _BLUE, _NAVY, _NAVY, _BLUE, _NAVY)
_BRAID_WIDTH = 0.019
"""Of the rug's radius."""
_PLAITS = 190


def paint_boards(picture: Surface, floor: Rect, unit: float) -> Iterator[None]:
    """`unit` is the size of a pixel of a 1080p screen."""
    rng = Random(4)
    width = _BOARD_WIDTH * unit
    each_side = int(floor.width / 2 / (width * _FAR_SCALE)) + 1

    def point(board: float, depth: float) -> Point:
        scale = _FAR_SCALE + (1 - _FAR_SCALE) * depth
        return (floor.centerx + board * width * scale, floor.top + depth * floor.height)

    seam = darker(_BOARD, 0.48)
    for board in range(-each_side, each_side):
        far = -rng.uniform(0, _BOARD_LENGTH)
        while far < 1:
            start = max(0.0, far)
            end = min(1.0, far + _BOARD_LENGTH)
            colour = darker(_BOARD, rng.uniform(0, 0.17))
            corners = [point(board, start), point(board + 1, start), point(board + 1, end), point(board, end)]
            fill(picture, colour, corners)
            for _streak in range(5):
                lane = board + rng.uniform(0.1, 0.9)
                bent = lane + rng.uniform(-0.05, 0.05)
                streak = [point(lane, rng.uniform(start, end)), point(bent, rng.uniform(start, end))]
                pygame.draw.aalines(picture, darker(colour, rng.uniform(0.08, 0.2)), False, streak)
            pygame.draw.aaline(picture, seam, corners[0], corners[1], max(1, round(2 * unit)))
            far += _BOARD_LENGTH
        pygame.draw.aaline(picture, mix(_BOARD, WHITE, 0.05), point(board + 0.03, 0), point(board + 0.03, 1))
        pygame.draw.aaline(picture, seam, point(board, 0), point(board, 1), max(2, round(2 * unit)))
        yield


def paint_wall(picture: Surface, wall: Rect, unit: float) -> None:
    picture.fill(_WALLPAPER, wall)
    stripe = max(2, round(30 * unit))
    line = max(1, round(2 * unit))
    for x in range(0, wall.width, 2 * stripe):
        picture.fill(darker(_WALLPAPER, 0.08), (x, 0, stripe, wall.height))
        picture.fill(mix(_WALLPAPER, _OAT, 0.25), (x + 3 * stripe // 2, 0, line, wall.height))
    # The skirting board's moulding: (its height above the floor, how dark it is).
    for height, shade in ((34, 0.6), (32, 0.0), (27, 0.38), (24, 0.16), (4, 0.62)):
        rise = max(1, round(height * unit))
        picture.fill(darker(_SKIRTING, shade), (0, wall.bottom - rise, wall.width, rise + 1))


def paint_rug(picture: Surface, rug: Oval) -> Iterator[None]:
    """Only its outer braids are plaited: the table and its shadow hide the rest."""
    thickness = rug.across / 170
    band(picture, darker(_BOARD, 0.6), rug.lowered(thickness).inset(-1), rug.inset(thickness))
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
