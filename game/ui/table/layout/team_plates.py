"""The smaller line on a team's plate, which names its members at a table with room for that."""

from game.people.seat import Seat
from game.ui.art.text import text
from game.ui.art.theme import SMALL, Look
from game.words import formats
from game.words.teams import SeatNames, with_mates


def members_line(names: SeatNames, gone: tuple[int, ...] = ()) -> str:
    """Without the members at these places. A team with no name has its first member's in the line above."""
    here = [name for place, name in enumerate(names) if place not in gone]
    if names.is_named or 0 in gone:
        return formats.in_a_row(here)
    return with_mates(here[1:]) if here[1:] else ""


def members_now(names: SeatNames, team: Seat) -> str:
    """The plate was laid out for the whole team, but doesn't name those who have gone home."""
    return members_line(names, tuple(place for place, member in enumerate(team.members) if member.id in team.gone))


def members_width(look: Look, names: SeatNames) -> int:
    """0 for someone who plays alone."""
    line = members_line(names)
    return text.width(line, look.px(SMALL)) if line else 0
