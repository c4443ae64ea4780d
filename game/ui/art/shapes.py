"""Smooth plates, rings, glows and arrows."""

import math
from collections.abc import Sequence

import pygame
from pygame import SRCALPHA, Surface

from game.ui.art.theme import INK, WHITE, Colour, Size, darker, mix

from .cache import cached

Point = tuple[float, float]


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


@cached
def disc(diameter: int, colour: Colour) -> Surface:
    if colour != WHITE:
        picture = disc(diameter, WHITE).copy()
        picture.blit(_solid(picture.size, colour), special_flags=pygame.BLEND_RGBA_MULT)
        return picture
    large = clear((3 * diameter, 3 * diameter), colour)
    pygame.draw.ellipse(large, colour, large.get_rect())
    return pygame.transform.smoothscale(large, (max(1, diameter),) * 2)


def rounded(size: Size, radius: int, colour: Colour) -> Surface:
    picture = _solid(size, colour)
    width, height = picture.size
    radius = min(radius, width // 2, height // 2)
    for right in (0, 1) if radius > 0 else ():
        for low in (0, 1):
            corner = (right * (width - radius), low * (height - radius))
            quarter = (right * radius, low * radius, radius, radius)
            picture.blit(disc(2 * radius, WHITE), corner, quarter, pygame.BLEND_RGBA_MIN)
    return picture


def shade(picture: Surface, top: int, bottom: int) -> None:
    """Darkens from `top` to `bottom`, each out of 255."""
    strip = Surface((1, 2), SRCALPHA)
    strip.set_at((0, 0), (top,) * 3)
    strip.set_at((0, 1), (bottom,) * 3)
    column = pygame.transform.smoothscale(strip, (1, picture.height))
    band = pygame.transform.scale(column, (64, picture.height))
    picture.fblits([(band, (x, 0)) for x in range(0, picture.width, 64)], pygame.BLEND_RGB_MULT)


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
    picture = rounded(size, radius, darker(mix(colour, (200, 110, 40), 0.2), 0.42))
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
        pygame.draw.circle(small, (*colour, round(strength * share * share * (3 - 2 * share))), (32, 32), radius)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)


def polygon(size: Size, points: Sequence[Point], colour: Colour, line: int = 0) -> Surface:
    large = clear((2 * size[0], 2 * size[1]), INK if line else colour)
    doubled = [(2 * x, 2 * y) for x, y in points]
    for step in range(12) if line else ():
        dx, dy = 2 * line * math.cos(step * math.pi / 6), 2 * line * math.sin(step * math.pi / 6)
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
    return _turned_arrow(size, colour, round(degrees / 4) * 4)


@cached
def star(size: int, colour: Colour) -> Surface:
    radii = [size * (0.2 if point % 2 else 0.48) for point in range(10)]
    points = [
        (size / 2 + radius * math.sin(point * math.pi / 5), size / 2 - radius * math.cos(point * math.pi / 5))
        for point, radius in enumerate(radii)
    ]
    return polygon((size, size), points, colour)
