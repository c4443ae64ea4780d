"""Each seat's chance to win, from many futures of what the room can see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from game.rules import LcrState, State

from .lama_futures import Futures
from .results import Results

Odds = tuple[float, ...]
GLIMPSE = 3000
"""LCR games for a first figure, which also tells how many more are needed."""
SURE = 3.8 / 0.01
"""Standard errors to the point: a seat is out by more than a point about once in 7,000 times."""
LAMA_BATCHES = (400, 2600)
# The last few games take as long as all the rest, and end much as those just before them did.
_STRAGGLERS, _JUST_BEFORE = 0.04, 0.25
_MOST_POT_LAPS = 600


@dataclass(frozen=True)
class Forecast:
    odds: Odds
    rolls: float
    """The mean number of rolls still to come."""


def forecasts(view: State, seed: int = 0, rough: bool = False) -> Iterator[Forecast | None]:
    """Better and better forecasts; if `rough`, only the first. None is a pause, for the caller's other work."""
    seats = len(view.chips if isinstance(view, LcrState) else view.scores)
    if view.winners:
        yield Forecast(tuple((seat in view.winners) / len(view.winners) for seat in range(seats)), 0)
        return
    results, rng = Results([0.0] * seats), Random(seed)
    for stage in range(1 if rough else 2):
        if isinstance(view, LcrState):
            spread = max(won / results.games * (1 - won / results.games) for won in results.wins) if stage else 0
            yield from _lcr_futures(view, max(GLIMPSE, round(spread * SURE**2) - results.games), rng, results)
        else:
            futures = Futures(view)
            for game in range(LAMA_BATCHES[stage]):
                results.add(*futures.game(rng.random))
                if game % 20 == 19:
                    yield None
        # A seat that won no future may still win the game, so it never reads zero.
        shares = tuple((won + 0.25) / (results.games + 0.25 * seats) for won in results.wins)
        yield Forecast(shares, results.rolls / results.games)


def _lcr_futures(view: LcrState, games: int, rng: Random, results: Results) -> Iterator[None]:
    from .lcr_batch import Batch  # numpy is slow to load, and the first frame shouldn't wait for it

    batch = Batch.seeded(view, games, rng.getrandbits(64))
    earlier = list(batch.results.wins)
    for lap, _ in enumerate(batch.play()):
        if batch.live > games * _JUST_BEFORE:
            earlier = list(batch.results.wins)
        if batch.live <= games * _STRAGGLERS or (view.wild == "pot" and lap > _MOST_POT_LAPS):
            break
        yield None
    batch.share_out([now - then + 1 for now, then in zip(batch.results.wins, earlier, strict=True)])
    results.merge(batch.results)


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
