"""Each person's part in a game, as the evening keeps it."""

from collections.abc import Collection
from typing import NamedTuple

from game.people.seat import everyone

from .match import Match
from .story import Story

FIRST_PLACE_POINTS = 100


class Score(NamedTuple):
    person: str
    """Their id."""
    seat: int | None
    """At the end. None for someone who left."""
    won: bool = False
    points: int = 0
    """For their place, in a series."""
    team_name: str = ""


def place_points(place: int, seats: int) -> int:
    """In even steps down to none for the last, so that every game is worth the same whatever its table's size."""
    return round(FIRST_PLACE_POINTS * (seats - place) / (seats - 1))


def scores(match: Match, winners: Collection[int]) -> list[Score]:
    """One for each person, even if they left and came back. In a series the best placed come first."""
    table = match.setup.players
    leavers = match.leavers
    points = dict.fromkeys(range(len(table)), 0)
    if match.state.winners and not match.setup.series.is_single_game:
        points = {seat: place_points(place, len(table) + len(leavers)) for place, seat in Story(match).places()}
    seated = [
        Score(member.id, seat, seat in winners, points[seat], table[seat].team_name)
        for seat in points
        for member in table[seat].members
    ]
    return seated + [Score(person.id, None) for person in everyone(leavers)]
