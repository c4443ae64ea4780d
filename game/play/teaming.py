"""Making teams for a game with too few seats, and rearranging them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from game.rules import RULE_SETS

from .players import COLOURS, MOST_MEMBERS, Player, everyone
from .setup import Setup
from .teams import Table, find, has_room, has_teams, team_of


def most_people(seats: range) -> int:
    """How many can play a game of this many seats."""
    return seats[-1] * MOST_MEMBERS


def team_counts(table: Sequence[Player], seats: range) -> range:
    """How many teams the guests could make, beside the computers. Empty if they can't all play."""
    guests = sum(1 for person in everyone(table) if person.is_guest)
    computers = sum(1 for player in table if not player.is_guest)
    fewest = max(1, ceil(guests / MOST_MEMBERS), seats[0] - computers)
    return range(fewest, min(guests, seats[-1] - computers) + 1)


def in_teams(table: Sequence[Player], count: int) -> Table:
    """The guests in this many teams, with neighbours together. Sizes differ by one at most."""
    people = everyone(table)
    guests = [person for person in people if person.is_guest]
    teams = {}
    start = 0
    for number in range(count):
        size = ceil((len(guests) - start) / (count - number))
        teams[guests[start].name] = team_of(guests[start : start + size])
        start += size
    # A computer stays among the same neighbours.
    seated = [teams.get(person.name, person) for person in people if person.name in teams or not person.is_guest]
    return _in_telling_colours(seated)


def _in_telling_colours(table: Sequence[Player]) -> Table:
    """A team wears its first member's colour, and every fourth guest's is often the same."""
    seats: list[Player] = []
    for seat in table:
        near = {other.colour for other in seats[1 - COLOURS :]}
        if seat.mates and seat.colour in near:
            seat = replace(seat, colour=min(set(range(COLOURS)) - near))
        seats.append(seat)
    return tuple(seats)


def even_teams(table: Sequence[Player], seats: range) -> Table | None:
    """Everyone at a game of this many seats, in the smallest teams that fit. None if teams of four don't.

    Ten at a game for six make five pairs, and not four pairs and two who are left alone.
    """
    people = everyone(table)
    if len(people) <= seats[-1]:
        return people
    counts = team_counts(table, seats)
    if not counts:
        return None
    guests = sum(1 for person in people if person.is_guest)
    size = ceil(guests / counts[-1])
    return in_teams(table, max(counts[0], ceil(guests / size)))


def fitted(table: Sequence[Player], seats: range) -> Table | None:
    """The table in no more seats than the game has. Teams that the host has made stay together if they can."""
    if len(table) <= seats[-1]:
        return tuple(table)
    merged = _merged(table, seats[-1]) if has_teams(table) else None
    return merged or even_teams(table, seats)


def _merged(table: Sequence[Player], most: int) -> Table | None:
    """The two smallest teams become one, until there are few enough."""
    seats = list(table)
    while len(seats) > most:
        # Of equals the last, who has probably just come.
        by_size = sorted((seat for seat in reversed(seats) if seat.is_guest), key=lambda seat: len(seat.mates))
        pair = sorted(by_size[:2], key=seats.index)
        people = everyone(pair)
        if len(pair) < 2 or len(people) > MOST_MEMBERS:
            return None
        seats[seats.index(pair[0])] = team_of(people)
        seats.remove(pair[1])
    return _in_telling_colours(seats)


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


def moved(table: Sequence[Player], name: str, to: int) -> Table:
    """With this person last in another seat's team, or in their own. Unchanged if that has no room."""
    seat, place = _place_of(table, name)
    if not table[seat].is_guest or not (has_room(table[to]) or to == seat):
        return tuple(table)
    teams = [list(player.members) for player in table]
    teams[to].append(teams[seat].pop(place))
    return _regrouped(table, teams)


def swapped(table: Sequence[Player], name: str, other: str) -> Table:
    """Each of two guests in the other's place."""
    seat, place = _place_of(table, name)
    other_seat, other_place = _place_of(table, other)
    teams = [list(player.members) for player in table]
    teams[seat][place] = table[other_seat].members[other_place]
    teams[other_seat][other_place] = table[seat].members[place]
    return _regrouped(table, teams)


def seated_alone(table: Sequence[Player], name: str) -> Table:
    """With this member in a seat of their own, after their team's."""
    seat, place = _place_of(table, name)
    members = list(table[seat].members)
    person = members.pop(place)
    if not members:
        return tuple(table)
    return (*table[:seat], team_of(members), person, *table[seat + 1 :])


def _place_of(table: Sequence[Player], name: str) -> tuple[int, int]:
    found = find(table, name)
    assert found, name
    return found


def _regrouped(table: Sequence[Player], teams: Sequence[Sequence[Player]]) -> Table:
    """A team keeps its colour whoever comes to be first in it, and a seat that is empty goes."""
    seats = []
    for before, people in zip(table, teams, strict=True):
        if len(people) > 1:
            seats.append(replace(team_of(people), colour=before.colour))
        elif people:
            seats.append(people[0])
    return tuple(seats)
