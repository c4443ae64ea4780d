"""Pictures of dice: at rest, posed for a menu, and tumbling."""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.art.die_body import body, reach, shade
from game.ui.art.die_marks import INKS, SPAN, layers
from game.ui.art.die_outlines import Shape, outlines
from game.ui.art.die_space import AXES, Attitude, Vector, compose, faces, period, rotation
from game.ui.art.throw import Pose

_CAMERA = rotation((1, 0, 0), 12)
_WIDTH = 1 / reach(_CAMERA)[1]  # of a die, as a share of its picture at rest

# Marks fade out as their face turns edge-on, which leaves the front sliver of a resting die blank.
_HIDDEN, _PLAIN = 0.22, 0.4
# Smooth outlines cost more than the fill, so only the face turned most to the camera has them.
_SMOOTH = 0.7

# The angles at which bodies are drawn, by period. They crowd near flat, where the die rocks slowly.
_ANGLES = {
    90: (0, 2, 4, 7, 11, 17, 24, 31, 37, 42, 47, 53, 59, 66, 73, 80, 86, 88, 90),
    120: tuple(range(0, 121, 12)),
}
_BETWEEN = {turn: [(a + b) / 2 for a, b in pairwise(angles)] for turn, angles in _ANGLES.items()}

_POSES = ((32, 44, -12), (-34, 44, 14), (38, 48, -26))  # degrees of spin, tilt and roll
_SHADOW_STEPS = 8


def resting(mark: str, size: int) -> pygame.Surface:
    """A settled die with `mark` upright on top, or a blank one for ""."""
    return _marked(_resting_body(size), _decal(mark, size))


def posed(marks: Sequence[str], size: int, pose: int) -> pygame.Surface:
    """A three-quarter view with the first three of `marks` on the top, the front and the side."""
    spin, tilt, roll = _POSES[pose % len(_POSES)]
    attitude = compose(rotation((0, 0, 1), roll), compose(rotation((1, 0, 0), tilt), rotation((0, 0, 1), spin)))
    large = 2 * size
    width = (large - 2) / max(reach(attitude))
    picture = body(attitude, width, (large, large), 2 if size < 200 else 1, bands=28)
    seen = [face for face in faces(attitude) if face[2][2] > 0]
    for mark, (right, down, out) in zip(marks, seen, strict=False):
        centre = (size + out[0] * width / 2, size + out[1] * width / 2)
        for ink, stencil in layers(mark, round(width * SPAN)):
            _engrave(picture, _slanted(stencil, right, down), ink, centre, width)
    return pygame.transform.smoothscale(picture, (size, size))


