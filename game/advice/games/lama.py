"""What computers do alike in both games of Lama Dice."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random

from game.rules import RULE_SETS, Choose
from game.rules.cards import DONE_MOVE, L
from game.rules.moves import Move, Verb
from game.rules.views import View

from ..hints import COACH_SEED
from ..results import WinCounts
from ..strategy import Strategy
from .lama_futures import Futures
from .lama_race import Runner, race

Plan = Sequence[str]
"""The next moves of the player on turn."""

_EASY_STOPS_EARLY = 0.5
_STOPS = (Verb.PASS, Verb.DONE)


class LamaStrategy(Strategy[L], ABC):
    most_futures: int
    """How often the expert may try each plan."""

    @abstractmethod
    def futures(self, view: View[L], plan: Plan = ()) -> Futures:
        """The futures in which the player on turn first follows `plan`."""

    @abstractmethod
    def plans(self, view: View[L], moves: tuple[str, ...]) -> list[Plan]:
        """The plans that the expert weighs."""

    def easy_move(self, view: View[L], moves: tuple[str, ...], rng: Random) -> str:
        """Plays as a young child does: any card that fits, often stopping early."""
        if DONE_MOVE in moves and rng.random() < _EASY_STOPS_EARLY:
            return DONE_MOVE
        card_moves = [move for move in moves if move not in _STOPS]
        return rng.choice(card_moves or moves)

    def search(self, view: View[L], moves: tuple[str, ...], seed: int) -> str:
        steady = self.steady_move(view, moves)
        plans = self.plans(view, moves)
        steady_plans = [plan for plan in plans if plan[0] == steady]
        other_plans = [plan for plan in plans if plan[0] != steady]
        if not other_plans:
            return steady
        # The steady plans run first, and so win a dead heat.
        runners = [Runner(plan[0], self.futures(view, plan)) for plan in steady_plans + other_plans]
        return race(runners, view.state.turn, self.most_futures, seed)

    def will_advise_another(self, view: View[L], discard: str) -> bool:
        """Whether the coach's next hint in this turn is a discard too. `discard` must not be the last card."""
        rules = RULE_SETS[view.game]
        after, _ = rules.apply(view.state, discard)
        if not after.faces:
            return False
        prompt = rules.prompt(after)
        assert isinstance(prompt, Choose)
        move = self.expert_move(View(view.game, after), prompt.moves, COACH_SEED)
        return Move.parse(move).verb == Verb.DISCARD

    def steady_games(self, view: View[L], games: int, rng: Random, results: WinCounts) -> Iterator[None]:
        futures = self.futures(view)
        for _ in range(games):
            results.add(*futures.game(rng.random))
            yield
