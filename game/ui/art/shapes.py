"""Smooth plates, rings, glows and arrows."""

import math
from collections.abc import Sequence

import pygame
from pygame import SRCALPHA, Surface

from game.ui.art.theme import INK, WHITE, Colour, Size, darker, mix

from .cache import cached

Point = tuple[float, float]

_LIP_BROWN = (200, 110, 40)
_SHADE_BAND = 64  # px; one narrow band, repeated, is cheaper than a gradient as wide as the picture
_OUTLINE_COPIES = 12
_ARROW_STEP = 4  # degrees between the arrows that are kept
_ALMOST_OPAQUE = 254
"""At 255 SDL still blends, but some fifteen times slower."""


def clear(size: Size, colour: Colour = (0, 0, 0)) -> Surface:
    """Transparent, but with a colour for scaling to blend its edges into."""
    picture = Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)
    if any(colour):
        picture.fill((*colour, 0))
    return picture


def _solid(size: Size, colour: Colour) -> Surface:
    picture = clear(size)
    picture.fill(colour)
    return picture


def tinted(picture: Surface, colour: Colour) -> Surface:
    """A copy, multiplied by the colour."""
    picture = picture.copy()
    picture.blit(_solid(picture.size, colour), special_flags=pygame.BLEND_RGBA_MULT)  # far quicker than a blended fill
    return picture


@cached
def disc(diameter: int, colour: Colour) -> Surface:
    if colour != WHITE:
        return tinted(disc(diameter, WHITE), colour)
    # Drawn large and scaled down, for a smooth edge.
    large = clear((3 * diameter, 3 * diameter), colour)
    pygame.draw.ellipse(large, colour, large.get_rect())
    return pygame.transform.smoothscale(large, (max(1, diameter), max(1, diameter)))


def rounded(size: Size, radius: int, colour: Colour) -> Surface:
    picture = _solid(size, colour)
    width, height = picture.size
    radius = min(radius, width // 2, height // 2)
    if radius <= 0:
        return picture
    # Each corner is cut to the shape of a quarter of a disc.
    for column in (0, 1):
        for row in (0, 1):
            corner = (column * (width - radius), row * (height - radius))
            quarter = (column * radius, row * radius, radius, radius)
            picture.blit(disc(2 * radius, WHITE), corner, quarter, pygame.BLEND_RGBA_MIN)
    return picture


def veil(picture: Surface, opacity: float) -> Surface:
    """The same pixels, seen through. `opacity` runs from 0 to 1."""
    seen_through = picture.subsurface(picture.get_rect())
    seen_through.set_alpha(round(_ALMOST_OPAQUE * opacity))
    return seen_through


def shade(picture: Surface, top: int, bottom: int) -> None:
    """Darkens from `top` to `bottom`, each out of 255."""
    strip = Surface((1, 2), SRCALPHA)
    strip.set_at((0, 0), (top, top, top))
    strip.set_at((0, 1), (bottom, bottom, bottom))
    column = pygame.transform.smoothscale(strip, (1, picture.height))
    band = pygame.transform.scale(column, (_SHADE_BAND, picture.height))
    picture.fblits([(band, (x, 0)) for x in range(0, picture.width, _SHADE_BAND)], pygame.BLEND_RGB_MULT)


@cached
def plate(size: Size, radius: int, colour: Colour, edge: Colour | None = None, line: int = 0) -> Surface:
    if edge is None:
        return rounded(size, radius, colour)
    picture = rounded(size, radius, edge)
    picture.blit(rounded((size[0] - 2 * line, size[1] - 2 * line), radius - line, colour), (line, line))
    return picture


@cached
def key_cap(size: Size, radius: int, colour: Colour, lip: int) -> Surface:
    """A raised plate: lit along its top, with a dark lip below."""
    picture = rounded(size, radius, darker(mix(colour, _LIP_BROWN, 0.2), 0.42))
    picture.blit(rounded((size[0], size[1] - lip), radius, mix(colour, WHITE, 0.55)))
    gleam = max(1, lip // 2)
    face = rounded((size[0], size[1] - lip - gleam), radius, mix(colour, WHITE, 0.16))
    shade(face, 255, 240)
    picture.blit(face, (0, gleam))
    return picture


@cached
def ring(size: Size, radius: int, line: int, colour: Colour) -> Surface:
    """An outline with a dark border, so that it shows on anything."""
    edge = max(1, line // 4)
    picture = plate(size, radius, colour, INK, edge).copy()
    inset = line + edge
    hole = rounded((size[0] - 2 * inset, size[1] - 2 * inset), radius - inset, (0, 0, 0))
    picture.blit(hole, (inset, inset), special_flags=pygame.BLEND_RGBA_SUB)
    return picture


@cached
def glow(size: Size, colour: Colour, strength: int = 255, core: float = 0.45) -> Surface:
    """A soft oval, fully `strength` within `core` of its radius."""
    small = clear((64, 64), colour)
    for radius in range(31, 0, -1):
        share = min(1.0, (1 - radius / 32) / (1 - core))
        alpha = strength * share * share * (3 - 2 * share)  # eased at both ends
        pygame.draw.circle(small, (*colour, round(alpha)), (32, 32), radius)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)


def polygon(size: Size, points: Sequence[Point], colour: Colour, line: int = 0) -> Surface:
    """`line` is the width of a dark outline, made of copies of the shape shifted all round."""
    large = clear((2 * size[0], 2 * size[1]), INK if line else colour)
    doubled = [(2 * x, 2 * y) for x, y in points]
    if line:
        for copy in range(_OUTLINE_COPIES):
            angle = copy * math.tau / _OUTLINE_COPIES
            dx = 2 * line * math.cos(angle)
            dy = 2 * line * math.sin(angle)
            pygame.draw.polygon(large, INK, [(x + dx, y + dy) for x, y in doubled])
    pygame.draw.polygon(large, colour, doubled)
    return pygame.transform.smoothscale(large, size)


_ARROW = ((1, 0), (0.05, -0.8), (0.05, -0.34), (-0.85, -0.34), (-0.85, 0.34), (0.05, 0.34), (0.05, 0.8))


@cached
def _arrow(size: int, colour: Colour) -> Surface:
    reach = size * 0.42
    points = [(size / 2 + x * reach, size / 2 + y * reach) for x, y in _ARROW]
    return polygon((size, size), points, colour, max(1, size // 22))


@cached
def _turned_arrow(size: int, colour: Colour, degrees: int) -> Surface:
    return pygame.transform.rotozoom(_arrow(size, colour), -degrees, 1)


def arrow(size: int, colour: Colour, start: Point, target: Point) -> Surface:
    """An arrow for the point `start`, aimed at `target`."""
    degrees = math.degrees(math.atan2(target[1] - start[1], target[0] - start[0]))
    return _turned_arrow(size, colour, round(degrees / _ARROW_STEP) * _ARROW_STEP)


@cached
def star(size: int, colour: Colour) -> Surface:
    points = []
    for corner in range(10):
        is_tip = corner % 2 == 0
        radius = size * (0.48 if is_tip else 0.2)
        angle = corner * math.pi / 5
        points.append((size / 2 + radius * math.sin(angle), size / 2 - radius * math.cos(angle)))
    return polygon((size, size), points, colour)
