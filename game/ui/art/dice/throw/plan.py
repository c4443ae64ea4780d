"""Plans a throw of dice, in screen pixels and without pygame.

A throw is cosmetic: it is planned without knowing the faces, and any face can be the one that ends on top.

    ground = Ground(
        felt=FeltOval((960, 540), (660, 390)), pot=FeltOval((960, 480), (135, 75)), blocks=(),
        rest=Area(600, 570, 720, 220), die_size=150, squash=0.6,
    )
    art = DiceArt(ground.die_size)                      # from .dice; step through art.prepare() when idle
    art.draw_waiting(frame, spot, marks, 75, phase)     # for each of `spots`, until the press
    throw = plan_throw(seed, spots, ground, start_scale=75 / 150)
    art.draw_throw(frame, throw, t, [(marks, side), ...])
    art.draw_lying(frame, throw.resting[0], marks, side)  # or placed(count, ground, seed)[0]

Every spot is a point of the table, under the middle of a die. Dice are numbered as they lie, from left to right.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations
from random import Random
from typing import NamedTuple

from game.ui.art.dice.space import WIDTH, extent, rotation
from game.ui.art.dice.spins import AXES, Spin, tumble

from .ground import Ground, Point, Rest, placed, walls_around
from .paths import HOP, LEAP, SKID, TIP, Path, grown
from .search import Search

_LANDING_LOUDNESS = (1.0, 0.6, 0.35, 0.25)
_REBOUND_LOUDNESS = 0.8
_KNOCK_LOUDNESS = 0.7
_MOST_PROPPED = 0.2  # die sizes, by which standing on a corner lifts a die's middle
_LEAP_HEAD_START = 1 / 6  # of its spin, since a waiting die is already up on a corner


class DiePose(NamedTuple):
    ground: Point
    height: float
    """Pixels by which its middle is higher than if it lay flat."""
    spin: Spin
    scale: float
    calm: float
    """Goes from 0 to 1 as the die tips on to its last face."""
    settled: bool


@dataclass(frozen=True)
class _Flight:
    path: Path
    spins: tuple[Spin, ...]
    teeter: float  # how much the die lingers on its edge as it tips, from 0 to 1

    def spin(self, stage: int, done: float) -> Spin:
        axis, degrees, base = self.spins[stage]
        if stage == SKID:
            return Spin(axis, degrees * (1 - (1 - done) ** 2), base)
        if stage == TIP:
            done += self.teeter * math.sin(math.tau * done) / math.tau
        elif stage == LEAP:
            done = _LEAP_HEAD_START + (1 - _LEAP_HEAD_START) * done
        return Spin(axis, degrees * (1 - done), base)


@dataclass(frozen=True)
class ThrowPlan:
    resting: tuple[Rest, ...]
    knocks: tuple[tuple[float, float], ...]
    """The t and the loudness, up to 1, of each contact, in order."""
    _ground: Ground
    _start_scale: float
    _flights: tuple[_Flight, ...]

    def at(self, t: float) -> tuple[DiePose, ...]:
        """Each die, as t runs from 0 to 1."""
        return tuple(self._pose(die, max(t, 0.0)) for die in range(len(self.resting)))

    def _pose(self, die: int, t: float) -> DiePose:
        flight = self._flights[die]
        path = flight.path
        stage, done = path.stage(t)
        spin = flight.spin(stage, done)
        if t >= path.stages[-1]:
            return DiePose(self.resting[die].spot, 0.0, spin, scale=1.0, calm=1.0, settled=True)
        scale = grown(self._start_scale, t)
        height = path.height(t)
        if height < _MOST_PROPPED:
            # A die that is up on an edge or a corner stands taller.
            standing = extent(rotation(AXES[spin.axis], spin.degrees), 2)
            height = max(height, (standing - 1) * WIDTH / 2 * scale)
        height *= self._ground.die_size
        calm = min(1.0, max(0.0, stage + done - TIP))
        return DiePose(self._ground.to_screen(path.place(t)), height, spin, scale, calm, settled=False)


def plan_throw(seed: int, starts: Sequence[Point], ground: Ground, start_scale: float = 1.0) -> ThrowPlan:
    """A die for each of `starts`, which grows from `start_scale` of its size as it leaps.

    The dice share out the starts so that their paths don't cross: the first die needn't leave from the first start.
    """
    resting = placed(len(starts), ground, seed)
    rests = [ground.to_plane(rest.spot) for rest in resting]
    origins = _shared_out([ground.to_plane(start) for start in starts], rests)
    rng = Random(f"throw {seed}")
    paths, knock = Search(rng, origins, rests, walls_around(ground, resting), start_scale).plan()

    flights = []
    knocks = []
    for path, rest in zip(paths, resting, strict=True):
        headings = [path.place(ends) - path.place(begins) for begins, ends in pairwise(path.stages[: SKID + 1])]
        flights.append(_Flight(path, tumble(rng, headings, rest.turn), teeter=rng.uniform(0.3, 0.75)))
        knocks += list(zip(path.stages[HOP : SKID + 1], _LANDING_LOUDNESS, strict=True))
        if path.rebound is not None:
            knocks.append((path.rebound, _REBOUND_LOUDNESS))
    if knock is not None:
        knocks.append((knock, _KNOCK_LOUDNESS))
    return ThrowPlan(resting, tuple(sorted(knocks)), ground, start_scale, tuple(flights))


def _shared_out(starts: Sequence[complex], rests: Sequence[complex]) -> tuple[complex, ...]:
    """The start for each rest. With the least sum of squared distances, no two dice head through each other."""

    def effort(order: tuple[complex, ...]) -> float:
        return sum(abs(rest - start) ** 2 for start, rest in zip(order, rests, strict=True))

    return min(permutations(starts), key=effort)
