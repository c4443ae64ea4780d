"""One die's way across the table, in die sizes, as t runs from 0 to 1.

A die leaps, hops twice, tips over an edge and skids to a stop. Its speed and direction over the ground change only
when it touches something, so its path is a few straight steps.
"""

import math
from bisect import bisect
from dataclasses import dataclass, replace
from itertools import pairwise

from .walls import Rim, Wall, dot

LEAP, HOP, SMALL_HOP, TIP, SKID = range(5)

# The t between which a die that started small grows. It first gets clear of its neighbours.
_GROWS = 0.07
_GROWN = 0.3
CLEARLY_HIGH = 0.6
"""A die flies over the pot only at this height or more, and bounces off it only below."""
_TOUCHING = 1e-6  # so that rounding doesn't turn a touch into an overlap


@dataclass(frozen=True)
class Path:
    times: tuple[float, ...]
    places: tuple[complex, ...]
    """Where the die is at each of `times`."""
    stages: tuple[float, ...]
    """The t at which the leap starts, and at which each stage ends."""
    peaks: tuple[float, ...]
    """The greatest height in each stage."""
    rebound: float | None = None
    """The t at which it bounces off a wall."""

    def place(self, t: float) -> complex:
        after = bisect(self.times, t)
        if after == len(self.times):
            return self.places[-1]
        share = (t - self.times[after - 1]) / (self.times[after] - self.times[after - 1])
        return self.places[after - 1] + share * (self.places[after] - self.places[after - 1])

    def stage(self, t: float) -> tuple[int, float]:
        """The stage at `t`, and the share of it that is done."""
        if t >= self.stages[-1]:
            return SKID, 1.0
        stage = bisect(self.stages, t) - 1
        return stage, (t - self.stages[stage]) / (self.stages[stage + 1] - self.stages[stage])

    def height(self, t: float) -> float:
        stage, done = self.stage(t)
        return 4 * self.peaks[stage] * done * (1 - done)

    def nudged(self, at: float, by: complex) -> "Path":
        """Moved `by` at the moment `at`, and less and less before and after. A rebound stays where it is."""
        since = 0.0
        until = self.stages[SKID]
        if self.rebound is not None and self.rebound < at:
            since = self.rebound
        elif self.rebound is not None:
            until = self.rebound
        times = sorted({*self.times, at})
        places = []
        for t in times:
            place = self.place(t)
            if since < t <= at:
                place += by * (t - since) / (at - since)
            elif at < t < until:
                place += by * (until - t) / (until - at)
            places.append(place)
        return replace(self, times=tuple(times), places=tuple(places))

    def clears(self, wall: Wall) -> bool:
        """Whether it keeps out of the wall, or is high above it."""
        if isinstance(wall, Rim):
            # A straight step between two places on the felt stays on the felt.
            steps = zip(self.times[1:], self.places[1:], strict=True)
            return not any(wall.stops(place) for t, place in steps if t != self.rebound)
        for (begins, ends), (start, end) in zip(pairwise(self.times), pairwise(self.places), strict=True):
            stretch = wall.crossing(start, end - start)
            if stretch is None or stretch[0] > 1 - _TOUCHING or stretch[1] < _TOUCHING:
                continue
            enters = begins + max(stretch[0], 0) * (ends - begins)
            leaves = begins + min(stretch[1], 1) * (ends - begins)
            starts_on_it = enters == 0
            if leaves > self.stages[HOP] or self.height(leaves) < CLEARLY_HIGH:
                return False
            if self.height(enters) < CLEARLY_HIGH and not starts_on_it:
                return False
        return True


def grown(start: float, t: float) -> float:
    """What starts as `start` and grows with the die to 1."""
    if t >= _GROWN:
        return 1.0
    return start + (1 - start) * max(0.0, t - _GROWS) / (_GROWN - _GROWS)


def keep_apart(one: Path, other: Path, distance: float, start_scale: float) -> bool:
    """Whether the two are always `distance` apart, or as much less as they are smaller."""
    gap = one.places[0] - other.places[0]
    least = distance * start_scale
    for t in sorted({*one.times[1:], *other.times[1:], _GROWS, _GROWN}):
        next_gap = one.place(t) - other.place(t)
        next_least = distance * grown(start_scale, t)
        if abs(next_gap) < next_least - _TOUCHING:
            return False
        # Between two moments both change evenly, so gap² - least² is a parabola. Look at its lowest point.
        drift = next_gap - gap
        growth = next_least - least
        curve = dot(drift, drift) - growth * growth
        if curve > 0:
            lowest = (least * growth - dot(gap, drift)) / curve
            if 0 < lowest < 1 and abs(gap + lowest * drift) < least + lowest * growth - _TOUCHING:
                return False
        gap = next_gap
        least = next_least
    return True


def angle_between(a: complex, b: complex) -> float:
    """In degrees, from 0 to 180."""
    return abs(math.degrees(math.atan2(a.real * b.imag - a.imag * b.real, dot(a, b))))
