"""The Lama Dice expert's search: each plan is tried in the same futures, until one is clearly best."""

import math
from dataclasses import dataclass, field
from random import Random

from game.rules.cards import leaders

from .lama_futures import Futures

HEAT = 60
"""The futures that each runner meets before the stragglers are dropped."""
CLEARLY = 2.5
"""In standard errors."""
# A round adds about this many points to the highest score, and a lead of SPREAD is worth e to 1 over it.
ROUND_POINTS = 13
SPREAD = 6.5
_FEWEST_ROUNDS_LEFT = 0.5


@dataclass
class Runner:
    """One plan in the race."""

    first_move: str
    futures: Futures
    chances: list[float] = field(default_factory=list)
    """The chance to win that each future so far has left."""


def race(runners: list[Runner], seat: int, most_futures: int, seed: int) -> str:
    """The first move of the plan that is best for `seat`. Of equals, the earlier runner wins."""
    rng = Random()
    best = runners[0]
    for start in range(0, most_futures, HEAT):
        for runner in runners:
            for future in range(start, start + HEAT):
                # Every plan meets the same luck, so that a difference is the plan's own.
                rng.seed(seed + future)
                sheet = runner.futures.this_round(rng.random)
                runner.chances.append(_win_chance(sheet.scores, seat, runner.futures.limit))
        best = max(runners, key=lambda runner: sum(runner.chances))
        runners = [runner for runner in runners if not _clearly_behind(runner, best)]
        if all(runner.first_move == best.first_move for runner in runners):
            break
    return best.first_move


def _clearly_behind(runner: Runner, best: Runner) -> bool:
    gaps = [theirs - ours for ours, theirs in zip(runner.chances, best.chances, strict=True)]
    return sum(gaps) > CLEARLY * math.sqrt(sum(gap * gap for gap in gaps))


def _win_chance(scores: list[int], seat: int, limit: int) -> float:
    """An estimate from the scores between rounds; it is less noisy than playing on."""
    if max(scores) >= limit:
        winners = leaders(scores)
        return 1 / len(winners) if seat in winners else 0.0
    rounds_left = _FEWEST_ROUNDS_LEFT + (limit - max(scores)) / ROUND_POINTS
    spread = SPREAD * math.sqrt(rounds_left)
    return 1 / sum(math.exp((scores[seat] - score) / spread) for score in scores)
