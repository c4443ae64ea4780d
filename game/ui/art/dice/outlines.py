"""Marks traced into polygons, which are the only way to draw them at an angle within a frame's budget."""

import math
from dataclasses import dataclass
from functools import cache

import pygame

from game.ui.art.theme import Colour

from .marks import SPAN, layers

Ring = list[tuple[float, float]]

_SIDE = 128
_TOLERANCE = 0.9  # px of the traced picture
_LINE_INSET = 0.5
_FILL_INSET = 0.6


@dataclass(frozen=True)
class Shape:
    """One connected patch of ink, in die widths from the centre of the face."""

    ink: Colour
    rings: tuple[Ring, ...]  # the outside, then each hole
    # A fill is jagged, so it keeps inside the rings, where smooth lines hide its edge.
    fill: Ring


def outlines(mark: str, width: float) -> tuple[Shape, ...]:
    """The patches of a mark on a die `width` px wide."""
    return tuple(
        Shape(ink, tuple(_inset(ring, _LINE_INSET / width) for ring in rings), _join(rings, _FILL_INSET / width))
        for ink, rings in _patches(mark)
    )


@cache
def _patches(mark: str) -> tuple[tuple[Colour, list[Ring]], ...]:
    return tuple(
        (ink, _rings(patch))
        for ink, stencil in layers(mark, _SIDE)
        for patch in pygame.mask.from_surface(stencil).connected_components(20)
    )


def _rings(patch: pygame.Mask) -> list[Ring]:
    """The edges of a patch, each with the ink on its right."""
    gaps = patch.copy()
    gaps.invert()
    gaps.erase(gaps.connected_component((0, 0)), (0, 0))
    return [_trace(patch), *(_trace(hole)[::-1] for hole in gaps.connected_components(30))]


def _trace(mask: pygame.Mask) -> Ring:
    pixels = mask.outline()
    # Averaging neighbours smooths away the pixel staircase.
    edge: Ring = [
        ((a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3)
        for a, b, c in zip(pixels[::3], pixels[1::3], pixels[2::3], strict=False)
    ]
    half = len(edge) // 2
    ring = _simplify(edge[: half + 1]) + _simplify([*edge[half:], edge[0]])
    middle = (_SIDE - 1) / 2
    unit = SPAN / _SIDE
    # The trace runs through the middle of the outermost pixels, and its chords cut further in.
    return _inset([((x - middle) * unit, (y - middle) * unit) for x, y in ring], -0.6 * unit)


def _inset(ring: Ring, distance: float) -> Ring:
    moved = []
    for i, (x, y) in enumerate(ring):
        before = pygame.Vector2(x, y) - ring[i - 1]
        after = pygame.Vector2(ring[(i + 1) % len(ring)]) - (x, y)
        along = before.normalize() + after.normalize()
        along *= 2 * distance / max(along.length_squared(), 1)
        moved.append((x - along.y, y + along.x))
    return moved


def _join(rings: list[Ring], inset: float) -> Ring:
    """All the rings as one polygon. Each cut to a hole is crossed twice, so an even-odd fill hides it."""
    outside, *holes = (_inset(ring, inset) for ring in rings)
    points = list(outside)
    for hole in holes:
        anchor = min(outside, key=lambda point: math.dist(point, hole[0]))
        at = points.index(anchor)
        points[at:at] = [anchor, *hole, hole[0]]
    return points


def _simplify(line: Ring) -> Ring:
    """Ramer, Douglas and Peucker's method; the last point is left for the next line to supply."""
    (x0, y0) = line[0]
    (x1, y1) = line[-1]
    dx = x1 - x0
    dy = y1 - y0
    errors = [abs((x - x0) * dy - (y - y0) * dx) for x, y in line]
    worst = max(errors)
    if worst <= _TOLERANCE * math.hypot(dx, dy):
        return line[:1]
    split = errors.index(worst)
    return _simplify(line[: split + 1]) + _simplify(line[split:])
