"""A blank ivory die in any attitude.

A rounded cube is a ball at each corner, a quarter cylinder along each edge and six flat faces. Seen without
perspective, the colour of each depends only on its normal, so one picture of a lit ball shades them all.
"""

import math
from functools import cache, lru_cache
from itertools import pairwise, product

import pygame

from .space import ROUNDING, Attitude, Vector, scaled

_RIM = (204, 190, 162)
_LIT = (255, 251, 238)
_SHADED = (193, 177, 148)
_LIGHT_MAP = 128


def shade(normal: Vector) -> pygame.Color:
    half = (_LIGHT_MAP - 1) / 2
    return _light_map().get_at((int(half * (1 + normal[0]) + 0.5), int(half * (1 + normal[1]) + 0.5)))


def body(attitude: Attitude, width: float, size: tuple[int, int], fine: int, bands: int) -> pygame.Surface:
    """A die `width` px wide, centred in `size`, drawn `fine` times too large with `bands` shades an edge."""
    canvas = pygame.Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    canvas.fill((*_RIM, 0))  # scaling down mixes in the colour of clear pixels
    radius = max(1, round(ROUNDING * width * fine - 0.5))
    flat = width * fine / 2 - radius - 0.5
    x, y, z = (scaled(v, flat) for v in attitude)
    # Corners sit on whole pixels, so that balls, edges and faces meet without seams.
    corners = {
        (i, j, k): (
            int(canvas.width / 2 + i * x[0] + j * y[0] + k * z[0]),
            int(canvas.height / 2 + i * x[1] + j * y[1] + k * z[1]),
            i * x[2] + j * y[2] + k * z[2],
        )
        for i, j, k in product((-1, 1), repeat=3)
    }
    ball = _ball(radius)
    back_to_front = sorted(corners.values(), key=lambda corner: corner[2])
    for left, top, _ in back_to_front[1:]:  # the farthest is always hidden
        canvas.blit(ball, (left - radius, top - radius))

    for signs, (x0, y0, _) in corners.items():
        for along in range(3):
            if signs[along] > 0:
                continue
            far = list(signs)
            far[along] = 1
            x1, y1, _ = corners[far[0], far[1], far[2]]
            a, b = (scaled(attitude[i], signs[i]) for i in range(3) if i != along)
            _edge(canvas, (x0, y0), (x1, y1), a, b, radius, bands)

    for i, sign in product(range(3), (-1, 1)):
        normal = scaled(attitude[i], sign)
        if normal[2] > 0.01:
            p, q, r, s = (corner for signs, corner in corners.items() if signs[i] == sign)
            dx, dy = round(normal[0] * radius), round(normal[1] * radius)
            pygame.draw.polygon(canvas, shade(normal), [(c[0] + dx, c[1] + dy) for c in (p, q, s, r)])

    picture = pygame.transform.smoothscale(canvas, size)
    picture.blit(pygame.transform.smoothscale(_falloff(), size), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _edge(
    canvas: pygame.Surface,
    start: tuple[int, int],
    end: tuple[int, int],
    a: Vector,
    b: Vector,
    radius: int,
    bands: int,
) -> None:
    """The visible part of the rounded edge between the faces with normals `a` and `b`."""
    if a[2] < b[2]:
        a, b = b, a
    if a[2] <= 0.01:
        return
    arc = min(math.pi / 2, math.atan2(a[2], -b[2]))
    count = math.ceil(bands * arc / (math.pi / 2))
    # Each band is flat, and shaded as the middle of its two sides. These are the sides' normals, as seen on the screen.
    angles = [arc * band / count for band in range(count + 1)]
    normals = [pygame.Vector2(a[:2]) * math.cos(angle) + pygame.Vector2(b[:2]) * math.sin(angle) for angle in angles]
    for near, far in pairwise(normals):
        near_side = round(near * radius)
        far_side = round(far * radius)
        if near_side != far_side:
            strip = (near_side + start, near_side + end, far_side + end, far_side + start)
            middle = (near + far) / 2
            pygame.draw.polygon(canvas, shade((middle.x, middle.y, 0)), strip)


@cache
def _light_map() -> pygame.Surface:
    """Polished ivory under a lamp at the upper left, by the x and y of the normal."""
    side = 24
    steps = [2 * i / (side - 1) - 1 for i in range(side)]
    pixels: list[int] = []
    for y, x in product(steps, steps):
        out = x * x + y * y
        z = math.sqrt(1 - out) if out < 1 else 0.0
        dark = min(1.0, max(0.0, 0.93 + 0.2 * x + 0.36 * y - 0.84 * z))
        colour = [lit - (lit - shaded) * dark for lit, shaded in zip(_LIT, _SHADED, strict=True)]
        # The lamp's reflection is an arc, so that it runs along the upper and left edges of a die at rest.
        ring = (math.sqrt(out) - 0.6) / 0.17
        if -1 < ring < 1 and x + y < 0:
            gloss = min(1.0, (1 - ring * ring) * -(x + y) * 2.4)
            colour = [channel + (255 - channel) * gloss for channel in colour]
        pixels += [*map(int, colour), 255]
    small = pygame.Surface((side, side), pygame.SRCALPHA)
    small.blit(pygame.image.frombytes(bytes(pixels), (side, side), "RGBA"))
    return pygame.transform.smoothscale(small, (_LIGHT_MAP, _LIGHT_MAP))


@lru_cache(maxsize=4)
def _ball(radius: int) -> pygame.Surface:
    side = 2 * radius + 1
    ball = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.ellipse(ball, "white", ball.get_rect())
    ball.blit(pygame.transform.smoothscale(_light_map(), ball.size), special_flags=pygame.BLEND_RGBA_MULT)
    return ball


@cache
def _falloff() -> pygame.Surface:
    """The lamp's fading across the die, without which flat faces look like paper."""
    tints = ((255, 255, 255), (255, 255, 255), (255, 254, 252), (251, 248, 241), (245, 239, 227))
    small = pygame.Surface((3, 3), pygame.SRCALPHA)
    for x, y in product(range(3), repeat=2):
        small.set_at((x, y), tints[x + y])
    return small
