"""What the database holds of awards, and of how far their show has got."""

from collections import Counter
from collections.abc import Mapping, Sequence

from .database import Database
from .game_store import COUNTED, Game, GameStore

Given = Mapping[str, Sequence[str]]
"""The names of one game's awards, by the id of each person who was at its table at the end."""


class AwardStore:
    def __init__(self, database: Database, games: GameStore) -> None:
        self._db = database
        self._games = games

    def of(self, person_id: str) -> Counter[tuple[str, str]]:
        """By game and name, as far as they have been found."""
        rows = self._db.rows(f"SELECT kind, awards {COUNTED} AND in_hall AND awards > '' AND person = ?", person_id)
        return Counter((kind, name) for kind, names in rows for name in names.split())

    def in_evening(self, evening: str) -> dict[str, Given]:
        """By game, as far as they have been found."""
        query = f"SELECT game, person, awards {COUNTED} AND seat IS NOT NULL AND awards IS NOT NULL AND evening = ?"
        games: dict[str, dict[str, list[str]]] = {}
        for game, person, names in self._db.rows(query, evening):
            games.setdefault(game, {})[person] = names.split()
        return dict(games)

    def lacking(self, most: int, evening: str | None) -> list[Game]:
        """The earliest first, of one evening or of all."""
        lacks = "EXISTS (SELECT 1 FROM players WHERE game = id AND position = 0 AND awards IS NULL)"
        wanted = f"finished AND file IS NOT NULL AND evening = coalesce(?, evening) AND {lacks}"
        return self._games.select(f"WHERE {wanted} ORDER BY place, played LIMIT ?", evening, most)

    def save(self, found: Mapping[str, Given]) -> None:
        """By game."""
        rows = [(" ".join(names), game, person) for game, given in found.items() for person, names in given.items()]
        with self._db.change():
            self._db.write_all("UPDATE players SET awards = '' WHERE game = ?", [(game,) for game in found])
            self._db.write_all("UPDATE players SET awards = ? WHERE game = ? AND person = ?", rows)
            self._db.write_all("DELETE FROM state WHERE key = 'seen ' || ?", [(game,) for game in found])

    def moments_seen(self, game_id: str) -> int:
        """An undo takes the game's awards away, and so its show begins again."""
        rows = self._db.rows(
            """SELECT value FROM state WHERE key = 'seen ' || ?1
               AND EXISTS (SELECT 1 FROM players WHERE game = ?1 AND awards IS NOT NULL)""",
            game_id,
        )
        return int(rows[0][0]) if rows else 0

    def save_moments_seen(self, game_id: str, count: int) -> None:
        with self._db.change():
            self._db.write("DELETE FROM state WHERE key LIKE 'seen %'")
            self._db.write("INSERT INTO state VALUES ('seen ' || ?, ?)", game_id, count)
