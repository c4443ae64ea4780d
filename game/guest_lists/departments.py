"""Named teams from a list's Team column. Each name in it is a department here, and may fill several seats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from math import ceil

from game.people.looks import COLOURS
from game.people.named_teams import regrouped
from game.people.names import LONGEST, clean_name, distinct, without_accents
from game.people.seat import MOST_MEMBERS, Seat, Table
from game.people.teams import evenly, smallest_team, team_of
from game.words.language import _


@dataclass(frozen=True)
class NamedTeams:
    table: Table
    notes: tuple[str, ...]
    """Where the game's seats didn't allow what the list says."""


def named_teams(guests: Table, names: Sequence[str], seats: range, beside: Table = ()) -> NamedTeams | None:
    """`names` has each guest's department, or nothing. None if they make no teams, or the game has too few seats."""
    most = seats[-1] - len(beside)
    departments: dict[str, list[Seat]] = {}
    for guest, name in zip(guests, _one_spelling(names), strict=True):
        departments.setdefault(name, []).append(guest)
    shared = any(name and len(members) > 1 for name, members in departments.items())
    if not shared or len(departments) < 2 or len(guests) > most * MOST_MEMBERS:
        return None
    unplaced = departments.pop("", [])
    counts = {name: ceil(len(members) / MOST_MEMBERS) for name, members in departments.items()}
    notes = []
    if _split_further(departments, counts, seats[0] - len(beside) - len(unplaced), most - len(unplaced)):
        notes.append(_("The game needs {count} seats, so teams were split.").format(count=seats[0]))
    teams: list[Seat] = []
    for name, members in departments.items():
        teams += _named(evenly(members, counts[name]), name, [*beside, *teams])
    if len(teams) > most:
        teams = list(regrouped(teams, most))
        notes.append(_("There are too few seats to keep the list’s teams apart, so some share one."))
    free = most - len(teams)
    if len(unplaced) > free:
        notes.append(_("There are too few seats for the guests with no team to play alone, so they share."))
    for guest in unplaced[free * MOST_MEMBERS :]:
        place = smallest_team(teams)
        assert place is not None
        teams[place] = team_of([teams[place], guest])
    teams += evenly(unplaced[: free * MOST_MEMBERS], min(free, len(unplaced)))
    if all(not team.mates for team in teams):
        return None
    return NamedTeams(_in_own_colours(teams, beside), tuple(notes))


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


def _named(teams: Sequence[Seat], name: str, beside: Sequence[Seat]) -> list[Seat]:
    names = [clean_name(name)]
    if len(teams) > 1:
        # "Team 3" becomes "Team 3-1".
        gap = "-" if name[-1].isdigit() else " "
        names = [f"{clean_name(name, LONGEST - 3)}{gap}{number + 1}" for number in range(len(teams))]
    taken = [seat.team_name for seat in beside]
    return [replace(team, team_name=distinct(name, taken)) for team, name in zip(teams, names, strict=True)]


def _in_own_colours(seats: Sequence[Seat], beside: Table) -> Table:
    """Whoever plays alone keeps theirs."""
    worn = {seat.colour for seat in (*beside, *(seat for seat in seats if not seat.mates))}
    colours = cycle(sorted(range(COLOURS), key=worn.__contains__))
    return tuple(replace(seat, team_colour=next(colours)) if seat.mates else seat for seat in seats)
