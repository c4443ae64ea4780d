"""The order that people finished in, with each team together and those who are level side by side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.people.person import Person
from game.people.seat import Seat, Table
from game.people.teams import team_of
from game.play.match import Match
from game.play.scores import Score
from game.play.story import Story

from .roll_off import SeriesResult
from .series import ranked


class Placing(NamedTuple):
    place: int
    """A team counts once. Those who left a single game before its end have none, which is 0."""
    sides: Table
    """Those who are level."""


def game_placings(match: Match) -> list[Placing]:
    places = groupby(Story(match).places(), key=lambda each: each[0])
    placings = [Placing(place, tuple(match.setup.players[seat] for _place, seat in level)) for place, level in places]
    return [*placings, Placing(0, match.leavers)] if match.leavers else placings


def series_placings(result: SeriesResult, games: Sequence[Sequence[Score]]) -> list[Placing]:
    """Champions first. People who are level are a team if they last played as one."""
    last_team: dict[str, tuple[Score, ...]] = {}
    for scores in games:
        for seat, mates in groupby(scores, key=lambda score: score.seat):
            team = tuple(mates)
            last_team |= {score.person: (score,) if seat is None else team for score in team}
    champions = {champion.id for champion in result.champions}
    levels: dict[int, dict[object, list[Person]]] = {}
    for level, line in ranked(result.standings, champions):
        together = None if line.person.id in champions else last_team[line.person.id]
        levels.setdefault(level, {}).setdefault(together, []).append(line.person)
    placings = []
    place = 1
    for teams in levels.values():
        placings.append(Placing(place, tuple(_side(people, last_team[people[0].id]) for people in teams.values())))
        place += len(teams)
    return placings


def _side(people: Sequence[Person], team: Sequence[Score]) -> Seat:
    """It has the team's name if it is most of that team."""
    name = team[0].team_name if 2 * len(people) > len(team) else ""
    return replace(team_of([Seat.of(person) for person in people]), team_name=name)
