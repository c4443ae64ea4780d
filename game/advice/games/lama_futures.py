"""Ways that a game of Lama Dice could go on from a view, if everyone played steadily."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.chance import Chance
from game.rules import Choose, RuleSet
from game.rules.cards import L, leaders
from game.rules.moves import Verb


@dataclass(slots=True)
class RunningTotals:
    """The running totals of one future."""

    scores: list[int]
    starter: int
    """The seat that starts the next round."""
    rolls: int = 0


class Futures(ABC):
    limit: int
    """The score that ends the game."""

    @abstractmethod
    def this_round(self, chance: Chance) -> RunningTotals:
        """Plays to the end of the round that is under way, if one is."""

    @abstractmethod
    def next_round(self, sheet: RunningTotals, chance: Chance) -> None:
        """Deals and plays a whole round, adding to `sheet`."""

    def game(self, chance: Chance) -> tuple[tuple[int, ...], int]:
        """The winners, and the rolls on the way."""
        sheet = self.this_round(chance)
        while max(sheet.scores) < self.limit:
            self.next_round(sheet, chance)
        return leaders(sheet.scores), sheet.rolls


def finish_turn(rules: RuleSet[L], state: L, plan: Sequence[str], steady: Callable[[L, tuple[str, ...]], str]) -> L:
    """Makes the moves of `plan`, and then steady ones until the dice are off the table."""
    for move in plan:
        if not state.faces and move == Verb.DONE:
            break  # the turn has ended by itself
        state, _ = rules.apply(state, move)
    while state.faces:
        prompt = rules.prompt(state)
        assert isinstance(prompt, Choose)
        state, _ = rules.apply(state, steady(state, prompt.moves))
    return state
