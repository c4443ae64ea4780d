"""What everyone has won, and the games that they played."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from game.people.person import Person
from game.people.register import People
from game.people.seat import Seat, Table
from game.people.teams import team_of
from game.storage.game_store import Game
from game.storage.store import Store

Awards = Counter[tuple[str, str]]
"""How often each was given, by its game and its name."""


class Fame(NamedTuple):
    person: Person
    games: int = 0
    wins: int = 0
    series_won: int = 0


class PastGame(NamedTuple):
    game: Game
    players: Table
    """Those at the table at the end, as they are now."""
    winners: tuple[int, ...]


class HallOfFame:
    def __init__(self, store: Store, people: People) -> None:
        self._games = store.games
        self._awards = store.awards
        self._people = people

    def ranking(self) -> list[Fame]:
        """Those who have finished a game, most wins first."""
        hall = [Fame(self._people[person_id], *totals) for person_id, totals in self._games.totals().items()]
        return sorted(hall, key=lambda fame: (-fame.wins, -fame.series_won, fame.games, fame.person.name))

    def fame_of(self, person: Person) -> Fame:
        """With games that were deleted from the hall, since they may have left a debt."""
        return Fame(person, *self._games.record_of(person.id))

    def awards(self, person: Person) -> Awards:
        return self._awards.of(person.id)

    def evenings(self) -> list[tuple[str, int]]:
        """Each one's id and number of finished games, the earliest first."""
        return self._games.evenings()

    def has_begun(self, kind: str) -> bool:
        """Whether a game of this kind was ever begun here, even one that has since been deleted."""
        return self._games.has_kind(kind)

    def count_past_games(self) -> int:
        return self._games.count_records()

    def past_games(self, start: int, count: int) -> list[PastGame]:
        """The latest first."""
        return [self.outline(game) for game in self._games.with_records(start, count)]

    def outline(self, game: Game) -> PastGame:
        members: dict[int, list[Seat]] = defaultdict(list)
        winners = set()
        for score in self._games.scores(game.id):
            if score.seat is not None:
                members[score.seat].append(replace(Seat.of(self._people[score.person]), team_name=score.team_name))
                winners |= {score.seat} if score.won else set()
        return PastGame(game, tuple(team_of(members[seat]) for seat in sorted(members)), tuple(sorted(winners)))
