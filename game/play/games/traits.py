"""What a game tells the evening: how it is set up, ranked and remembered."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple

from game.rules import Event, Kind, RuleSet
from game.rules.core import S
from game.rules.moves import Move

Rank = tuple[int, ...]
"""The lower, the better the place."""


class Timeline(NamedTuple):
    """How a game went."""

    lines: Sequence[Sequence[int]]
    """For each seat, its count at the start and after every turn."""
    events: Mapping[Kind, Counter[int]]

    def times(self, kind: Kind) -> list[int]:
        """How often each seat did this."""
        return [self.events[kind][seat] for seat in range(len(self.lines))]


class Feat(NamedTuple):
    """Something that earns an award."""

    name: str
    amounts: Sequence[int]
    """For each seat."""
    least: int = 1
    contest: bool = True
    """Only a best at it earns it. Otherwise anyone does who reaches `least`, so its title must claim no more."""

    def earned_by(self, seat: int) -> bool:
        if self.contest and self.amounts[seat] < max(self.amounts):
            return False
        return self.amounts[seat] >= self.least


class GameTraits(ABC, Generic[S]):
    staked = False
    """Players choose how many chips they start with."""
    takes_bets = False
    """Its chips can be worth something. Its `counts` are then chips, and at the end the players hold them all."""
    people_come_and_go = False
    """Its rules let the host deal a latecomer in, and let a player leave."""
    hidden_hands = False
    """Hands are secret, unless the table chooses to play with open ones."""
    presets: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    """Sets of options that the menu offers as one choice. It starts with the first."""
    starter = "chosen"
    """Who goes first, until the table picks another way."""

    @property
    def first_options(self) -> Mapping[str, str]:
        """Those that the menu starts with."""
        return next(iter(self.presets.values()), {})

    def waits_for_tap(self, move: Move) -> bool:
        """Whether a person makes this move themselves even when it is the only one."""
        return False

    @abstractmethod
    def counts(self, state: S) -> tuple[int, ...]:
        """The one number that tells how each seat stands, such as its chips or points."""

    @abstractmethod
    def ranks(self, final: S, timeline: Timeline) -> list[Rank]:
        """For each seat."""

    def final_counts(self, last_events: Sequence[Event[S]]) -> tuple[int, ...]:
        """Where the chart's lines end."""
        return self.counts(last_events[-1].after)

    def refill(self, before: S, after: S) -> tuple[int, ...]:
        """The fresh chips that one move dealt to each seat. Empty for most moves, and for an arrival."""
        return ()

    def pot(self, state: S) -> int:
        """The chips in the middle."""
        return 0

    def could_end(self, rules: RuleSet[S], state: S) -> bool:
        """Whether everyone can see that the coming roll may end the game."""
        return False

    def feats(self, timeline: Timeline) -> list[Feat]:
        """The most interesting first. Those that any game has come after them."""
        return []

    def position(self, state: S) -> dict[str, object]:
        """The game's own keys of `replay --json`."""
        return {}
