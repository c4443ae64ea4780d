"""The order that people finished in, with each team together and those who are level side by side."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.people.person import Person
from game.people.seat import Seat, Table, ids_at
from game.people.teams import team_of
from game.play.match import Match
from game.play.scores import Score
from game.play.story import Story

from .roll_off import SeriesResult
from .series import rank_of


class Placing(NamedTuple):
    place: int
    """A team counts once. Those who left a single game before its end have none, which is 0."""
    sides: Table
    """Those who are level."""


def game_placings(match: Match) -> list[Placing]:
    places = groupby(Story(match).places(), key=lambda each: each[0])
    placings = [Placing(place, tuple(match.setup.players[seat] for _place, seat in level)) for place, level in places]
    return [*placings, Placing(0, match.leavers)] if match.leavers else placings


def series_placings(result: SeriesResult, games: Sequence[Sequence[Score]], seats: Sequence[Seat]) -> list[Placing]:
    """Champions first. People who are level are a team if they last played as one. `seats` lend it name and colour."""
    last_seat = {
        score.person: (number, score.seat) if score.seat is not None else score.person
        for number, scores in enumerate(games)
        for score in scores
    }
    champions = {champion.id for champion in result.champions}
    levels: dict[tuple[int, ...], dict[object, list[Person]]] = {}
    for line in result.standings:
        is_champion = line.person.id in champions
        teams = levels.setdefault((-1,) if is_champion else rank_of(line), {})
        teams.setdefault(None if is_champion else last_seat[line.person.id], []).append(line.person)
    known = {frozenset(ids_at([seat])): seat for seat in reversed(seats)}
    placings = []
    place = 1
    for _rank, teams in sorted(levels.items()):
        sides = tuple(
            known.get(frozenset(person.id for person in team)) or team_of([Seat.of(person) for person in team])
            for team in teams.values()
        )
        placings.append(Placing(place, sides))
        place += len(sides)
    return placings
