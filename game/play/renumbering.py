"""Who came or went in the middle of a game, and how the seats were numbered afresh."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from .players import Player
from .setup import Setup

T = TypeVar("T")


@dataclass(frozen=True)
class SeatChange:
    index: int
    """Of its move."""
    seat: int
    """The seat that the newcomer took, or that the leaver had."""
    leaver: Player | None
    """None if someone arrived."""
    first: int
    """The first player's seat until then."""


def inserted(seats: Sequence[T], seat: int, value: T) -> tuple[T, ...]:
    return (*seats[:seat], value, *seats[seat:])


def removed(seats: Sequence[T], seat: int) -> tuple[T, ...]:
    return (*seats[:seat], *seats[seat + 1 :])


def with_newcomer(setup: Setup, seat: int, player: Player) -> Setup:
    first = setup.first + 1 if seat <= setup.first else setup.first
    return replace(setup, players=inserted(setup.players, seat, player), first=first)


def without_leaver(setup: Setup, seat: int) -> Setup:
    """If the first player leaves, the next game is started by whoever sat after them."""
    players = removed(setup.players, seat)
    first = setup.first
    # A rotation moves on one seat by itself.
    if seat < first or (seat == first and setup.starts_by == "rotate"):
        first -= 1
    return replace(setup, players=players, first=first % len(players))


def as_before(setup: Setup, change: SeatChange) -> Setup:
    if change.leaver:
        players = inserted(setup.players, change.seat, change.leaver)
    else:
        players = removed(setup.players, change.seat)
    return replace(setup, players=players, first=change.first)


def carried_over(planned: Setup, before: Sequence[Player], now: Sequence[Player]) -> Setup:
    """A table that was planned for the next game, with what has since happened at this one."""
    were = {player.who: player for player in before}
    are = {player.who: player for player in now}
    players = []
    for player in planned.players:
        if were.get(player.who) == are.get(player.who):
            players.append(player)
        elif player.who in are:
            players.append(are[player.who])
    for seat, player in enumerate(now):
        if player.who not in were and player not in players:
            players.insert(seat, player)
    return planned.seating(players)
