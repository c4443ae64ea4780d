"""What each seat is called. That never changes with whoever of a team is up."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.people.names import distinct, name_key
from game.people.seat import Seat
from game.people.teams import Up, place_up
from game.words import formats
from game.words.language import _

from .terms import Names


@dataclass(frozen=True)
class SeatNames(Sequence[str]):
    """The names of a seat's members, and what the seat is called."""

    members: tuple[str, ...]
    name: str
    """On its plate, and wherever else it is pointed out: "Ana", "Sales", or "Team Ana" for a team with no name."""
    is_named: bool = False

    def __getitem__(self, place: Any) -> Any:
        return self.members[place]

    def __iter__(self) -> Iterator[str]:
        return iter(self.members)

    def __len__(self) -> int:
        return len(self.members)

    @property
    def subject(self) -> str:
        """For a sentence about it. "Sharks" would need a plural verb, and "Team Sharks" is one noun in any language."""
        return _as_a_team(self.name) if self.is_named and not _says_team(self.name) else self.name

    @property
    def in_full(self) -> str:
        """A subject too, which names every member."""
        if not self.is_named:
            return team_name(self.members)
        return _with_a_note(self.subject, formats.in_a_row(self.members))

    def member(self, place: int) -> str:
        """With their team, for where no plate is in sight."""
        if self.is_named or place:
            return _with_a_note(self.members[place], self.name)
        return self.members[place]


def seat_names(table: Sequence[Seat], written: Sequence[tuple[str, Names]] = ()) -> list[SeatNames]:
    """No two are alike. `written` are each seat's team name and members, if they are not written as they are spelt."""
    written = written or [(seat.team_name, [member.name for member in seat.members]) for seat in table]
    taken = {name_key(name) for _team, members in written for name in members}
    seats = []
    for team, members in written:
        name = members[0]
        if team or len(members) > 1:
            name = team or _as_a_team(name)
            if name_key(name) in taken:
                name = distinct(name, taken)
            taken.add(name_key(name))
        seats.append(SeatNames(tuple(members), name, bool(team)))
    return seats


def _as_a_team(name: str) -> str:
    # Translators: {name} is a team's name, or its first member's. It stands wherever a name can, with no article.
    return _("Team {name}").format(name=name)


def _says_team(name: str) -> bool:
    """As "Team Rocket" and "Dream team" do."""
    nouns = ("team", name_key(_as_a_team("")).strip())
    return any(word.endswith(nouns) for word in re.findall(r"\w+", name_key(name)))


def _with_a_note(name: str, note: str) -> str:
    # Translators: "Otto (Sales)", or "Team Sales (Mara, Otto)".
    return _("{name} ({note})").format(name=name, note=note)


def team_name(names: Names) -> str:
    """By all its members. A team is one noun, so every sentence about a player fits it."""
    if len(names) == 1:
        return names[0]
    # Translators: stands wherever a name can, so it is singular and has no article.
    team = _("Team {most} & {last}").format(most=formats.in_a_row(names[:-1]), last=names[-1])
    return formats.sounded_before(names[-1], team)


def with_mates(mates: Names) -> str:
    # Translators: under "Team Ana": the rest of that team.
    return _("with {mates}").format(mates=formats.in_a_row(mates))


class Cast:
    """The people at one table, and what each seat is called."""

    def __init__(self, players: Sequence[Seat], members: Sequence[SeatNames] = ()) -> None:
        """`members` are the names in each seat, if they are not written as they are spelt."""
        self._players = players
        self.members = tuple(members or seat_names(players))
        self.teams = tuple(names.name for names in self.members)
        self.subjects = tuple(names.subject for names in self.members)
        self._places: tuple[Up, tuple[int, ...]] | None = None

    def place(self, seat: int, up: Up) -> int:
        return place_up(self._players[seat], up)

    def places(self, up: Up) -> tuple[int, ...]:
        """For each seat. Every frame of a turn asks."""
        if self._places is None or self._places[0] != up:
            self._places = (up, tuple(place_up(player, up) for player in self._players))
        return self._places[1]

    def name(self, seat: int, up: Up) -> str:
        return self.members[seat].members[self.place(seat, up)]

    def names(self, up: Up) -> Names:
        return tuple(names[place] for names, place in zip(self.members, self.places(up), strict=True))

    def player(self, seat: int, up: Up) -> Seat:
        """The member who is up, in the team's colour."""
        team = self._players[seat]
        if not team.mates:
            return team
        return replace(team.in_colour(self.place(seat, up)), bot=team.bot, away=team.away)
