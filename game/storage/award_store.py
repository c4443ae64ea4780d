"""What the database holds of awards."""

from collections import Counter
from collections.abc import Mapping, Sequence

from .database import Database
from .game_store import COUNTED, LATEST_FIRST, Game, GameStore


class AwardStore:
    def __init__(self, database: Database, games: GameStore) -> None:
        self._db = database
        self._games = games

    def of(self, person_id: str) -> Counter[tuple[str, str]]:
        """By game and name, as far as they have been found."""
        rows = self._db.rows(f"SELECT kind, awards {COUNTED} AND in_hall AND awards > '' AND person = ?", person_id)
        return Counter((kind, name) for kind, names in rows for name in names.split())

    def lacking(self, most: int) -> list[Game]:
        lacks = "EXISTS (SELECT 1 FROM players WHERE game = id AND position = 0 AND awards IS NULL)"
        return self._games.select(f"WHERE finished AND file IS NOT NULL AND {lacks} {LATEST_FIRST} LIMIT ?", most)

    def save(self, found: Mapping[str, Sequence[tuple[int, str]]]) -> None:
        """By game, each award's seat and name."""
        given = [(name, game, seat) for game, awards in found.items() for seat, name in awards]
        with self._db.change():
            self._db.write_all("UPDATE players SET awards = '' WHERE game = ?", [(game,) for game in found])
            self._db.write_all("UPDATE players SET awards = awards || ' ' || ? WHERE game = ? AND seat = ?", given)