class DiceArt:
    """Tumbling dice of one size: bodies drawn once, with the marks added for each frame."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._width = size * _WIDTH
        self._bodies: dict[tuple[int, int], pygame.Surface] = {}
        self._settled: dict[str, pygame.Surface] = {}
        self._decals: dict[str, pygame.Surface] = {}
        self._outlines: dict[str, tuple[Shape, ...]] = {}
        self._shadows: dict[int, pygame.Surface] = {}

    def prepare(self) -> Iterator[None]:
        """Draws, a piece at each step, all that would otherwise be drawn in the middle of the first roll."""
        for axis in range(len(AXES)):
            for angle in _ANGLES[period(axis)][:-1]:
                self._body(axis, angle)
                yield
        for mark in INKS:
            self._shapes(mark)
            self._resting(mark)
            yield
        for step in range(_SHADOW_STEPS + 1):
            self.shadow(step / _SHADOW_STEPS)

    def tumbling(self, marks: Sequence[str], face: int, pose: Pose) -> pygame.Surface:
        """The die in `pose`, centred in its picture. It will settle with `marks[face]` upright on top."""
        if pose.settled:
            return self._resting(marks[face])
        turn = period(pose.axis)
        turns, rest = divmod(pose.angle, turn)
        angle = _ANGLES[turn][bisect(_BETWEEN[turn], rest)]
        picture = self._body(pose.axis, angle % turn).copy()
        attitude = compose(compose(_CAMERA, rotation(AXES[pose.axis], turns * turn + angle)), pose.base)
        # Opposite faces stay opposite, so pips add up to seven.
        order = (face, *(i for i in range(6) if i not in (face, 5 - face)), 5 - face)
        for index, side in zip(order, faces(attitude), strict=True):
            if side[2][2] > _HIDDEN + 0.04:
                self._print(picture, marks[index], side)
        return picture

    def shadow(self, height: float) -> pygame.Surface:
        """The shadow of a die `height` die sizes above the table."""
        step = round(min(max(height, 0.0), 1.0) * _SHADOW_STEPS)
        if step not in self._shadows:
            self._shadows[step] = _shadow(self.size, step / _SHADOW_STEPS)
        return self._shadows[step]

    def _resting(self, mark: str) -> pygame.Surface:
        if mark not in self._settled:
            self._settled[mark] = _marked(self._body(0, 0), self._decal(mark))
        return self._settled[mark]

    def _decal(self, mark: str) -> pygame.Surface:
        if mark not in self._decals:
            self._decals[mark] = _decal(mark, self.size)
        return self._decals[mark]

    def _shapes(self, mark: str) -> tuple[Shape, ...]:
        if mark not in self._outlines:
            self._outlines[mark] = outlines(mark, self._width)
        return self._outlines[mark]

    def _body(self, axis: int, angle: int) -> pygame.Surface:
        key = (axis if angle else 0, angle)
        if key not in self._bodies:
            attitude = compose(_CAMERA, rotation(AXES[axis], angle))
            if angle:
                # The same parity as the resting picture, so that centring never shifts the die by a pixel.
                w, h = (self.size + 2 * math.ceil((r * self._width - self.size) / 2) for r in reach(attitude))
                self._bodies[key] = body(attitude, self._width, (w, h), 2, bands=8)
            else:
                self._bodies[key] = _resting_body(self.size)
        return self._bodies[key]

    def _print(self, picture: pygame.Surface, mark: str, side: Attitude) -> None:
        right, down, out = side
        width = self._width
        a, b, c, d = right[0] * width, down[0] * width, right[1] * width, down[1] * width
        x0, y0 = (picture.width + out[0] * width) / 2, (picture.height + out[1] * width) / 2
        if right[0] > 0.97 and down[1] > 0.9 and abs(right[1]) + abs(down[0]) < 0.04:
            # Nearly flat and upright: use the engraving, so that nothing changes on settling.
            decal = self._decal(mark)
            size = (round(decal.width * right[0]), round(decal.height * down[1] / _CAMERA[1][1]))
            if size != decal.size:
                decal = pygame.transform.smoothscale(decal, size)
            picture.blit(decal, (round(x0 - size[0] / 2), round(y0 - size[1] / 2)))
            return
        strength = (out[2] - _HIDDEN) / (_PLAIN - _HIDDEN)
        x1, y1 = x0 - 0.5, y0 - 0.5  # lines count from the middle of a pixel, fills from its corner
        for shape in self._shapes(mark):
            ink = shape.ink if strength >= 1 else shade(out).lerp(shape.ink, strength)
            pygame.draw.polygon(picture, ink, [(x0 + a * x + b * y, y0 + c * x + d * y) for x, y in shape.fill])
            for ring in shape.rings if out[2] > _SMOOTH else ():
                pygame.draw.aalines(picture, ink, True, [(x1 + a * x + b * y, y1 + c * x + d * y) for x, y in ring])


@lru_cache(maxsize=2)  # dice of one size are usually wanted together
def _resting_body(size: int) -> pygame.Surface:
    return body(_CAMERA, size * _WIDTH, (size, size), 4 if size < 72 else 2, bands=max(8, size // 14))


def _marked(blank: pygame.Surface, decal: pygame.Surface) -> pygame.Surface:
    picture = blank.copy()
    middle = picture.height * (1 + _CAMERA[2][1] * _WIDTH) / 2
    picture.blit(decal, ((picture.width - decal.width) // 2, round(middle - decal.height / 2)))
    return picture


def _decal(mark: str, size: int) -> pygame.Surface:
    """The engraved mark of a resting die, on its own."""
    width = size * _WIDTH
    side = max(2, size - 2 * round((size - width * SPAN) / 2))
    decal = pygame.Surface((side, round(side * _CAMERA[1][1])), pygame.SRCALPHA)
    decal.fill((*shade(_CAMERA[2])[:3], 0))  # squashing it mixes in the colour of clear pixels
    for ink, stencil in layers(mark, side * (2 if size < 72 else 1)):
        flat = pygame.transform.smoothscale(stencil, decal.size)
        _engrave(decal, flat, ink, (decal.width / 2, decal.height / 2), width)
    return decal


def _engrave(
    picture: pygame.Surface,
    stencil: pygame.Surface,
    ink: tuple[int, int, int],
    centre: tuple[float, float],
    width: float,
) -> None:
    """Sink a mark into the face: its upper wall lies in shade and its lower lip catches the light."""
    x, y = round(centre[0] - stencil.width / 2), round(centre[1] - stencil.height / 2)
    depth = round(width / 110)
    if depth:
        picture.blit(stencil, (x + depth // 2, y + depth))
    paint = pygame.Surface(stencil.size, pygame.SRCALPHA)
    paint.fill([channel * 6 // 10 for channel in ink])
    tint = pygame.Surface(stencil.size, pygame.SRCALPHA)
    tint.fill(ink)
    tint.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    if depth:
        paint.blit(tint, (depth // 2, depth))
        paint.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(paint if depth else tint, (x, y))


def _slanted(stencil: pygame.Surface, right: Vector, down: Vector) -> pygame.Surface:
    """The stencil laid on a face. pygame has no shear, but any such view is a turn, a squash and a turn."""
    e, f = (right[0] + down[1]) / 2, (right[0] - down[1]) / 2
    g, h = (right[1] + down[0]) / 2, (right[1] - down[0]) / 2
    squash = math.hypot(e, h) - math.hypot(f, g)
    mirror, spin = math.degrees(math.atan2(g, f)), math.degrees(math.atan2(h, e))
    turned = pygame.transform.rotozoom(stencil, (mirror - spin) / 2, 1)
    squashed = pygame.transform.smoothscale(turned, (turned.width, max(1, round(turned.height * squash))))
    slanted = pygame.transform.rotozoom(squashed, -(mirror + spin) / 2, 1)
    slanted.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)  # turning darkens the fringe
    return slanted


def _shadow(size: int, height: float) -> pygame.Surface:
    # Blurred small and scaled up, so the cost hardly grows with the die.
    small = pygame.Surface((48, 48), pygame.SRCALPHA)
    small.fill((6, 14, 10, 0))
    inset = 6 + round(3 * height)
    blot = small.get_rect().inflate(-2 * inset, -2 * inset)
    pygame.draw.rect(small, (6, 14, 10, round(135 - 80 * height)), blot, border_radius=round(7 + 16 * height))
    blurred = pygame.transform.gaussian_blur(small, 4 + round(3 * height))
    return pygame.transform.smoothscale(blurred, (round(size * _WIDTH * 1.38), round(size * 1.24)))
