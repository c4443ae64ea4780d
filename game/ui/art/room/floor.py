"""Each room's floor and its far wall, before they are lit."""

import io
from collections.abc import Iterator
from random import Random

import pygame
from pygame import Rect, Surface

from game.folders import ASSETS
from game.ui.art.pictures import load
from game.ui.art.shapes import Point
from game.ui.art.theme import WHITE, darker, mix

from .ovals import fill, smooth_fill

_BOARD = (138, 88, 54)
_BOARD_WIDTH = 88
_BOARD_LENGTH = 0.46
"""Of the floor's depth."""
_FAR_SCALE = 0.74
"""How much narrower a board looks at the wall than at the near edge."""
_GRASS = (66, 122, 58)
_SNOW = (156, 178, 220)
_MARBLES = ((150, 142, 134), (98, 98, 112))
_WALL = (640, 440)
"""The size of a wall's drawing, which repeats sideways."""
_WALL_STRIP = 96  # px


def paint_wall(picture: Surface, room: str, wall: Rect, scale: float) -> Iterator[None]:
    """As much of it as there is space for, from the floor up."""
    drawing = (ASSETS / "art" / "room" / room / "wall.svg").read_text(encoding="utf-8").partition(">")[2]
    width = max(8, round(_WALL[0] * scale))
    scale = width / _WALL[0]
    for top in range(wall.top, wall.bottom, _WALL_STRIP):
        height = min(_WALL_STRIP, wall.bottom - top)
        view = f"0 {_WALL[1] - (wall.bottom - top) / scale} {_WALL[0]} {height / scale}"
        source = f'<svg width="{width}" height="{height}" viewBox="{view}">{drawing}'
        strip = pygame.image.load(io.BytesIO(source.encode()), "wall.svg").convert()
        picture.fblits([(strip, (left, top)) for left in range(wall.centerx % width - width, wall.right, width)])
        yield


def _receding(floor: Rect, across: float, depth: float) -> Point:
    """`across` is from the middle, as at the near edge, and `depth` runs from 0 at the wall to 1."""
    return floor.centerx + across * (_FAR_SCALE + (1 - _FAR_SCALE) * depth), floor.top + depth * floor.height


def paint_boards(picture: Surface, floor: Rect, unit: float) -> Iterator[None]:
    """`unit` is the size of a pixel of a 1080p screen."""
    rng = Random(4)
    width = _BOARD_WIDTH * unit
    each_side = int(floor.width / 2 / (width * _FAR_SCALE)) + 1

    def point(board: float, depth: float) -> Point:
        return _receding(floor, board * width, depth)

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


def _strew(picture: Surface, floor: Rect, unit: float, drawing: str, width: int, gap: int) -> None:
    """About one in each square of side `gap`, and smaller toward the wall."""
    rng = Random(drawing)
    sizes = [load(f"room/{drawing}", round(width * unit * share), round(width * unit)) for share in (0.7, 0.85, 1)]
    step = max(8, round(gap * unit))
    for top in range(floor.top, floor.bottom, step):
        size = sizes[len(sizes) * (top - floor.top) // floor.height]
        lefts = range(floor.left - step, floor.right, step)
        picture.fblits([(size, (left + rng.randrange(step), top + rng.randrange(step))) for left in lefts])


def paint_lawn(picture: Surface, floor: Rect, unit: float) -> Iterator[None]:
    picture.fill(_GRASS, floor)
    width = 150 * unit
    each_side = int(floor.width / 2 / (width * _FAR_SCALE)) + 1
    for stripe in range(-each_side, each_side, 2):
        corners = [_receding(floor, (stripe + x) * width, depth) for x, depth in ((0, 0), (1, 0), (1, 1), (0, 1))]
        smooth_fill(picture, darker(_GRASS, 0.11), corners)
    yield
    _strew(picture, floor, unit, "garden/tuft", 30, 62)
    yield
    _strew(picture, floor, unit, "garden/daisies", 46, 130)
    yield


def paint_snow(picture: Surface, floor: Rect, unit: float) -> Iterator[None]:
    picture.fill(_SNOW, floor)
    for drawing, width, gap in (("drift", 190, 150), ("tracks", 120, 260), ("glint", 16, 84)):
        _strew(picture, floor, unit, f"winter/{drawing}", width, gap)
        yield


def paint_marble(picture: Surface, floor: Rect, unit: float) -> Iterator[None]:
    """A chequer, laid corner to corner."""
    rng = Random(6)
    half = 104 * unit
    each_side = int(floor.width / 2 / (half * _FAR_SCALE)) + 2
    rows = max(2, round(floor.height / (half * 0.56)))
    picture.set_clip(floor)
    for row in range(rows + 1):
        for column in range(-each_side + row % 2, each_side, 2):

            def point(x: float, y: float, column: int = column, row: int = row) -> Point:
                return _receding(floor, (column + x) * half, (row + y) / rows)

            colour = darker(_MARBLES[row % 2], rng.uniform(0, 0.08))
            corners = [point(-1, 0), point(0, -1), point(1, 0), point(0, 1)]
            fill(picture, colour, corners)
            vein = [point(x, rng.uniform(-0.35, 0.35)) for x in (-0.6, -0.25, 0.2, 0.6)]
            pygame.draw.aalines(picture, mix(colour, WHITE, 0.09), False, vein)
            pygame.draw.aalines(picture, darker(_MARBLES[1], 0.3), True, corners)
        yield
    picture.set_clip(None)
