"""Makes up paths for one die, from its start to its rest, with no regard for the other dice.

A die goes straight or by way of one rebound, which is found by looking outwards from its rest for a wall that mirrors
its start.
"""

import cmath
import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random

from .paths import CLEARLY_HIGH, HOP, LEAP, TIP, Path, angle_between
from .walls import Wall, dot, unit

# For the leap, the hop, the small hop, the tip and the skid.
_DURATIONS = (0.35, 0.19, 0.13, 0.2, 0.13)
_SPEEDS = (1.0, 0.66, 0.46, 0.27, 0.07)
_PEAKS = (2.0, 0.62, 0.28, 0.0, 0.035)
_HIGHEST = 2.8
_UNEVEN = 0.1  # the share by which a stage may be longer or shorter

# As shares of a die's whole way.
_USUAL_LEAP = (0.56, 0.7)
_SHORTEST_LEAP = 0.46
_LONGEST_LEAP = 0.92
_LEAD = 0.03  # by which a die outleaps the one behind it
_ASIDE = 0.13  # of the leap

_LOOKS = 20  # directions in which to look for a wall
_REBOUND_SPEED = 0.7  # the share that a die keeps
_LONGEST_REBOUND = 4.0
_SHORTEST_REBOUND = 0.3
_SHORTEST_STRAIGHT = 2.5  # a shorter throw looks like a drop
# A cube doesn't bounce as truly as a ball. In degrees:
_OFF_MIRROR = 28
_LEAST_REBOUND = 35


class PathMaker:
    def __init__(
        self, rng: Random, start: complex, rest: complex, walls: Sequence[Wall], settles: float, behind: int
    ) -> None:
        """The die `settles` at that t, and sets off `behind` so many others."""
        self._rng = rng
        self._start = start
        self._rest = rest
        self._walls = walls
        self._settles = settles
        self._behind = behind
        self._corners = self._find_corners()

    def timing(self, lift: float) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """A path's `stages` and `peaks`, with a leap `lift` times as high as usual."""
        stretches = [self._rng.uniform(1 - _UNEVEN, 1 + _UNEVEN) for _ in _DURATIONS]
        ends = list(accumulate(usual * stretch for usual, stretch in zip(_DURATIONS, stretches, strict=True)))
        stages = (0.0, *(self._settles * (end / ends[-1]) for end in ends))
        # What stays up longer goes higher.
        peaks = [peak * stretch**2 for peak, stretch in zip(_PEAKS, stretches, strict=True)]
        peaks[LEAP] = min(peaks[LEAP] * lift, _HIGHEST)
        return stages, tuple(peaks)

    def propose(self, fan: complex, need: float) -> Path | None:
        """A path whose first landing is moved by `fan`. As `need` goes to 1 it is likelier to be high and straight."""
        straight = 0.05 if abs(self._rest - self._start) < _SHORTEST_STRAIGHT else 0.25
        corner = None
        if self._corners and self._rng.random() > straight + need / 2:
            corner = self._rng.choice(self._corners)
        stages, peaks = self.timing(lift=1 + need / 2)
        shares = _shares(stages, self._leap_share(corner))
        if corner is None:
            places = tuple(self._start + share * (self._rest - self._start) for share in shares)
            path = Path(stages, places, stages, peaks)
        else:
            path = self._by_way_of(corner, shares, stages, peaks)
        if path.rebound is not None:
            lively = stages[HOP] / 2 < path.rebound < stages[TIP]
            if not lively or path.height(path.rebound) >= CLEARLY_HIGH:
                return None
            if path.rebound <= stages[HOP]:
                return path
        # A die swerves a little as it lands.
        leap = path.place(stages[HOP]) - self._start
        return path.nudged(stages[HOP], fan + 1j * leap * self._rng.uniform(-_ASIDE, _ASIDE))

    def _find_corners(self) -> list[complex]:
        """The places at which the die could bounce off a wall and reach its rest."""
        corners = []
        first = self._rng.random()
        for look in range(_LOOKS):
            back = cmath.rect(1, math.tau * (first + look) / _LOOKS)
            wall, distance = self._first_wall(back)
            if wall is None or distance < _SHORTEST_REBOUND:
                continue
            corner = self._rest + back * distance
            arriving = unit(corner - self._start)
            facing = wall.facing(corner)
            if dot(arriving, facing) >= 0 or abs(corner - self._start) < distance:
                continue
            mirrored = arriving - 2 * dot(arriving, facing) * facing
            if angle_between(mirrored, -back) < _OFF_MIRROR and angle_between(arriving, -back) > _LEAST_REBOUND:
                corners.append(corner)
        return corners

    def _first_wall(self, direction: complex) -> tuple[Wall | None, float]:
        nearest = None
        distance = _LONGEST_REBOUND
        for wall in self._walls:
            stretch = wall.crossing(self._rest, direction)
            if stretch and 0 < stretch[0] < distance:
                nearest = wall
                distance = stretch[0]
        return nearest, distance

    def _share_before(self, corner: complex) -> float:
        """The share of its way that the die has gone at its rebound. The way after counts for more, being slower."""
        before = abs(corner - self._start)
        return before / (before + abs(self._rest - corner) / _REBOUND_SPEED)

    def _leap_share(self, corner: complex | None) -> float:
        """How much of its way the die goes in its leap: short of its rebound, and far enough to clear the pot."""
        share = self._rng.uniform(*_USUAL_LEAP) - _LEAD * self._behind
        if corner is None:
            first_leg = self._rest - self._start
            first_share = 1.0
        else:
            first_leg = corner - self._start
            first_share = self._share_before(corner)
            share = max(_SHORTEST_LEAP, min(share, first_share * self._rng.uniform(0.85, 1)))
        for wall in self._walls:
            stretch = wall.crossing(self._start, first_leg)
            if stretch and 0 < stretch[1] < 1:
                share = max(share, first_share * stretch[1] * self._rng.uniform(1.08, 1.2))
        return min(share, _LONGEST_LEAP)

    def _by_way_of(
        self, corner: complex, shares: Sequence[float], stages: tuple[float, ...], peaks: tuple[float, ...]
    ) -> Path:
        turning = self._share_before(corner)
        places = {0.0: self._start}
        rebound = stages[-1]
        for (begins, ends), (earlier, share) in zip(pairwise(stages), pairwise(shares), strict=True):
            if earlier < turning <= share:
                rebound = begins + (ends - begins) * (turning - earlier) / (share - earlier)
            if share < turning:
                places[ends] = self._start + (corner - self._start) * share / turning
            else:
                places[ends] = corner + (self._rest - corner) * (share - turning) / (1 - turning)
        places[rebound] = corner
        times = tuple(sorted(places))
        return Path(times, tuple(places[t] for t in times), stages, peaks, rebound)


def _shares(stages: Sequence[float], leap: float) -> list[float]:
    """The share of its way that a die has gone at each of `stages`."""
    steps = [speed * (ends - begins) for speed, (begins, ends) in zip(_SPEEDS, pairwise(stages), strict=True)]
    after_leap = sum(steps[HOP:])
    return [0.0, leap, *(leap + (1 - leap) * gone / after_leap for gone in accumulate(steps[HOP:]))]
