"""A string of flags along the top of the room, and the cloths that hang from it."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.cache import cached
from game.ui.art.shapes import polygon
from game.ui.art.theme import INK, SEAT_COLOURS, Colour, Size, darker

from .ovals import smooth_fill

# Against the strip's height.
_FLAG = 0.62
_SAG = 0.26
_NOTCH = 0.32
_FLAGS_IN_A_SWAG = 6
_BRIGHT_COLOURS = 7


def paint_bunting(picture: Surface, strip: Rect) -> None:
    """From wall to wall, at the height of the strip."""
    swags = max(1, round(picture.width / (strip.height * _FLAG * _FLAGS_IN_A_SWAG)))
    flags = swags * _FLAGS_IN_A_SWAG

    def string(flag: float) -> Vector2:
        sag = abs(math.sin(math.pi * flag / _FLAGS_IN_A_SWAG))
        return Vector2(picture.width * flag / flags, strip.top + strip.height * _SAG * sag)

    for flag in range(flags):
        left, right = string(flag + 0.07), string(flag + 0.93)
        tip = (left + right) / 2 + (right - left).rotate(90) * 1.15
        colour = darker(SEAT_COLOURS[flag % _BRIGHT_COLOURS], 0.14)
        smooth_fill(picture, colour, [(point.x, point.y) for point in (left, right, tip)])
        for start, end in ((left, tip), (tip, right), (string(flag), string(flag + 1))):
            pygame.draw.aaline(picture, INK, start, end, max(1, strip.height // 28))


@cached
def cloth(size: Size, colour: Colour) -> Surface:
    """With a swallow's tail at each end."""
    line = max(1, size[1] // 22)
    left, top, right, bottom = 2 * line, line, size[0] - 2 * line, size[1] - line
    notch, middle = size[1] * _NOTCH, size[1] / 2
    corners = [(left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom)]
    picture = polygon(size, [*corners, (left + notch, middle)], colour, line)
    for y in (top + 2 * line, bottom - 2 * line):
        for x in range(round(left + notch), round(right - notch), 5 * line):
            picture.fill(darker(colour, 0.3), (x, y - line // 2, 3 * line, max(1, line // 2)))
    return picture
