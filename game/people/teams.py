"""Teams: up to four people who share a seat. Computers never share one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import ceil

from .names import clean_name, distinct
from .person import Person
from .seat import MOST_MEMBERS, Seat, Table, everyone, ids_at, singles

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


def evenly(seats: Sequence[Seat], count: int) -> list[Seat]:
    """Their people in this many teams, with neighbours together. Sizes differ by one at most."""
    waiting = list(singles(seats))
    teams = []
    for number in range(count):
        size = ceil(len(waiting) / (count - number))
        teams.append(team_of(waiting[:size]))
        del waiting[:size]
    return teams


def merged(table: Sequence[Seat], most: int) -> list[Seat] | None:
    """The two smallest teams become one, until there are few enough. None if they would be too many for a seat."""
    seats = list(table)
    while len(seats) > most:
        # Of equals the last, who has probably just come.
        by_size = sorted((seat for seat in reversed(seats) if seat.is_guest), key=lambda seat: len(seat.mates))
        pair = sorted(by_size[:2], key=seats.index)
        people = singles(pair)
        if len(pair) < 2 or len(people) > MOST_MEMBERS:
            return None
        seats[seats.index(pair[0])] = team_of(people)
        seats.remove(pair[1])
    return seats


def has_names(table: Sequence[Seat]) -> bool:
    return any(seat.team_name for seat in table)


def named(table: Sequence[Seat], seat: int, name: str) -> Table:
    """With a number after the name, if a person or another team has it. An empty name takes the team's away."""
    others = [team.team_name for number, team in enumerate(table) if number != seat]
    name = clean_name(name)
    name = name and distinct(name, [*others, *(person.name for person in everyone(table))])
    return (*table[:seat], replace(table[seat], team_name=name), *table[seat + 1 :])


def called_as_in(table: Iterable[Seat], side: Seat) -> Seat:
    """With the name of the team at this table that they were all in."""
    names = (seat.team_name for seat in table if ids_at([side]) <= ids_at([seat]))
    return replace(side, team_name=next(names, ""))


def joined_by(seat: Seat, person: Person) -> Seat:
    return team_of([seat, Seat.of(person, seat.chips)])


def without(table: Iterable[Seat], ids: Collection[str]) -> Table:
    """Without these people, and without a seat that they leave empty. A team keeps its name, stake and colour."""
    seats = []
    for seat in table:
        others = [single for single in seat.split() if single.lead.id not in ids]
        if len(others) == len(seat.members):
            seats.append(seat)
        elif others:
            team = team_of(others).with_chips(seat.chips)
            colour = seat.colour if team.mates else None
            gone = seat.gone.difference(ids)
            seats.append(replace(seat, members=team.members, stakes=team.stakes, team_colour=colour, gone=gone))
    return tuple(seats)


def staying(table: Sequence[Seat]) -> Table:
    """Without the members who have gone home. Every team has one who hasn't."""
    return without(table, {person_id for seat in table for person_id in seat.gone})


def joining(table: Sequence[Seat], seat: int, person: Person) -> Table:
    """The table with a newcomer last in this seat's team."""
    return (*table[:seat], joined_by(table[seat], person), *table[seat + 1 :])


def smallest_team(table: Sequence[Seat]) -> int | None:
    """The seat that most needs another member, and one with a name only if no other has room. None if none has."""
    open_seats = [number for number, seat in enumerate(table) if has_room(seat)]
    return min(open_seats, key=lambda number: (bool(table[number].team_name), len(table[number].members)), default=None)
