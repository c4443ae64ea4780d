"""How a thrown die turns.

It spins only about a few axes, and is square to the table whenever it lands, so that a few dozen pictures of a blank
die serve every throw. Only its last skid leaves it turned.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from .space import CAMERA, UPRIGHT, X_AXIS, Y_AXIS, Z_AXIS, Attitude, Vector, compose, dot, rotation

MOST_TURN = 20
TURN_STEP = 2
"""A die lies turned by a multiple of this many degrees."""

_D = math.sqrt(1 / 3)
AXES: tuple[Vector, ...] = (X_AXIS, Y_AXIS, Z_AXIS, (_D, _D, _D), (-_D, _D, _D), (_D, -_D, _D), (-_D, -_D, _D))
EDGE_AXES = (0, 1)
UPRIGHT_AXIS = 2
CORNER_AXES = (3, 4, 5, 6)

_TO_CAMERA: Vector = (CAMERA[0][2], CAMERA[1][2], CAMERA[2][2])
_DULLNESS = 0.08

# The angles at which a die is drawn. Those over an edge crowd where it teeters.
_EDGE_ANGLES = (0, 7, 15, 23, 30, 36, 41, 45, 49, 54, 60, 67, 75, 83, 90)
_CORNER_ANGLES = tuple(range(0, 121, 10))
_SKID_ANGLES = tuple(range(-MOST_TURN, MOST_TURN + 1, TURN_STEP))
_EDGE_LIMITS = [(a + b) / 2 for a, b in pairwise(_EDGE_ANGLES)]
_CORNER_LIMITS = [(a + b) / 2 for a, b in pairwise(_CORNER_ANGLES)]


class Spin(NamedTuple):
    """The die lies as `base`, square to the table, and is then turned `degrees` about AXES[axis]."""

    axis: int
    degrees: float
    base: Attitude = UPRIGHT

    @property
    def attitude(self) -> Attitude:
        return compose(rotation(AXES[self.axis], self.degrees), self.base)


def period(axis: int) -> int:
    """The degrees after which a blank cube looks the same again."""
    return 120 if axis in CORNER_AXES else 90


def drawn_angles(axis: int) -> tuple[int, ...]:
    """Every angle about this axis that has a picture of its own."""
    if axis == UPRIGHT_AXIS:
        return _SKID_ANGLES
    angles = _EDGE_ANGLES if axis in EDGE_AXES else _CORNER_ANGLES
    return angles[1:-1]


def nearest_drawn(spin: Spin) -> tuple[int, tuple[int, int]]:
    """The nearest degrees at which the die can be drawn, and the (axis, angle) of the blank die's picture there."""
    if spin.axis == UPRIGHT_AXIS:
        angle = TURN_STEP * round(spin.degrees / TURN_STEP)
        return angle, (UPRIGHT_AXIS, angle)
    whole = period(spin.axis)
    periods, beyond = divmod(spin.degrees, whole)
    if spin.axis in EDGE_AXES:
        angle = _EDGE_ANGLES[bisect(_EDGE_LIMITS, beyond)]
    else:
        angle = _CORNER_ANGLES[bisect(_CORNER_LIMITS, beyond)]
    degrees = round(periods) * whole + angle
    if angle in (0, whole):
        return degrees, (UPRIGHT_AXIS, 0)
    return degrees, (spin.axis, angle)


def tumble(rng: Random, headings: Sequence[complex], turn: int) -> tuple[Spin, ...]:
    """The whole spin of the leap, the two hops, the tip and the skid, each rolling the way that the die is heading.

    The first four count their degrees back from how the die lands, so that it is its top that ends on top.
    """
    # For each: the axes that it may use, and its periods.
    manners = ((CORNER_AXES, 3), (CORNER_AXES, 1), (EDGE_AXES + CORNER_AXES, 1), (EDGE_AXES, 1))
    spins = [Spin(UPRIGHT_AXIS, turn)]
    landing = UPRIGHT
    for (axes, periods), heading in reversed(list(zip(manners, headings, strict=True))):
        axis, sign = _rolling_axis(rng, axes, heading)
        spin = Spin(axis, -sign * periods * period(axis), landing)
        spins.insert(0, spin)
        landing = spin.attitude
    return tuple(spins)


def _rolling_axis(rng: Random, axes: Sequence[int], heading: complex) -> tuple[int, int]:
    """Which of `axes`, and which way round it, best rolls a die towards `heading`."""

    def forwards(axis: int) -> float:
        x, y, _ = AXES[axis]
        return (y * heading.real - x * heading.imag) / math.hypot(x, y)

    def merit(axis: int) -> float:
        # Opposite corners roll a die alike. About the one that points at the camera, it shows fewer of its faces.
        dullness = _DULLNESS * abs(dot(AXES[axis], _TO_CAMERA))
        return abs(forwards(axis)) * rng.uniform(0.9 - dullness, 1 - dullness)

    axis = max(axes, key=merit)
    return axis, 1 if forwards(axis) > 0 else -1
