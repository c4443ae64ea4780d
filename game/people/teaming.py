"""Making teams for a game with too few seats, and rearranging them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from .looks import COLOURS
from .named_teams import regrouped
from .seat import MOST_MEMBERS, Seat, Table, find, guests, singles
from .teams import evenly, has_names, has_room, has_teams, merged, team_of


def most_people(seats: range) -> int:
    """How many can play a game of this many seats."""
    return seats[-1] * MOST_MEMBERS


def team_counts(table: Sequence[Seat], seats: range) -> range:
    """How many teams the guests could make, beside the computers. Empty if they can't all play."""
    people = len(guests(table))
    computers = sum(1 for player in table if not player.is_guest)
    fewest = max(1, ceil(people / MOST_MEMBERS), seats[0] - computers)
    return range(fewest, min(people, seats[-1] - computers) + 1)


def in_teams(table: Sequence[Seat], count: int) -> Table:
    """The guests in this many teams: around those that have names, or else evenly."""
    if has_names(table):
        return in_telling_colours(regrouped(table, count))
    teams = {team.lead.id: team for team in evenly([seat for seat in table if seat.is_guest], count)}
    # A computer stays among the same neighbours.
    seated = [teams.get(seat.lead.id, seat) for seat in singles(table) if seat.lead.id in teams or not seat.is_guest]
    return in_telling_colours(seated)


def in_telling_colours(table: Sequence[Seat]) -> Table:
    """A team wears its first member's colour, and every fourth guest's is often the same."""
    seats: list[Seat] = []
    for seat in table:
        near = {other.colour for other in seats[1 - COLOURS :]}
        if seat.mates and seat.colour in near:
            seat = replace(seat, team_colour=min(set(range(COLOURS)) - near))
        seats.append(seat)
    return tuple(seats)


def even_teams(table: Sequence[Seat], seats: range) -> Table | None:
    """Everyone at a game of this many seats, in the smallest teams that fit. None if teams of four don't.

    Ten at a game for six make five pairs, and not four pairs and two who are left alone.
    """
    people = singles(table)
    if len(people) <= seats[-1]:
        return people
    counts = team_counts(table, seats)
    if not counts:
        return None
    count = len(guests(table))
    size = ceil(count / counts[-1])
    return in_teams(table, max(counts[0], ceil(count / size)))


def fitted(table: Sequence[Seat], seats: range) -> Table | None:
    """The table in no more seats than the game has. Teams that the host has made stay together if they can."""
    if len(table) <= seats[-1]:
        return tuple(table)
    if has_names(table):
        counts = team_counts(table, seats)
        return in_teams(table, counts[-1]) if counts else None
    teams = merged(table, seats[-1]) if has_teams(table) else None
    return in_telling_colours(teams) if teams else even_teams(table, seats)


def moved(table: Sequence[Seat], person_id: str, to: int) -> Table:
    """With this person last in another seat's team, or in their own. Unchanged if that has no room."""
    seat, place = _place_of(table, person_id)
    if not table[seat].is_guest or not (has_room(table[to]) or to == seat):
        return tuple(table)
    teams = [list(player.split()) for player in table]
    teams[to].append(teams[seat].pop(place))
    return _with_members(table, teams)


def swapped(table: Sequence[Seat], person_id: str, other: str) -> Table:
    """Each of two guests in the other's place."""
    seat, place = _place_of(table, person_id)
    other_seat, other_place = _place_of(table, other)
    teams = [list(player.split()) for player in table]
    teams[seat][place] = table[other_seat].split()[other_place]
    teams[other_seat][other_place] = table[seat].split()[place]
    return _with_members(table, teams)


def seated_alone(table: Sequence[Seat], person_id: str) -> Table:
    """With this member in a seat of their own, after their team's."""
    seat, place = _place_of(table, person_id)
    members = list(table[seat].split())
    person = members.pop(place)
    if not members:
        return tuple(table)
    team = replace(team_of(members), team_name=table[seat].team_name)
    return (*table[:seat], team, person, *table[seat + 1 :])


def _place_of(table: Sequence[Seat], person_id: str) -> tuple[int, int]:
    found = find(table, person_id)
    assert found, person_id
    return found


def _with_members(table: Sequence[Seat], teams: Sequence[Sequence[Seat]]) -> Table:
    """A team keeps its name and its colour whoever comes to be first in it, and a seat that is empty goes."""
    seats = []
    for before, people in zip(table, teams, strict=True):
        if len(people) > 1:
            seats.append(replace(team_of(people), team_colour=before.colour, team_name=before.team_name))
        elif people:
            seats.append(replace(people[0], team_name=before.team_name))
    return tuple(seats)
