"""Named teams from a list's Team column. Each name in it is a department here, and may fill several seats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from game.people.looks import COLOURS
from game.people.names import LONGEST, clean_name, distinct, without_accents
from game.people.seat import MOST_MEMBERS, Seat, Table
from game.people.teaming import in_teams
from game.people.teams import has_room, has_teams, team_of
from game.words import formats
from game.words.language import _


@dataclass(frozen=True)
class NamedTeams:
    table: Table
    notes: tuple[str, ...]
    """Where the game's seats didn't allow what the list says."""


def named_teams(guests: Table, names: Sequence[str], seats: range, beside: Table = ()) -> NamedTeams | None:
    """`names` has each guest's department, or nothing. None if they make no teams, or the game has too few seats."""
    most = seats[-1] - len(beside)
    department_of = dict(zip((guest.lead.id for guest in guests), _one_spelling(names), strict=True))
    departments: dict[str, list[Seat]] = {}
    for guest in guests:
        departments.setdefault(department_of[guest.lead.id], []).append(guest)
    shared = any(name and len(members) > 1 for name, members in departments.items())
    if not shared or len(departments) < 2 or len(guests) > most * MOST_MEMBERS:
        return None
    unplaced = departments.pop("", [])
    counts = {name: ceil(len(members) / MOST_MEMBERS) for name, members in departments.items()}
    notes = []
    if sum(counts.values()) > most:
        teams = _squeezed(departments, most)
        notes.append(_("There are too few seats to keep the list’s teams apart, so some share one."))
    else:
        if _split_further(departments, counts, seats[0] - len(beside) - len(unplaced), most - len(unplaced)):
            notes.append(_("The game needs {count} seats, so teams were split.").format(count=seats[0]))
        teams = [team for name, members in departments.items() for team in in_teams(members, counts[name])]
    free = most - len(teams)
    if len(unplaced) > free:
        notes.append(_("There are too few seats for the guests with no team to play alone, so they share."))
    for guest in unplaced[free * MOST_MEMBERS :]:
        _join_smallest(teams, guest)
    unplaced = unplaced[: free * MOST_MEMBERS]
    teams += in_teams(unplaced, min(free, len(unplaced)))
    if not has_teams(teams):
        return None
    return NamedTeams(tuple(_named(teams, department_of, beside)), tuple(notes))


def _one_spelling(names: Sequence[str]) -> list[str]:
    """Of "sales" and "Sales", the one that most have written, or else the one with a capital."""
    written = Counter(names)
    best: dict[str, str] = {}
    for name in sorted(written, key=lambda name: (-written[name], name.islower(), name.isupper())):
        best.setdefault(_key(name), name)
    return [best[_key(name)] for name in names]


def _key(name: str) -> str:
    return without_accents(name).replace(" ", "").rstrip(".")


def _split_further(departments: dict[str, list[Seat]], counts: dict[str, int], fewest: int, most: int) -> bool:
    """Adds to `counts` until they are enough. Equal teams are split alike, since each seat is a chance to win."""
    before = sum(counts.values())
    while sum(counts.values()) < fewest:
        sizes = {name: ceil(len(members) / counts[name]) for name, members in departments.items()}
        largest = [name for name, size in sizes.items() if size == max(sizes.values()) > 1]
        if not largest:
            break
        for name in largest[: most - sum(counts.values())]:
            counts[name] += 1
    return sum(counts.values()) > before


def _squeezed(departments: dict[str, list[Seat]], most: int) -> list[Seat]:
    """Each department fills as many seats as it can, and only those who are left over are mixed."""
    teams = [
        team_of(members[start : start + MOST_MEMBERS])
        for members in departments.values()
        for start in range(0, len(members), MOST_MEMBERS)
    ]
    while len(teams) > most:
        smallest = min(reversed(teams), key=_size)
        teams.remove(smallest)
        fits_whole = _size(smallest) + min(map(_size, teams)) <= MOST_MEMBERS
        for part in [smallest] if fits_whole else smallest.split():
            _join_smallest(teams, part)
    # A department that nobody has joined is split evenly after all.
    for members in departments.values():
        own = [place for place, team in enumerate(teams) if set(team.split()) <= set(members)]
        for place, team in zip(own, in_teams([teams[place] for place in own], len(own)), strict=True):
            teams[place] = team
    return teams


def _size(team: Seat) -> int:
    return len(team.members)


def _join_smallest(teams: list[Seat], newcomers: Seat) -> None:
    team = min(filter(has_room, teams), key=_size)
    teams[teams.index(team)] = team_of([team, newcomers])


def _named(teams: Sequence[Seat], department_of: dict[str, str], beside: Table) -> list[Seat]:
    names = [_name(team, department_of) for team in teams]
    taken = [seat.team_name for seat in beside]
    named = []
    for place, (team, name) in enumerate(zip(teams, names, strict=True)):
        if name and names.count(name) > 1:
            # "Team 3" becomes "Team 3-1".
            gap = "-" if name[-1].isdigit() else " "
            name = f"{clean_name(name, LONGEST - 3)}{gap}{names[: place + 1].count(name)}"
        taken.append(name and distinct(name, taken))
        colour = (len(beside) + place) % COLOURS if team.mates else None
        named.append(replace(team, team_name=taken[-1], team_colour=colour))
    return named


def _name(team: Seat, department_of: dict[str, str]) -> str:
    """A mixed team has all of its departments' names, or none if they are too long."""
    departments = list(dict.fromkeys(filter(None, (department_of[member.id] for member in team.members))))
    name = formats.listed(departments)
    return "" if len(departments) > 1 and len(name) > LONGEST else clean_name(name)
