"""The flight of a thrown die: a leap, two hops, a tip over an edge and a last rock.

A throw is cosmetic. It is built backwards from rest, so any face can be the one that ends on top.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.art.die_space import (
    AXES,
    CORNER_AXES,
    EDGE_AXES,
    UPRIGHT,
    Attitude,
    compose,
    dot,
    period,
    rotation,
)

_FIRST_SETTLES = 0.84
_HAND_HEIGHT = 0.55
_OVERSHOOT = 0.0008  # of the journey, for each degree of rock


@dataclass(frozen=True)
class Pose:
    travel: float  # 0 at the thrower's seat, 1 at the resting place
    sway: float  # sideways, in die sizes
    height: float  # above the table, in die sizes
    # The die lies as `base`, square to the table, turned `angle` degrees about AXES[axis].
    axis: int = 0
    angle: float = 0.0
    base: Attitude = UPRIGHT
    settled: bool = False


REST = Pose(travel=1.0, sway=0.0, height=0.0, settled=True)


@dataclass(frozen=True)
class Hop:
    """The stretch between two contacts with the table, over which the spin keeps its axis."""

    end: float
    axis: int
    degrees: int
    landing: Attitude
    peak: float
    sway: float  # on landing


@dataclass(frozen=True)
class Throw:
    hops: tuple[Hop, ...]
    teeter: float  # how much the die lingers on its edge in the last hop, 0..1
    rock: float  # degrees by which it tips past its face
    settles: float

    @property
    def bounces(self) -> tuple[float, ...]:
        """The t of each contact with the table, loudest first."""
        return tuple(hop.end for hop in self.hops)

    def at(self, t: float) -> Pose:
        if t >= self.settles:
            return REST
        t = max(t, 0.0)
        last = self.hops[-1]
        if t >= last.end:
            u = (t - last.end) / (self.settles - last.end)
            lean = self.rock * 1.6 * math.sin(2 * math.pi * u**0.85) * (1 - u) ** 1.8
            return Pose(1 + lean * _OVERSHOOT, 0.0, 0.0, last.axis, math.copysign(1, last.degrees) * lean)

        start, sway, drop = 0.0, 0.0, _HAND_HEIGHT
        for hop in self.hops:
            if t < hop.end:
                break
            start, sway, drop = hop.end, hop.sway, 0.0
        u = (t - start) / (hop.end - start)
        turned = u + self.teeter * math.sin(2 * math.pi * u) / (2 * math.pi) if hop is last else u
        gone = t / last.end
        return Pose(
            travel=0.88 * (1 - (1 - gone) ** 2.3) + 0.12 * gone,
            sway=sway + (hop.sway - sway) * u,
            height=drop * (1 - u) + 4 * hop.peak * u * (1 - u),
            axis=hop.axis,
            angle=hop.degrees * (turned - 1),
            base=hop.landing,
        )


def throws(rng: random.Random, count: int, previous: Sequence[Throw] = ()) -> tuple[Throw, ...]:
    """A throw for each of `count` dice. They settle one after another, and none repeats a previous tumble."""
    gap = (1 - _FIRST_SETTLES) / max(count - 1, 2)
    times = [1 - gap * place for place in range(count)]
    rng.shuffle(times)
    made: list[Throw] = []
    for settles in times:
        # There are only a few hundred tumbles, so look back no further than leaves plenty to choose from.
        seen = {_tumble(other) for other in [*previous, *made][-60:]}
        throw = _throw(rng, settles)
        while _tumble(throw) in seen:
            throw = _throw(rng, settles)
        made.append(throw)
    return tuple(made)


def _tumble(throw: Throw) -> tuple[tuple[int, int], ...]:
    return tuple((hop.axis, hop.degrees) for hop in throw.hops)


def _throw(rng: random.Random, settles: float) -> Throw:
    side = rng.choice((-1, 1)) * rng.uniform(0.4, 1)
    lift = rng.uniform(0.85, 1.15)
    # Last hop first: (end, axes, whole turns of the body, peak, sway).
    plan = (
        (0.84, EDGE_AXES, 1, 0.05, 0.0),
        (0.62, EDGE_AXES + CORNER_AXES, 1, 0.16, side * rng.uniform(-0.12, 0.12)),
        (0.46, CORNER_AXES, rng.choice((1, 2)), 0.4, side * rng.uniform(-0.15, 0.25)),
        (0.25, CORNER_AXES, 2, 0.6, side * 0.4),
    )
    hops: list[Hop] = []
    landing = UPRIGHT
    for end, axes, turns, peak, sway in plan:
        axis = rng.choice(axes)
        sign = rng.choice((-1, 1))
        # A bounce deflects the spin but never reverses it.
        if hops and sign * hops[0].degrees * dot(AXES[axis], AXES[hops[0].axis]) < 0:
            sign = -sign
        degrees = sign * turns * period(axis)
        hops.insert(0, Hop(settles * (end + rng.uniform(-0.02, 0.02)), axis, degrees, landing, peak * lift, sway))
        landing = compose(rotation(AXES[axis], -degrees), landing)
    return Throw(tuple(hops), teeter=rng.uniform(0.3, 0.7), rock=rng.uniform(6, 10), settles=settles)
