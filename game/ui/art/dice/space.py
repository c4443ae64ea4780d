"""The shape of a die, its rotations and how the table's camera sees it.

x runs right, y down the screen and z up from the table.
"""

import math

Vector = tuple[float, float, float]
Attitude = tuple[Vector, Vector, Vector]  # where the die's own x, y and z point

X_AXIS: Vector = (1.0, 0.0, 0.0)
Y_AXIS: Vector = (0.0, 1.0, 0.0)
Z_AXIS: Vector = (0.0, 0.0, 1.0)
UPRIGHT: Attitude = (X_AXIS, Y_AXIS, Z_AXIS)

ROUNDING = 0.16  # the radius of its edges, as a share of the die's width
_FLAT = 0.5 - ROUNDING

WIDTH = 0.8
"""A die's width on the table, in die sizes. Lying square to the camera, its picture is one die size tall."""
TILT = 33
"""Degrees by which the camera leans from straight above. More would make the front face rival the top."""
RISE = math.sin(math.radians(TILT))
"""How far up the screen a thing moves for each pixel that it is lifted."""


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
    """Rodrigues' formula."""
    x, y, z = axis
    c = math.cos(math.radians(degrees))
    s = math.sin(math.radians(degrees))
    k = 1 - c
    return (
        (c + x * x * k, x * y * k + z * s, x * z * k - y * s),
        (x * y * k - z * s, c + y * y * k, y * z * k + x * s),
        (x * z * k + y * s, y * z * k - x * s, c + z * z * k),
    )


CAMERA = rotation(X_AXIS, TILT)


def faces(attitude: Attitude) -> tuple[Attitude, ...]:
    """Each face as (its mark's right, its mark's down, outward). The top is first; i lies opposite 5 - i."""
    x, y, z = attitude
    left = scaled(x, -1)
    back = scaled(y, -1)
    under = scaled(z, -1)
    return (
        (x, y, z),
        (x, under, y),
        (back, under, x),
        (y, under, left),
        (left, under, back),
        (x, back, under),
    )


def extent(attitude: Attitude, axis: int) -> float:
    """How far the die reaches along x (0), y (1) or z (2), in die widths."""
    x, y, z = attitude
    return 2 * (_FLAT * (abs(x[axis]) + abs(y[axis]) + abs(z[axis])) + ROUNDING)


def reach(attitude: Attitude) -> tuple[float, float]:
    """The width and height of the die's picture, in die widths."""
    return extent(attitude, 0), extent(attitude, 1)


def picture_size(view: Attitude, size: int) -> tuple[int, int]:
    """In px. The sides are even, so that centring never shifts the die between one picture and the next."""
    across, down = (2 * math.ceil(share * WIDTH * size / 2) for share in reach(view))
    return across, down


def lying_view(turn: float) -> Attitude:
    """A die that lies turned clockwise by `turn` degrees, as the camera sees it."""
    return compose(CAMERA, rotation(Z_AXIS, turn))
