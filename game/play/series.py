"""From one game of an evening to the next."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from .match import Match
from .players import Player, everyone
from .setup import Setup, Standing
from .story import Story

FIRST_PLACE_POINTS = 100


def place_points(place: int, seats: int) -> int:
    """In even steps down to none for the last, so that every game is worth the same whatever its table's size."""
    return round(FIRST_PLACE_POINTS * (seats - place) / (seats - 1))


def standings(match: Match, story: Story | None = None) -> tuple[Standing, ...]:
    """The series with this finished game counted, best first. Guests who have left keep their line."""
    lines = {line.who: _with_points(line) for line in match.setup.series.standings}
    counted = set()
    for person, won, points in _scores(match, story or Story(match)):
        # Someone who left and came back has played one game.
        if person.who in counted:
            continue
        counted.add(person.who)
        line = _take_line(lines, person)
        wins = line.wins + 1 if won else line.wins
        lines[person.who] = Standing(person.name, line.games + 1, wins, line.points + points, _look(person))
    return tuple(sorted(lines.values(), key=_rank))


def _scores(match: Match, story: Story) -> Iterator[tuple[Player, bool, int]]:
    """Each person, whether they won, and their points. Those who left come last."""
    players = match.setup.players
    seats = len(players) + len(match.leavers)
    for place, seat in story.places():
        for person in players[seat].members:
            yield person, seat in match.state.winners, place_points(place, seats)
    for leaver in match.leavers:
        for person in leaver.members:
            yield person, False, 0


def _with_points(line: Standing) -> Standing:
    """The first release kept no places, but a win was a first one."""
    return replace(line, points=max(line.points, line.wins * FIRST_PLACE_POINTS))


def _take_line(lines: dict[str, Standing], person: Player) -> Standing:
    if person.who in lines:
        return lines.pop(person.who)
    by_name = lines.get(person.name.casefold())
    if by_name and by_name.player is None:
        return lines.pop(by_name.who)
    return Standing(person.name)


def _look(person: Player) -> Player:
    """Without what belongs to one game's seat."""
    bot = None if person.away else person.bot
    return Player(person.name, bot, avatar=person.avatar, hat=person.hat, colour=person.colour, person=person.person)


def _rank(line: Standing) -> tuple[int, int, int]:
    """The lower, the better."""
    return -line.wins, -line.points, line.games


def ranked(lines: Sequence[Standing], champions: Collection[str] = ()) -> list[tuple[int, Standing]]:
    """(place, line), best first. Equals share a place. `champions` take the first as one, even a team of them."""

    def rank(line: Standing) -> tuple[int, ...]:
        return (0,) if line.who in champions else (1, *_rank(line))

    champions_mates = max(0, len(champions) - 1)
    places: list[tuple[int, Standing]] = []
    for number, line in enumerate(sorted(lines, key=rank), 1):
        if places and rank(places[-1][1]) == rank(line):
            places.append((places[-1][0], line))
        else:
            places.append((max(1, number - champions_mates), line))
    return places


def as_now(lines: Sequence[Standing], table: Sequence[Player]) -> tuple[Standing, ...]:
    """With the names and looks that people have at this table."""
    people = {person.who: _look(person) for person in everyone(table)}
    return tuple(
        replace(line, name=people[line.who].name, player=people[line.who]) if line.who in people else line
        for line in lines
    )


def next_first(setup: Setup) -> int:
    if setup.starts_by == "rotate":
        return (setup.first + 1) % len(setup.players)
    return setup.first
