"""Each seat's chance to win, from many futures of what the room can see."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from game.rules.core import Position
from game.rules.views import View

from .games.registry import strategy_for
from .results import WinCounts

Odds = tuple[float, ...]
# A seat that won no future may still win the game, so each is given part of a win and never reads zero.
_HEAD_START = 0.25


@dataclass(frozen=True)
class Forecast:
    odds: Odds
    rolls: float
    """The mean number of rolls still to come."""


def forecasts(view: View[Any], seed: int = 0) -> Iterator[Forecast | None]:
    """Better and better forecasts. None is a pause, for the caller's other work."""
    position: Position = view.state
    results = WinCounts.empty(position.seats)
    if position.winners:
        results.add(position.winners, rolls=0)
        yield Forecast(tuple(results.wins), rolls=0)
        return
    strategy = strategy_for(view.game)
    rng = Random(seed)
    yield from strategy.glimpse(view, rng, results)
    yield _forecast(results)
    yield from strategy.refine(view, rng, results)
    yield _forecast(results)


def _forecast(results: WinCounts) -> Forecast:
    all_wins = results.games + _HEAD_START * len(results.wins)
    shares = tuple((won + _HEAD_START) / all_wins for won in results.wins)
    return Forecast(shares, results.rolls / results.games)


def odds(view: View[Any], seed: int = 0) -> Odds:
    found = [forecast for forecast in forecasts(view, seed) if forecast]
    return found[-1].odds
