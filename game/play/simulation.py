"""Many games between computer players, counted and then forgotten."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.advice.bots import STEADY, bot_move
from game.advice.games.registry import strategy_for
from game.advice.playouts import play_game
from game.advice.results import WinCounts
from game.rules import RULE_SETS, Choose
from game.rules.core import Position
from game.rules.views import View, view_of

_BOT_SEED_BITS = 32


@dataclass(frozen=True)
class Simulation:
    game: str
    seats: int
    options: Mapping[str, str] = field(default_factory=dict)
    stakes: Sequence[int] | None = None
    bots: Sequence[str] = ()
    """A level for each seat, and the first player rotates. Without them, all are steady and seat 0 starts."""

    def start(self, first: int = 0) -> Position:
        state: Position = RULE_SETS[self.game].start(self.seats, first, self.options, self.stakes)
        return state

    def run(self, games: int, seed: int) -> Iterator[WinCounts]:
        """Gives the running totals now and then, and last of all the final ones."""
        results = WinCounts.empty(self.seats)
        rng = Random(seed)
        starters = self.seats if self.bots else 1
        for first in range(starters):
            games_started = len(range(first, games, starters))
            for _ in self._play(self.start(first), games_started, rng, results):
                yield results

    def _play(self, start: Position, games: int, rng: Random, results: WinCounts) -> Iterator[None]:
        strategy = strategy_for(self.game)
        view = view_of(self.game, start)
        if all(level == STEADY for level in self.bots) or not strategy.has_choices(view):
            yield from strategy.steady_games(view, games, rng, results)
            return

        def choose(seen: View[Any], prompt: Choose) -> str:
            return bot_move(self.bots[prompt.seat], seen, prompt.moves, rng.getrandbits(_BOT_SEED_BITS))

        for _ in range(games):
            results.add(*play_game(self.game, start, choose, rng, limited=strategy.may_never_end(view)))
            yield
