"""The standings of a series, which are worked out from its games' results."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.people.person import Person
from game.people.register import People
from game.play.scores import Score


class Standing(NamedTuple):
    """One person's line."""

    person: Person
    games: int = 0
    wins: int = 0
    points: int = 0
    """For their places."""


def standings(games: Iterable[Sequence[Score]], people: People) -> tuple[Standing, ...]:
    """Best first. Guests who have left keep their line."""
    lines: list[Standing] = []
    for scores in games:
        before = {line.person.id: line for line in lines}
        played = []
        for score in scores:
            line = before.pop(score.person, None) or Standing(people[score.person])
            played.append(Standing(line.person, line.games + 1, line.wins + score.won, line.points + score.points))
        lines = sorted([*before.values(), *played], key=_rank)
    return tuple(lines)


def _rank(line: Standing) -> tuple[int, int, int]:
    """The lower, the better."""
    return -line.wins, -line.points, line.games


def ranked(lines: Sequence[Standing], champions: Collection[str] = ()) -> list[tuple[int, Standing]]:
    """(place, line), best first. Equals share a place. `champions` take the first as one, even a team of them."""

    def rank(line: Standing) -> tuple[int, ...]:
        return (0,) if line.person.id in champions else (1, *_rank(line))

    champions_mates = max(0, len(champions) - 1)
    places: list[tuple[int, Standing]] = []
    for number, line in enumerate(sorted(lines, key=rank), 1):
        if places and rank(places[-1][1]) == rank(line):
            places.append((places[-1][0], line))
        else:
            places.append((max(1, number - champions_mates), line))
    return places
