"""Each seat's chance to win, from many futures of what the room can see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from game.rules import LcrState, State

from .lama_futures import Futures

Odds = tuple[float, ...]
# Games in each batch. 60,000 put a chance of one in two within 1 point 999,999 times in a million.
LCR_BATCHES = (10_000, 50_000)
LAMA_BATCHES = (500, 2500)
# For a chart or an estimate of length, where many positions matter more than the last point.
LCR_ROUGH, LAMA_ROUGH = (4000,), (500,)


@dataclass(frozen=True)
class Forecast:
    odds: Odds
    rolls: float
    """The mean number of rolls still to come."""


def forecasts(view: State, seed: int = 0, rough: bool = False) -> Iterator[Forecast | None]:
    """Better and better forecasts. None is a pause, at which the caller may turn to other work."""
    seats = len(view.chips if isinstance(view, LcrState) else view.scores)
    if view.winners:
        yield Forecast(tuple((seat in view.winners) / len(view.winners) for seat in range(seats)), 0)
        return
    wins, rolls, games = [0.0] * seats, 0, 0
    rng = Random(seed)
    for count in _batches(view, rough):
        if isinstance(view, LcrState):
            import numpy as np  # late: the first frame shouldn't wait for it

            from .lcr_batch import Batch

            batch = Batch(view, count, np.random.default_rng(rng.getrandbits(64)))
            yield from batch.play()
            wins = [old + new for old, new in zip(wins, batch.totals.wins, strict=True)]
            rolls += batch.totals.rolls
        else:
            futures = Futures(view)
            for game in range(count):
                winners, more = futures.game(rng.random)
                rolls += more
                for seat in winners:
                    wins[seat] += 1 / len(winners)
                if game % 20 == 19:
                    yield None
        games += count
        # A seat that won no future may still win the game, so it never reads zero.
        yield Forecast(tuple((won + 0.25) / (games + 0.25 * seats) for won in wins), rolls / games)


def _batches(view: State, rough: bool) -> tuple[int, ...]:
    if isinstance(view, LcrState):
        return LCR_ROUGH if rough else LCR_BATCHES
    return LAMA_ROUGH if rough else LAMA_BATCHES


def odds(view: State, seed: int = 0) -> Odds:
    *_, last = (forecast for forecast in forecasts(view, seed) if forecast)
    return last.odds


def history(views: Sequence[State]) -> Iterator[tuple[Odds, ...] | None]:
    """The odds in each of these positions, giving the latest stretch worked out so far."""
    found: list[Odds] = []
    # From the end, where the drama is and the futures are short.
    for view in reversed(views):
        for forecast in forecasts(view, rough=True):
            if forecast:
                found.insert(0, forecast.odds)
            yield None
        if len(found) % 8 == 0 or len(found) == len(views):
            yield tuple(found)
