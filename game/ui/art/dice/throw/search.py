"""Finds paths that take the dice from their starts to their rests without passing through anything.

Paths are tried for one die after another until all miss each other, and then two dice are made to knock.
"""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

from .ground import RADIUS
from .paths import HOP, SKID, TIP, Path, angle_between, grown, keep_apart
from .routes import PathMaker
from .walls import Wall, dot, unit

_SETTLING_GAP = 0.08  # t between one die's settling and the next
# Degrees by which a landing may turn a die. A slow one goes where its corner kicks it.
_MOST_SWERVE = 42
_MOST_SLOW_SWERVE = 70
_SLOW = 4.0  # die sizes in the time of a throw
_MOST_SPEEDING = 1.15  # on landing, as spin turns into speed

_ROUNDS = 12
_TRIES_A_DIE = 4
# In die sizes, how far dice may fan out from the hand: at first, and in the last round.
_LEAST_FAN = 0.45
_MOST_FAN = 1.3

_KNOCK_TRIES = 8
_WIDEST_KNOCK = 1.2  # the largest gap between two dice that is closed to make them knock
_KNOCK_ALONE = 0.07  # t between a knock and a rebound

_LOB_LIFT = 1.4
_LOB_LANDS = 0.4
_LOB_STEPS = 40


class Plan(NamedTuple):
    paths: list[Path]
    knock: float | None = None
    """The t at which two dice hit each other."""


class Search:
    def __init__(
        self, rng: Random, starts: Sequence[complex], rests: Sequence[complex], walls: Sequence[Wall], scale: float
    ) -> None:
        """`scale` is the dice's size at the start."""
        self._rng = rng
        self._starts = starts
        self._rests = rests
        self._walls = walls
        # Dice that wait closer than their size allows are taken to be that much smaller.
        self._scale = min([scale, *(abs(a - b) / (2 * RADIUS) for a, b in combinations(starts, 2))])
        self._routes = []
        for start, rest, behind in zip(starts, rests, _places_in_the_pack(starts, rests), strict=True):
            # The die in front settles first, so that no other runs it down.
            settles = 1 - _SETTLING_GAP * (len(starts) - 1 - behind)
            self._routes.append(PathMaker(rng, start, rest, walls, settles, behind))

    def plan(self) -> Plan:
        for attempt in range(_ROUNDS):
            paths = self._try_all(need=attempt / _ROUNDS)
            if paths is not None:
                return self._with_knock(paths)
        return Plan(self._lobs())

    def _try_all(self, need: float) -> list[Path] | None:
        count = len(self._routes)
        found: dict[int, Path] = {}
        for die in self._rng.sample(range(count), count):
            path = self._try_one(die, list(found.values()), need)
            if path is None:
                return None
            found[die] = path
        return [found[die] for die in range(count)]

    def _try_one(self, die: int, others: Sequence[Path], need: float) -> Path | None:
        outwards = self._starts[die] - sum(self._starts) / len(self._starts)
        # The dice at the ends fan out by a full share, and one in the middle hardly at all.
        outwards /= max(abs(outwards), self._scale * RADIUS, 0.01)
        widest = _LEAST_FAN + need * (_MOST_FAN - _LEAST_FAN)
        for _ in range(_TRIES_A_DIE):
            path = self._routes[die].propose(outwards * widest * self._rng.uniform(need / 2, 1), need)
            if path and self._is_free(path, others):
                return path
        return None

    def _is_free(self, path: Path, others: Sequence[Path]) -> bool:
        if not all(path.clears(wall) for wall in self._walls):
            return False
        return _lands_naturally(path) and all(keep_apart(path, other, 2 * RADIUS, self._scale) for other in others)

    def _with_knock(self, paths: list[Path]) -> Plan:
        """Draws two dice together until they touch. That bends both paths equally and oppositely, as a knock does."""
        if len(paths) < 2:
            return Plan(paths)
        for _ in range(_KNOCK_TRIES):
            left = self._rng.randrange(len(paths) - 1)
            one, other = paths[left : left + 2]
            bystanders = paths[:left] + paths[left + 2 :]
            t = self._rng.uniform(max(one.stages[HOP], other.stages[HOP]), min(one.stages[TIP], other.stages[TIP]))
            between = other.place(t) - one.place(t)
            gap = abs(between) - 2 * RADIUS * grown(self._scale, t)
            rebounds = [path.rebound for path in (one, other) if path.rebound is not None]
            if gap > _WIDEST_KNOCK or any(abs(rebound - t) < _KNOCK_ALONE for rebound in rebounds):
                continue
            one = one.nudged(t, unit(between) * gap / 2)
            other = other.nudged(t, -unit(between) * gap / 2)
            if self._is_free(one, [other, *bystanders]) and self._is_free(other, bystanders):
                return Plan([*paths[:left], one, other, *paths[left + 2 :]], t)
        return Plan(paths)

    def _lobs(self) -> list[Path]:
        """The last resort, which can't fail: the dice are lobbed over everything together, making way as they fly."""
        times = tuple(_LOB_LANDS * step / _LOB_STEPS for step in range(_LOB_STEPS + 1))
        moments = []
        for t in times:
            # Slow at both ends, so that the dice are high for nearly all of the way.
            share = (1 - math.cos(math.pi * t / _LOB_LANDS)) / 2
            places = [start + share * (rest - start) for start, rest in zip(self._starts, self._rests, strict=True)]
            moments.append(_spread(places, 2 * RADIUS * grown(self._scale, t)))
        paths = []
        for die, routes in enumerate(self._routes):
            stages, peaks = routes.timing(_LOB_LIFT)
            settles = stages[-1]
            squeeze = (settles - _LOB_LANDS) / (settles - stages[HOP])
            later = [settles - (settles - ends) * squeeze for ends in stages[HOP + 1 :]]
            paths.append(Path(times, tuple(places[die] for places in moments), (0.0, _LOB_LANDS, *later), peaks))
        return paths


def _places_in_the_pack(starts: Sequence[complex], rests: Sequence[complex]) -> list[int]:
    """For each die, how many are ahead of it as they set off."""
    heading = sum(rests) - sum(starts)
    ahead = [dot(start + rest, heading) for start, rest in zip(starts, rests, strict=True)]
    front_first = sorted(range(len(starts)), key=lambda die: -ahead[die])
    return [front_first.index(die) for die in range(len(starts))]


def _lands_naturally(path: Path) -> bool:
    """Whether no landing turns the die or speeds it up so much that it would seem steered."""
    steps = zip(pairwise(path.times), pairwise(path.places), strict=True)
    velocities = [(end - start) / (ends - begins) for (begins, ends), (start, end) in steps]
    for t, (before, after) in zip(path.times[1:], pairwise(velocities), strict=False):
        if t not in path.stages[:SKID]:
            continue
        most = _MOST_SLOW_SWERVE if abs(after) < _SLOW else _MOST_SWERVE
        if abs(after) > abs(before) * _MOST_SPEEDING or angle_between(before, after) > most:
            return False
    return True


def _spread(places: list[complex], distance: float) -> list[complex]:
    """The places moved out from their middle until no two are nearer than `distance`."""
    nearest = min((abs(a - b) for a, b in combinations(places, 2)), default=distance)
    if nearest >= distance or nearest == 0:
        return places
    centre = sum(places) / len(places)
    return [centre + (place - centre) * distance / nearest for place in places]
