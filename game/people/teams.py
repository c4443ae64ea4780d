"""Teams: up to four people who share a seat. Computers never share one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from .person import Person
from .seat import MOST_MEMBERS, Seat, Table, everyone

Up = frozenset[str]
"""The id of the member of each team who has its turn, or will have its next. See `play.rotation`."""


def has_teams(table: Sequence[Seat]) -> bool:
    return any(seat.mates for seat in table)


def place_up(seat: Seat, up: Up) -> int:
    """Among the seat's `members`."""
    for place, mate in enumerate(seat.mates, 1):
        if mate.id in up:
            return place
    return 0


def has_room(seat: Seat) -> bool:
    """Whether one more person could share this seat."""
    return seat.is_guest and len(seat.members) < MOST_MEMBERS


def team_of(seats: Sequence[Seat]) -> Seat:
    """One seat for the people of these, who take its turns in this order."""
    stakes = tuple(stake for seat in seats for stake in seat.stakes)
    return replace(seats[0], members=everyone(seats), stakes=stakes)


def joined_by(seat: Seat, person: Person) -> Seat:
    return team_of([seat, Seat.of(person, seat.chips)])


def without(table: Iterable[Seat], ids: Collection[str]) -> Table:
    """Without these people, and without a seat that they leave empty. A team keeps its stake and its colour."""
    seats = []
    for seat in table:
        others = [single for single in seat.split() if single.lead.id not in ids]
        if len(others) == len(seat.members):
            seats.append(seat)
        elif others:
            team = team_of(others).with_chips(seat.chips)
            colour = seat.colour if team.mates else None
            gone = seat.gone.difference(ids)
            seats.append(replace(team, bot=seat.bot, away=seat.away, team_colour=colour, gone=gone))
    return tuple(seats)


def staying(table: Sequence[Seat]) -> Table:
    """Without the members who have gone home. Every team has one who hasn't."""
    return without(table, {person_id for seat in table for person_id in seat.gone})


def joining(table: Sequence[Seat], seat: int, person: Person) -> Table:
    """The table with a newcomer last in this seat's team."""
    return (*table[:seat], joined_by(table[seat], person), *table[seat + 1 :])


def smallest_team(table: Sequence[Seat]) -> int | None:
    """The seat that most needs another member. None if no seat has room."""
    open_seats = [number for number, seat in enumerate(table) if has_room(seat)]
    return min(open_seats, key=lambda number: len(table[number].members), default=None)
