"""More or fewer seats for teams that have names. "Sales 1" and "Sales 2" count as one department."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count as numbers
from math import ceil

from .names import LONGEST, clean_name, name_key
from .seat import MOST_MEMBERS, Seat, Table, everyone, ids_at, singles
from .teams import evenly, has_room, has_teams, merged, team_of

_NUMBER = re.compile(r"[ -]\d{1,2}$")
_ROOM_FOR_A_NUMBER = 3

_Departments = dict[str, list[Seat]]
"""The seats of each, by its name. Those with no name are under the empty one."""


def regrouped(table: Sequence[Seat], count: int) -> Table:
    """The guests in this many seats, which must be able to hold them. Departments are mixed only as a last resort."""
    departments = _departments([seat for seat in table if seat.is_guest])
    counts = _shared_out(departments, count)
    resized = {name: _resized(seats, counts[name]) for name, seats in departments.items()}
    teams = [team for seats in resized.values() for team in seats]
    if len(teams) > count:
        teams = _mixed(resized, count)
    seats = [*_with_names(teams, departments), *(seat for seat in table if not seat.is_guest)]
    places = {person.id: place for place, person in enumerate(everyone(table))}
    return tuple(sorted(seats, key=lambda seat: places[seat.lead.id]))


def _departments(seats: Sequence[Seat]) -> _Departments:
    stems = [_NUMBER.sub("", seat.team_name) or seat.team_name for seat in seats]
    shared = Counter(map(name_key, stems))
    spelt: dict[str, str] = {}
    departments: _Departments = {}
    for seat, stem in zip(seats, stems, strict=True):
        # With no other "Area", the number of "Area 51" is part of its name.
        name = stem if shared[name_key(stem)] > 1 else seat.team_name
        departments.setdefault(spelt.setdefault(name_key(name), name), []).append(seat)
    return departments


def _shared_out(departments: _Departments, count: int) -> dict[str, int]:
    """Seats for each, as near to `count` in all as they can come without mixing."""
    people = {name: len(everyone(seats)) for name, seats in departments.items()}
    counts = {name: len(seats) for name, seats in departments.items()}
    while sum(counts.values()) > count:
        loose = [name for name in counts if counts[name] > ceil(people[name] / MOST_MEMBERS)]
        if not loose:
            break
        counts[min(loose, key=lambda name: people[name] / counts[name])] -= 1
    while sum(counts.values()) < count:
        # Those with no name are parted first.
        shared = [name for name in counts if counts[name] < people[name]]
        counts[max(shared, key=lambda name: (not name, people[name] / counts[name]))] += 1
    return counts


def _resized(seats: Sequence[Seat], count: int) -> list[Seat]:
    """As few of one department's teams are disturbed as can be."""
    if count < len(seats):
        return (merged(seats, count) if has_teams(seats) else None) or evenly(seats, count)
    teams = list(seats)
    while len(teams) < count:
        place = teams.index(max(teams, key=_size))
        teams[place : place + 1] = evenly([teams[place]], 2)
    return teams


def _mixed(departments: _Departments, count: int) -> list[Seat]:
    """Each department fills what seats it can, and those who are left over share."""
    teams = []
    for seats in departments.values():
        people = singles(seats)
        teams += [team_of(people[start : start + MOST_MEMBERS]) for start in range(0, len(people), MOST_MEMBERS)]
    nameless = ids_at(departments.get("", ()))
    while len(teams) > count:
        # A guest with no team is a stranger to nobody, so they move first.
        mover = min(filter(has_room, reversed(teams)), key=lambda team: (team.lead.id not in nameless, _size(team)))
        teams.remove(mover)
        fits_whole = _size(mover) + min(map(_size, teams)) <= MOST_MEMBERS
        for part in [mover] if fits_whole else singles([mover]):
            place = teams.index(min(teams, key=_size))
            teams[place] = team_of([teams[place], part])
    for seats in departments.values():
        own = [team for team in teams if ids_at([team]) & ids_at(seats)]
        if ids_at(own) == ids_at(seats):
            # Nobody had to join this one, so it sits as it did.
            teams = [team for team in teams if team not in own] + seats
    return teams


def _size(team: Seat) -> int:
    return len(team.members)


def _with_names(teams: Sequence[Seat], departments: _Departments) -> list[Seat]:
    """A team that is as it was stays so. Any other is called after each department that is in it."""
    before = {seat.members: seat for seats in departments.values() for seat in seats}
    stems = [_stem(team, departments) for team in teams]
    taken = {name_key(before[team.members].team_name) for team in teams if team.members in before}
    named = []
    for team, stem in zip(teams, stems, strict=True):
        if team.members in before:
            named.append(before[team.members])
            continue
        name = stem
        if stem and (stems.count(stem) > 1 or name_key(stem) in taken):
            former = [seat.team_name for seat in departments.get(stem, ()) if seat.holds(team.lead)]
            name = _numbered(stem, former, taken)
        taken.add(name_key(name))
        named.append(replace(team, team_name=name))
    return named


def _stem(team: Seat, departments: _Departments) -> str:
    """Empty if it would be too long: a name that left one of them out would be untrue."""
    name = " & ".join(name for name, seats in departments.items() if name and ids_at([team]) & ids_at(seats))
    return name if len(name) <= LONGEST else ""


def _numbered(stem: str, former: Sequence[str], taken: set[str]) -> str:
    """The number that its first member's team had, or else the first that is free."""
    for name in former:
        if name != stem and name_key(name) not in taken:
            return name
    gap = "-" if stem[-1].isdigit() else " "
    names = (f"{clean_name(stem, LONGEST - _ROOM_FOR_A_NUMBER)}{gap}{number}" for number in numbers(1))
    return next(name for name in names if name_key(name) not in taken)
