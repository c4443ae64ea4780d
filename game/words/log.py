"""A whole game in words, a turn at a time, for the turn log and for `replay`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.people.seat import Seat
from game.play.match import Match, Turn
from game.play.rotation import Rotation
from game.rules.core import TURN_ENDS

from .pot import PotTeller
from .teams import Cast, SeatNames

Naming = Callable[[Sequence[Seat]], Sequence[SeatNames]]
"""Gives the names in each seat."""


@dataclass(frozen=True)
class LogEntry:
    """A turn, a deal, or someone's arrival or departure. It is worded only when it is read."""

    match: Match
    start: int
    """The index of its first move."""
    turn: Turn
    rotation: Rotation

    @property
    def player(self) -> Seat:
        """Whom it is about."""
        event = self.turn[0]
        before = self.match.players_at(self.start)
        table = before if len(before) == event.after.seats else self.match.players_at(self.start + 1)
        return Cast(table).player(event.seat, self.rotation.at(self.start))

    def told(self, naming: Naming) -> str:
        before = self.match.players_at(self.start)
        after = self.match.players_at(self.start + 1)
        cast = Cast(after, naming(after))
        teller = PotTeller(self.match.setup, cast, Cast(before, naming(before)).subjects)
        return teller.calling(self.rotation.at(self.start)).told(self.turn)


def entries(match: Match) -> Iterator[LogEntry]:
    rotation = Rotation(match)
    start = 0
    turn: Turn = []
    for index, step in enumerate(match.steps()):
        turn += step.events
        if turn and turn[-1].kind in TURN_ENDS:
            yield LogEntry(match, start, turn, rotation)
            start = index + 1
            turn = []
    if turn:
        yield LogEntry(match, start, turn, rotation)
