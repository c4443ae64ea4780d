"""Who came or went in the middle of a game, and how the seats were numbered afresh."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from game.people.seat import Seat

from .setup import Setup

T = TypeVar("T")


class SeatChange(NamedTuple):
    """An arrival, a departure, or a change to a team. Only the first two are moves of the rules."""

    since: int
    """The index of the first position that has it."""
    seat: int
    before: Seat | None
    """None for an arrival."""
    first: int
    """The first player's seat until then."""
    is_of_a_team: bool = False

    @property
    def leaver(self) -> Seat | None:
        return None if self.is_of_a_team else self.before

    def undone(self, setup: Setup) -> Setup:
        if self.before is None:
            return replace(setup, players=removed(setup.players, self.seat), first=self.first)
        if self.is_of_a_team:
            return with_team(setup, self.seat, self.before)
        return replace(setup, players=inserted(setup.players, self.seat, self.before), first=self.first)


def inserted(seats: Sequence[T], seat: int, value: T) -> tuple[T, ...]:
    return (*seats[:seat], value, *seats[seat:])


def removed(seats: Sequence[T], seat: int) -> tuple[T, ...]:
    return (*seats[:seat], *seats[seat + 1 :])


def with_team(setup: Setup, seat: int, team: Seat) -> Setup:
    """The seat keeps its stake, and whoever is minding it."""
    now = setup.players[seat]
    return setup.with_player(seat, replace(team.with_chips(now.chips), bot=now.bot, away=now.away))
