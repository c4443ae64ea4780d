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
    in_final: int | None = None
    """The points for their place in the final, if they played in it."""


def standings(games: Iterable[Sequence[Score]], people: People, final: Sequence[Score] = ()) -> tuple[Standing, ...]:
    """Best first. Guests who have left keep their line. Those of the `final` come first, as they finished it."""
    lines: list[Standing] = []
    for scores in games:
        before = {line.person.id: line for line in lines}
        played = []
        for score in scores:
            line = before.pop(score.person, None) or Standing(people[score.person])
            played.append(Standing(line.person, line.games + 1, line.wins + score.won, line.points + score.points))
        lines = sorted([*before.values(), *played], key=rank_of)
    by_id = {line.person.id: line for line in lines}
    for score in final:
        line = by_id.get(score.person) or Standing(people[score.person])
        by_id[score.person] = line._replace(wins=line.wins + score.won, in_final=score.points)
    return tuple(sorted(by_id.values(), key=rank_of))


def rank_of(line: Standing) -> tuple[int, ...]:
    """The lower, the better."""
    if line.in_final is not None:
        return 0, -line.in_final
    return 1, -line.wins, -line.points, line.games


def ranked(lines: Sequence[Standing], champions: Collection[str] = ()) -> list[tuple[int, Standing]]:
    """(place, line), best first. Equals share a place. `champions` take the first as one, even a team of them."""

    def rank(line: Standing) -> tuple[int, ...]:
        return (0,) if line.person.id in champions else (1, *rank_of(line))

    champions_mates = max(0, len(champions) - 1)
    places: list[tuple[int, Standing]] = []
    for number, line in enumerate(sorted(lines, key=rank), 1):
        if places and rank(places[-1][1]) == rank(line):
            places.append((places[-1][0], line))
        else:
            places.append((max(1, number - champions_mates), line))
    return places
