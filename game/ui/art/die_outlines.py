"""Marks traced into polygons, which are the only way to draw them at an angle within a frame's budget."""

import math
from dataclasses import dataclass
from functools import cache

import pygame

from game.ui.art.die_marks import SPAN, Colour, layers

Ring = list[tuple[float, float]]

_SIDE = 128
_TOLERANCE = 0.85  # px of the traced picture; above the pixel staircase, below what shows in motion


@dataclass(frozen=True)
class Shape:
    """One connected patch of ink, in die widths from the centre of the face."""

    ink: Colour
    # All the rings as one polygon. The cuts that join them are crossed twice, so an even-odd fill hides them.
    points: Ring
    rings: tuple[slice, ...]


@cache
def outlines(mark: str) -> tuple[Shape, ...]:
    return tuple(
        _shape(ink, patch)
        for ink, stencil in layers(mark, _SIDE)
        for patch in pygame.mask.from_surface(stencil, 170).connected_components(8)
    )


def _shape(ink: Colour, patch: pygame.Mask) -> Shape:
    points = _trace(patch)
    rings = [slice(0, len(points))]
    gaps = patch.copy()
    gaps.invert()
    gaps.erase(gaps.connected_component((0, 0)), (0, 0))
    for hole in gaps.connected_components(20):
        # Outlines run through the last pixels of the ink, so widen the hole to reach them.
        ring = _trace(hole.convolve(pygame.Mask((3, 3), fill=True)), shift=-1)
        anchor = min(points[rings[0]], key=lambda point: math.dist(point, ring[0]))
        # Reach the anchor along the outer ring and return the same way, so that no cut leaves the ink.
        path = points[: points.index(anchor) + 1]
        rings.append(slice(len(points) + len(path), len(points) + len(path) + len(ring)))
        points = [*points, *path, *ring, ring[0], *reversed(path)]
    return Shape(ink, points, tuple(rings))


def _trace(mask: pygame.Mask, shift: int = 0) -> Ring:
    edge: Ring = [(x, y) for x, y in mask.outline(2)]
    half = len(edge) // 2
    ring = _simplify(edge[: half + 1]) + _simplify([*edge[half:], edge[0]])
    middle = (_SIDE - 1) / 2 - shift
    return [((x - middle) * SPAN / _SIDE, (y - middle) * SPAN / _SIDE) for x, y in ring]


def _simplify(line: Ring) -> Ring:
    """Ramer, Douglas and Peucker's method; the last point is left for the next line to supply."""
    (x0, y0), (x1, y1) = line[0], line[-1]
    dx, dy = x1 - x0, y1 - y0
    errors = [abs((x - x0) * dy - (y - y0) * dx) for x, y in line]
    worst = max(errors)
    if worst <= _TOLERANCE * math.hypot(dx, dy):
        return line[:1]
    split = errors.index(worst)
    return _simplify(line[: split + 1]) + _simplify(line[split:])
