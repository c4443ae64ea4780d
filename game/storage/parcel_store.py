"""What the database holds of parcels: a row for each family's game that has ended, with or without one."""

from typing import NamedTuple

from .database import Database


class ParcelRow(NamedTuple):
    game: str
    thing: str
    person: str
    """The id of whoever is to open it, or did."""
    opened: int
    """0 while it waits, and then its place in the order of opening."""


class ParcelStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[ParcelRow]:
        """The oldest first."""
        rows = self._db.rows("SELECT game, thing, person, opened FROM parcels WHERE thing != '' ORDER BY rowid")
        return [ParcelRow(*row) for row in rows]

    def has_counted(self, game_id: str) -> bool:
        return bool(self._db.rows("SELECT 1 FROM parcels WHERE game = ?", game_id))

    def games_since_the_last(self) -> int:
        query = "SELECT count(*) FROM parcels WHERE rowid > (SELECT max(rowid) FROM parcels WHERE thing != '')"
        return int(self._db.rows(query)[0][0])

    def count(self, game_id: str, thing: str = "", person_id: str = "") -> None:
        self._db.write("INSERT INTO parcels VALUES (?, ?, ?, 0)", game_id, thing, person_id)

    def address(self, game_id: str, person_id: str) -> None:
        self._db.write("UPDATE parcels SET person = ? WHERE game = ?", person_id, game_id)

    def open(self, game_id: str, person_id: str) -> None:
        place = "(SELECT max(opened) + 1 FROM parcels)"
        self._db.write(f"UPDATE parcels SET person = ?, opened = {place} WHERE game = ?", person_id, game_id)
