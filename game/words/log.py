"""A whole game in words, a turn at a time, for the turn log and for `replay`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.play.match import Match, Turn
from game.play.players import Player
from game.rules.core import TURN_ENDS

from .captions import Teller
from .terms import Names

Naming = Callable[[Sequence[Player]], Names]


@dataclass(frozen=True)
class Entry:
    """A turn, a deal, or someone's arrival or departure. It is worded only when it is read."""

    match: Match
    start: int
    """The index of its first move."""
    turn: Turn

    @property
    def player(self) -> Player:
        """Whom it is about."""
        event = self.turn[0]
        before = self.match.players_at(self.start)
        table = before if len(before) == event.after.seats else self.match.players_at(self.start + 1)
        return table[event.seat]

    def told(self, naming: Naming) -> str:
        before = self.match.players_at(self.start)
        after = self.match.players_at(self.start + 1)
        return Teller(self.match.setup.game, naming(after), naming(before)).told(self.turn)


def entries(match: Match) -> Iterator[Entry]:
    start = 0
    turn: Turn = []
    for index, step in enumerate(match.steps()):
        turn += step.events
        if turn and turn[-1].kind in TURN_ENDS:
            yield Entry(match, start, turn)
            start = index + 1
            turn = []
    if turn:
        yield Entry(match, start, turn)
