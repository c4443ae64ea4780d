"""Dice on the table: waiting, thrown and lying. `throw.plan` shows how the parts are used together."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.art.cache import cached
from game.ui.art.dice.throw.ground import Point, Rest, middle
from game.ui.art.dice.throw.plan import DiePose, ThrowPlan
from game.ui.art.frame import Frame
from game.ui.art.shapes import tinted

from .finishes import Finish
from .icons import posed
from .light import halo, shadow
from .painter import Painter
from .space import WIDTH
from .spins import MOST_TURN, TURN_STEP, UPRIGHT_AXIS

Die = tuple[Sequence[str], int]
"""A die's six marks, with "" for a blank face, and the index of the one on top."""

_SPENT = (202, 200, 194)
_KEPT = 6  # pictures of lying dice: a roll, each die plain or spent

_SHADOW_TURN_STEP = 5  # degrees
_SHADOW_STEPS = 6  # from the table up to _FAINTEST_AT
_FAINTEST_AT = 1.5  # die sizes of height
# The lamp is above and to the left, so shadows fall to the right and down: in die sizes, and for each px of height.
_SHADOW_OFFSET = (0.045, 0.01)
_SHADOW_DRIFT = 0.1

_WAITING_POSE = 2
_WIGGLE = 12  # degrees each way
_WIGGLE_HOP = 0.07  # die sizes
_WAITING_HEIGHT = 0.12  # die sizes, of a die up on its corner


class DiceArt:
    """Draws dice of one size. Lying square to the camera, a die's picture is `size` px tall and 0.8 of that wide."""

    def __init__(self, size: int, finish: Finish | None = None) -> None:
        self.size = size
        self._finish = finish
        self._painter = Painter(size, finish)
        self._shadow = cache(self._new_shadow)
        self._lying = lru_cache(_KEPT)(self._new_lying)
        self._halo = lru_cache(3)(self._new_halo)

    def prepare(self) -> Iterator[None]:
        """Draws, a piece at each step, all that would otherwise be drawn in the middle of the first throws."""
        for step in range(_SHADOW_STEPS + 1):
            self._shadow(0, step)
            yield
        for turn in range(-MOST_TURN, MOST_TURN + 1, _SHADOW_TURN_STEP):
            self._shadow(turn, 0)
            yield
        yield from self._painter.prepare()

    def glow(self, turn: float) -> Surface:
        """What lights up a settled die. Those of one throw are kept."""
        return self._halo(_drawn_turn(turn))

    def lying(self, marks: Sequence[str], side: int, turn: float) -> Surface:
        """A settled die, turned clockwise by about `turn` degrees. It is shared: never draw on it."""
        return self._lying(tuple(marks), side, _drawn_turn(turn), False)

    def draw_lying(
        self, frame: Frame, rest: Rest, marks: Sequence[str], side: int, lit: bool = False, spent: bool = False
    ) -> Rect:
        """Gives the place of the die's picture."""
        self._put_shadow(frame, rest.spot, rest.turn, 0)
        centre = _whole(middle(rest.spot, self.size))
        turn = _drawn_turn(rest.turn)
        if lit:
            frame.put(self.glow(rest.turn), center=centre)
        return frame.put(self._lying(tuple(marks), side, turn, spent), center=centre)

    def draw_throw(self, frame: Frame, throw: ThrowPlan, t: float, dice: Sequence[Die]) -> None:
        poses = throw.at(t)
        if all(pose.settled for pose in poses):
            # As a caller would draw them, so that nothing flickers when it takes over.
            for rest, (marks, side) in zip(throw.resting, dice, strict=True):
                self.draw_lying(frame, rest, marks, side)
            return
        for pose in poses:
            turn = pose.spin.degrees if pose.spin.axis == UPRIGHT_AXIS else 0
            self._put_shadow(frame, pose.ground, turn, pose.height, pose.scale)
        back_to_front = sorted(zip(poses, dice, strict=True), key=lambda pair: pair[0].ground[1])
        for pose, die in back_to_front:
            centre = middle(pose.ground, self.size * pose.scale, pose.height)
            frame.put(self._picture(pose, die), center=_whole(centre))

    def draw_waiting(self, frame: Frame, spot: Point, marks: Sequence[str], size: int, phase: float) -> Rect:
        """A die up on its corner, with no face on top. It wiggles once for each 1 of `phase`, and 0 is its rest."""
        swing = math.sin(math.tau * phase)
        height = size * (_WAITING_HEIGHT + _WIGGLE_HOP * swing * swing)
        frame.put(_waiting_shadow(size), center=_shadow_centre(spot, size, 0))
        picture = _waiting(_most_varied(tuple(marks)), size, _drawn_turn(_WIGGLE * swing), self._finish)
        return frame.put(picture, center=_whole(middle(spot, size, height)))

    def _picture(self, pose: DiePose, die: Die) -> Surface:
        marks, side = die
        if pose.settled:
            return self.lying(marks, side, pose.spin.degrees)
        return self._painter.tumbling(marks, side, pose.spin, pose.scale, pose.calm)

    def _new_lying(self, marks: tuple[str, ...], side: int, turn: int, spent: bool) -> Surface:
        return tinted(self.lying(marks, side, turn), _SPENT) if spent else self._painter.lying(marks, side, turn)

    def _new_halo(self, turn: int) -> Surface:
        return halo(self._painter.blank(turn), self._painter.width)

    def _put_shadow(self, frame: Frame, spot: Point, turn: float, height: float, scale: float = 1) -> None:
        step = round(min(1.0, height / (_FAINTEST_AT * self.size)) ** 0.7 * _SHADOW_STEPS)
        if step > 0:
            turn = 0  # too blurred to show
        picture = self._shadow(_SHADOW_TURN_STEP * round(turn / _SHADOW_TURN_STEP), step)
        if scale < 1:
            picture = pygame.transform.scale_by(picture, scale)
        frame.put(picture, center=_shadow_centre(spot, self.size * scale, height))

    def _new_shadow(self, turn: int, step: int) -> Surface:
        return shadow(self._painter.width, turn, step / _SHADOW_STEPS)


def _whole(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def _drawn_turn(turn: float) -> int:
    return TURN_STEP * round(turn / TURN_STEP)


def _shadow_centre(spot: Point, size: float, height: float) -> tuple[int, int]:
    x = spot[0] + size * _SHADOW_OFFSET[0] + height * _SHADOW_DRIFT
    return _whole((x, spot[1] + size * _SHADOW_OFFSET[1]))


def _most_varied(marks: tuple[str, ...]) -> tuple[str, ...]:
    """Three marks to show, as unlike as the die allows."""
    different = tuple(dict.fromkeys(marks))
    return (*different, *marks)[:3]


@cached
def _waiting(marks: tuple[str, ...], size: int, degrees: int, finish: Finish | None) -> Surface:
    if degrees == 0:
        return posed(marks, size, _WAITING_POSE, finish)
    return pygame.transform.rotozoom(_waiting(marks, size, 0, finish), degrees, 1)


@cached
def _waiting_shadow(size: int) -> Surface:
    return shadow(size * WIDTH, 0, height=0.4)
