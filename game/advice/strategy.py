"""How computers play a game. The methods here need only the rules; a game overrides those that it can do better."""

import zlib
from collections.abc import Iterator
from random import Random
from typing import Any, Generic, TypeVar

from game.rules import RULE_SETS, Choose
from game.rules.core import Position
from game.rules.views import View

from .hints import Why
from .playouts import play_game
from .results import WinCounts

P = TypeVar("P", bound=Position)

FIRST_FUTURES = 400
"""Games for a first forecast."""
MORE_FUTURES = 2600
EXPERT_FUTURES = 200
"""Games in which the expert tries each move."""
_GAMES_PER_PAUSE = 20


class Strategy(Generic[P]):
    """Plays on from a view as if it were the position, so a game with hidden cards needs a Strategy that guesses them.

    The methods that play many games add them to `results`, and yield whenever the caller may pause.
    """

    def easy_move(self, view: View[P], moves: tuple[str, ...], rng: Random) -> str:
        return rng.choice(moves)

    def steady_move(self, view: View[P], moves: tuple[str, ...]) -> str:
        """Wins at once if it can, and doesn't lose at once unless it must."""
        rules = RULE_SETS[view.game]
        safe = []
        for move in moves:
            after, _ = rules.apply(view.state, move)
            if view.state.turn in after.winners:
                return move
            if not after.winners:
                safe.append(move)
        if not safe:
            return moves[0]
        # The position picks, since always making the first move could keep a game from ending.
        return safe[zlib.crc32(repr(view.state).encode()) % len(safe)]

    def expert_move(self, view: View[P], moves: tuple[str, ...], seed: int) -> str:
        if len(moves) == 1:
            return moves[0]
        return self.search(view, moves, seed)

    def search(self, view: View[P], moves: tuple[str, ...], seed: int) -> str:
        """The expert's choice between two moves or more: the one that wins the most futures."""
        wins = {}
        for move in moves:
            after, _ = RULE_SETS[view.game].apply(view.state, move)
            results = WinCounts.empty(view.state.seats)
            for future in range(EXPERT_FUTURES):
                # Every move meets the same luck, so that a difference is the move's own.
                results.add(*self._play_steadily(View(view.game, after), Random(seed + future)))
            wins[move] = results.wins[view.state.turn]
        return max(moves, key=lambda move: wins[move])

    def why(self, view: View[P], moves: tuple[str, ...], move: str) -> Why:
        """The coach's reason for the expert's `move`."""
        return Why.BEST_CHANCE

    def glimpse(self, view: View[P], rng: Random, results: WinCounts) -> Iterator[None]:
        """Plays enough futures for a first forecast."""
        return self._with_few_pauses(view, FIRST_FUTURES, rng, results)

    def refine(self, view: View[P], rng: Random, results: WinCounts) -> Iterator[None]:
        """After a glimpse, plays enough for the final one."""
        return self._with_few_pauses(view, MORE_FUTURES, rng, results)

    def steady_games(self, view: View[P], games: int, rng: Random, results: WinCounts) -> Iterator[None]:
        """Plays this many games between steady players."""
        for _ in range(games):
            results.add(*self._play_steadily(view, rng))
            yield

    def has_choices(self, view: View[P]) -> bool:
        """False if the game is all luck, so that every level plays alike."""
        return True

    def may_never_end(self, view: View[P]) -> bool:
        """Whether the game needs the limit on laps."""
        return True

    def _play_steadily(self, view: View[P], rng: Random) -> tuple[tuple[int, ...], int]:
        def choose(seen: View[Any], prompt: Choose) -> str:
            return self.steady_move(seen, prompt.moves)

        return play_game(view.game, view.state, choose, rng, limited=self.may_never_end(view))

    def _with_few_pauses(self, view: View[P], games: int, rng: Random, results: WinCounts) -> Iterator[None]:
        for played, _ in enumerate(self.steady_games(view, games, rng, results), start=1):
            if played % _GAMES_PER_PAUSE == 0:
                yield
