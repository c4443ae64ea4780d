"""Ways to rearrange a table, and to take them back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.people.seat import Seat, Table, everyone, find, ids_at
from game.people.teaming import fitted
from game.people.teams import has_teams, staying, without
from game.play.setup import Setup
from game.rules import RULE_SETS


@dataclass(frozen=True)
class Swap:
    """With whoever has this seat."""

    seat: int


@dataclass(frozen=True)
class Insert:
    """Between this seat and the next."""

    after: int


Drop = Swap | Insert


def dropped(players: Sequence[Seat], seat: int, drop: Drop) -> list[Seat]:
    """The table once the player of `seat` has been put there."""
    table = list(players)
    if isinstance(drop, Swap):
        table[seat] = players[drop.seat]
        table[drop.seat] = players[seat]
    else:
        mover = table.pop(seat)
        table.insert(table.index(players[drop.after]) + 1, mover)
    return table


def in_order(players: Sequence[Seat], ids: Sequence[str]) -> list[Seat]:
    """The seats that these people lead, and then the rest as they sat."""
    by_id = {seat.lead.id: seat for seat in players}
    return [by_id[lead] for lead in ids] + [seat for seat in players if seat.lead.id not in ids]


def shuffled(players: Sequence[Seat], rng: Random) -> list[Seat]:
    """Never as they were, which would look like a press that was lost."""
    table = list(players)
    while len(table) > 1 and table == list(players):
        rng.shuffle(table)
    return table


class _Change(NamedTuple):
    before: tuple[Seat, ...]
    first: int
    after: tuple[Seat, ...]


class SeatingHistory:
    """A change can be undone while the table is as that change left it, so undo never loses later work."""

    def __init__(self) -> None:
        self._changes: list[_Change] = []

    def note(self, before: Setup, after: Setup) -> None:
        if before.players != after.players:
            self._changes.append(_Change(before.players, before.first, after.players))

    def can_undo(self, setup: Setup) -> bool:
        return bool(self._changes) and self._changes[-1].after == setup.players

    def just_removed(self, setup: Setup) -> bool:
        """Whether the change to undo did nothing but take someone away."""
        return self.can_undo(setup) and set(setup.players) < set(self._changes[-1].before)

    def undo(self, setup: Setup) -> Setup:
        change = self._changes.pop()
        return replace(setup, players=change.before, first=change.first)


def teams_on_offer(setup: Setup) -> Table | None:
    """For a table with too many seats for its game."""
    seats = RULE_SETS[setup.game].seats
    return fitted(setup.players, seats) if len(setup.players) > seats[-1] else None


def in_game_seats(setup: Setup) -> Setup:
    """In teams, if that lets everyone play."""
    return setup.seating(teams_on_offer(setup) or setup.players)


def can_split(setup: Setup) -> bool:
    """Whether the game has a seat for each member of every team."""
    return has_teams(setup.players) and len(everyone(setup.players)) <= RULE_SETS[setup.game].seats[-1]


def split_on_offer(setup: Setup) -> bool:
    """A family that fits every game has teams by choice, and isn't asked."""
    smallest_game = min(rules.seats[-1] for rules in RULE_SETS.values())
    return can_split(setup) and len(everyone(setup.players)) > smallest_game


def following(table: Table, before: Table, now: Table) -> Table:
    """The next game's table, after the game in play has changed from `before` to `now`."""
    before = staying(before)
    now = staying(now)
    seats = list(without(table, ids_at(before) - ids_at(now)))
    came = ids_at(now) - ids_at(before) - ids_at(seats)
    was_away = {member.id: seat.away for seat in before for member in seat.members}
    place = 0
    for seat in now:
        found = next(filter(None, (find(seats, member.id) for member in seat.members)), None)
        arrivals = without([seat], ids_at([seat]) - came)
        if found:
            place = found[0]
            if was_away.get(seats[place].lead.id, seat.away) != seat.away:
                seats[place] = seats[place].minded(seat.away)
            if arrivals and ids_at([seats[place], *arrivals]) == ids_at([seat]):
                seats[place] = replace(seat, team_name=seats[place].team_name).with_chips(seats[place].chips)
                arrivals = ()
            place += 1
        seats[place:place] = arrivals
        place += len(arrivals)
    return tuple(seats)
