"""Teams in words. In play a team goes by the member who is up, and in a result by all its members."""

from collections.abc import Sequence
from dataclasses import replace

from game.people.seat import Seat
from game.people.teams import Up, place_up
from game.words import formats
from game.words.language import _, ngettext

from .terms import Names


def team_name(names: Names) -> str:
    """What a seat with these members is called. A team is one noun, so every sentence about a player fits it."""
    if len(names) == 1:
        return names[0]
    # Translators: stands wherever a name can, so it is singular and has no article.
    team = _("Team {most} & {last}").format(most=formats.in_a_row(names[:-1]), last=names[-1])
    return formats.sounded_before(names[-1], team)


def member_names(players: Sequence[Seat]) -> list[Names]:
    return [tuple(member.name for member in player.members) for player in players]


def seat_name(player: Seat) -> str:
    return team_name([member.name for member in player.members])


def short_team_name(names: Names) -> str:
    """For where the whole name doesn't fit."""
    if len(names) == 1:
        return names[0]
    # Translators: stands wherever a name can, so it has no article: "Team Ana" will do.
    return _("{name}’s team").format(name=names[0])


def brief_name(names: Names) -> str:
    """On a plate that has room for one name."""
    if len(names) == 1:
        return names[0]
    return _("{name} +{count}").format(name=names[0], count=len(names) - 1)


def with_mates(mates: Names) -> str:
    """Under a member's name."""
    # Translators: under a name: the rest of that player's team.
    return _("with {mates}").format(mates=formats.in_a_row(mates))


def with_others(count: int) -> str:
    return ngettext("with {count} more", "with {count} more", count).format(count=count)


class Cast:
    """The people at one table, and what each seat is called."""

    def __init__(self, players: Sequence[Seat], members: Sequence[Names] = ()) -> None:
        """`members` are the names in each seat, if they are not written as they are spelt."""
        self._players = players
        self.members = tuple(members or member_names(players))
        self.teams = tuple(team_name(names) for names in self.members)
        self._places: tuple[Up, tuple[int, ...]] | None = None

    def place(self, seat: int, up: Up) -> int:
        return place_up(self._players[seat], up)

    def places(self, up: Up) -> tuple[int, ...]:
        """For each seat. Every frame of a turn asks."""
        if self._places is None or self._places[0] != up:
            self._places = (up, tuple(place_up(player, up) for player in self._players))
        return self._places[1]

    def name(self, seat: int, up: Up) -> str:
        return self.members[seat][self.place(seat, up)]

    def names(self, up: Up) -> Names:
        return tuple(names[place] for names, place in zip(self.members, self.places(up), strict=True))

    def player(self, seat: int, up: Up) -> Seat:
        """The member who is up, in the team's colour."""
        team = self._players[seat]
        if not team.mates:
            return team
        return replace(team.in_colour(self.place(seat, up)), bot=team.bot, away=team.away)
