"""Rotations of a cube. x runs right, y down the screen and z up from the table."""

import math

Vector = tuple[float, float, float]
Attitude = tuple[Vector, Vector, Vector]  # where the die's own x, y and z point

UPRIGHT: Attitude = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))

_D = math.sqrt(1 / 3)
# A die turns only about these, so a few dozen pictures of its body serve every throw.
AXES: tuple[Vector, ...] = ((1, 0, 0), (0, 1, 0), (_D, _D, _D), (-_D, _D, _D), (_D, -_D, _D), (-_D, -_D, _D))
EDGE_AXES = (0, 1)
CORNER_AXES = (2, 3, 4, 5)


def period(axis: int) -> int:
    """The degrees after which a blank cube looks the same again."""
    return 90 if axis in EDGE_AXES else 120


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def scaled(v: Vector, factor: float) -> Vector:
    return (v[0] * factor, v[1] * factor, v[2] * factor)


def compose(outer: Attitude, inner: Attitude) -> Attitude:
    """The rotation `inner` followed by `outer`."""
    (a, b, c), (d, e, f), (g, h, i) = outer
    u, v, w = [(a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z) for x, y, z in inner]
    return (u, v, w)


def rotation(axis: Vector, degrees: float) -> Attitude:
    x, y, z = axis
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    k = 1 - c
    return (
        (c + x * x * k, x * y * k + z * s, x * z * k - y * s),
        (x * y * k - z * s, c + y * y * k, y * z * k + x * s),
        (x * z * k + y * s, y * z * k - x * s, c + z * z * k),
    )


def faces(attitude: Attitude) -> tuple[Attitude, ...]:
    """Each face as (its mark's right, its mark's down, outward). The top is first; i lies opposite 5 - i."""
    x, y, z = attitude
    left, back, under = scaled(x, -1), scaled(y, -1), scaled(z, -1)
    return (
        (x, y, z),
        (x, under, y),
        (back, under, x),
        (y, under, left),
        (left, under, back),
        (x, back, under),
    )
