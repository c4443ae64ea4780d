"""Teams: up to four people who share a seat.

Computers never share one. A team plays for its first member's stake, and the others keep theirs for when they split.
"""

from collections.abc import Sequence
from dataclasses import replace

from .players import MOST_MEMBERS, Player, join

Table = tuple[Player, ...]
Up = frozenset[str]
"""The name of the member of each team who has its turn, or will have its next. See `rotation`."""


def has_teams(table: Sequence[Player]) -> bool:
    return any(player.mates for player in table)


def place_up(seat: Player, up: Up) -> int:
    """Among the seat's `members`."""
    for place, mate in enumerate(seat.mates, 1):
        if mate.name in up:
            return place
    return 0


def has_room(seat: Player) -> bool:
    """Whether one more person could share this seat."""
    return seat.is_guest and len(seat.mates) + 1 < MOST_MEMBERS


def team_of(people: Sequence[Player]) -> Player:
    """One seat for these people, who take its turns in this order."""
    first, *others = people
    return replace(first, mates=tuple(replace(other, bot=None, away=False, mates=()) for other in others))


def with_members(seat: Player, people: Sequence[Player]) -> Player:
    """The same seat, with its stake and whoever is minding it, for these people."""
    return replace(team_of(people), chips=seat.chips, bot=seat.bot, away=seat.away)


def find(table: Sequence[Player], name: str) -> tuple[int, int] | None:
    """The seat of the person of this name, and their place in its team."""
    for seat, player in enumerate(table):
        for place, member in enumerate(player.members):
            if member.name == name:
                return seat, place
    return None


def joining(table: Sequence[Player], seat: int, person: Player) -> Table:
    """The table with a newcomer last in this seat's team, under a name and a look of their own."""
    team = with_members(table[seat], [*table[seat].members, join(table, person)])
    return (*table[:seat], team, *table[seat + 1 :])


def staying(table: Sequence[Player]) -> Table:
    """Without the members who have gone home. Every team has one who hasn't."""
    seats = []
    for seat in table:
        here = [member for member in seat.members if not member.has_gone]
        seats.append(seat if len(here) > len(seat.mates) else with_members(seat, here))
    return tuple(seats)


def from_the_start(table: Sequence[Player]) -> Table:
    """For a new game, to which nobody has come late, and which nobody has left."""
    return tuple(team_of([replace(member, since=0, until=None) for member in seat.members]) for seat in table)


def rewound(table: Sequence[Player], moves: int) -> Table:
    """After an undo, a latecomer who joined a team since then takes turns from now on, and a leaver takes none."""

    def in_time(member: Player) -> Player:
        until = None if member.until is None else min(member.until, moves)
        return replace(member, since=min(member.since, max(1, moves)), until=until)

    return tuple(team_of([in_time(member) for member in seat.members]) for seat in table)


def leaving(table: Sequence[Player], seat: int, place: int) -> Table:
    """The table without this member, and without the seat if nobody else shares it."""
    others = [member for index, member in enumerate(table[seat].members) if index != place]
    if not others:
        return (*table[:seat], *table[seat + 1 :])
    return (*table[:seat], with_members(table[seat], others), *table[seat + 1 :])


def changing(table: Sequence[Player], seat: int, place: int, person: Player) -> Table:
    """The table with `person` in the stead of this member."""
    members = list(table[seat].members)
    members[place] = person
    return (*table[:seat], team_of(members), *table[seat + 1 :])


def smallest_team(table: Sequence[Player]) -> int | None:
    """The seat that most needs another member. None if no seat has room."""
    open_seats = [seat for seat, player in enumerate(table) if has_room(player)]
    return min(open_seats, key=lambda seat: len(table[seat].mates), default=None)
