"""What the database holds of evenings' titles, and of prizes."""

from collections.abc import Sequence

from .database import COMING, Database

_TURNED_OFF = "\noff"
"""No game can have this id."""


class OccasionStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def title(self, evening: str) -> str | None:
        """None if it was never given one."""
        return next((title for (title,) in self._db.rows("SELECT title FROM titles WHERE evening = ?", evening)), None)

    def last_title(self) -> str:
        rows = self._db.rows("SELECT title FROM titles WHERE title != '' ORDER BY rowid DESC LIMIT 1")
        return rows[0][0] if rows else ""

    def save_title(self, title: str) -> None:
        self._db.write("REPLACE INTO titles VALUES (?, ?)", COMING, title)

    def give_title(self, evening: str) -> None:
        if self.title(COMING) is not None:
            self._db.write("UPDATE OR REPLACE titles SET evening = ? WHERE evening = ?", evening, COMING)

    def prizes(self, game_id: str) -> tuple[str, ...]:
        return tuple(
            prize for (prize,) in self._db.rows("SELECT prize FROM prizes WHERE game = ? ORDER BY rowid", game_id)
        )

    def last_prizes(self) -> tuple[str, ...]:
        rows = self._db.rows("SELECT game FROM prizes ORDER BY rowid DESC LIMIT 1")
        return self.prizes(rows[0][0]) if rows else ()

    def save_prizes(self, prizes: Sequence[str]) -> None:
        """A list that is turned off is kept, as the `last_prizes`."""
        with self._db.change():
            if not prizes and self.prizes(COMING):
                self._db.write("DELETE FROM prizes WHERE game = ?", _TURNED_OFF)
                self.move_prizes(COMING, _TURNED_OFF)
            self._db.write("DELETE FROM prizes WHERE game = ?", COMING)
            self._db.write_all("INSERT INTO prizes VALUES (?, ?)", [(COMING, prize) for prize in prizes])

    def move_prizes(self, source: str, target: str) -> None:
        self._db.write("UPDATE prizes SET game = ? WHERE game = ?", target, source)
