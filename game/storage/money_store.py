"""What the database holds of money: each game's nets or stakes, and the bowl's ticks. Amounts are decimal text."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple

from game.play.bets import Amount, Cause

from .database import COMING, Database


class Entry(NamedTuple):
    person: str
    """The id of a person or a cause."""
    amount: Amount


def _entry(person: str, unit: str, amount: str) -> Entry:
    return Entry(person, Amount(Decimal(amount), unit))


class MoneyStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def nets(self, game_id: str) -> list[Entry]:
        """What each won or lost in a game that is over."""
        return [_entry(*row) for row in self._db.rows("SELECT person, unit, amount FROM nets WHERE game = ?", game_id)]

    def save_nets(self, game_id: str, unit: str, nets: Mapping[str, Decimal]) -> None:
        rows = [(game_id, person, unit, f"{amount:f}") for person, amount in nets.items()]
        with self._db.change():
            self._db.write("DELETE FROM nets WHERE game = ?", game_id)
            self._db.write_all("INSERT INTO nets VALUES (?, ?, ?, ?)", rows)

    def stakes(self, game_id: str, forfeited: bool = False) -> list[Entry]:
        """In a game that is not over. Those that are `forfeited` are of people who have gone home."""
        query = "SELECT person, unit, amount FROM stakes WHERE game = ? AND forfeited >= ?"
        return [_entry(*row) for row in self._db.rows(query, game_id, forfeited)]

    def save_stakes(self, game_id: str, unit: str, stakes: Iterable[tuple[str, Decimal, bool]]) -> None:
        rows = [(game_id, person, unit, f"{amount:f}", forfeited) for person, amount, forfeited in stakes]
        with self._db.change():
            self._db.write("DELETE FROM stakes WHERE game = ?", game_id)
            self._db.write_all("INSERT INTO stakes VALUES (?, ?, ?, ?, ?)", rows)

    def reassign(self, game_id: str, old: str, new: str) -> None:
        nets: dict[str, Decimal] = {}
        entries = self.nets(game_id)
        for person, amount in entries:
            heir = new if person == old else person
            nets[heir] = nets.get(heir, Decimal(0)) + amount.value
        with self._db.change():
            self.save_nets(game_id, entries[0].amount.unit if entries else "", nets)
            self._db.write("UPDATE stakes SET person = ? WHERE game = ? AND person = ?", new, game_id, old)

    def cause_name(self, cause_id: str) -> str:
        return str(self._db.rows("SELECT name FROM causes WHERE id = ?", cause_id)[0][0])

    def save_cause(self, cause: Cause) -> None:
        self._db.write("REPLACE INTO causes VALUES (?, ?)", cause.id, cause.name)

    def ticks(self, *evenings: str) -> list[tuple[int, Entry]]:
        """What was taken out, or put in if negative, the earliest first."""
        among = ", ".join("?" * len(evenings))
        query = f"SELECT tick, person, unit, amount FROM ticks WHERE evening IN ({among}) ORDER BY tick"
        rows = self._db.rows(query, *evenings)
        return [(tick, _entry(*entry)) for tick, *entry in rows]

    def has_ticks(self, person_id: str) -> bool:
        return bool(self._db.rows("SELECT 1 FROM ticks WHERE person = ? LIMIT 1", person_id))

    def save_tick(self, evening: str, entries: Iterable[Entry], waiting: Iterable[Entry] = ()) -> int:
        """Those that are `waiting` are for a game that has not begun."""
        tick: int = self._db.rows("SELECT coalesce(max(tick), 0) + 1 FROM ticks")[0][0]
        rows = [
            (tick, each, person, amount.unit, f"{amount.value:f}")
            for each, part in ((evening, entries), (COMING, waiting))
            for person, amount in part
        ]
        self._db.write_all("INSERT INTO ticks VALUES (?, ?, ?, ?, ?)", rows)
        return tick

    def delete_tick(self, tick: int) -> None:
        self._db.write("DELETE FROM ticks WHERE tick = ?", tick)

    def delete_part(self, tick: int, person_id: str, evenings: Iterable[str]) -> None:
        rows = [(tick, person_id, evening) for evening in evenings]
        self._db.write_all("DELETE FROM ticks WHERE tick = ? AND person = ? AND evening = ?", rows)

    def move_ticks(self, source: str, target: str, people: Iterable[str]) -> None:
        rows = [(target, source, person) for person in people]
        self._db.write_all("UPDATE ticks SET evening = ? WHERE evening = ? AND person = ?", rows)

    def pass_ticks_on(self, evening: str, old: str, new: str) -> None:
        """With those that wait for a new game."""
        self._db.write("UPDATE ticks SET person = ? WHERE person = ? AND evening IN (?, ?)", new, old, evening, COMING)

    def uneven_evenings(self) -> list[str]:
        """Those in which someone's ticks may not match their games, the latest first."""
        rows = self._db.rows(
            """SELECT evening FROM (
                   SELECT evening, person, unit, amount AS due FROM nets JOIN games ON game = id
                   UNION ALL SELECT evening, person, unit, -amount FROM ticks)
               GROUP BY evening, person, unit HAVING round(sum(due), 4) != 0
               UNION SELECT evening FROM stakes JOIN games ON game = id WHERE forfeited"""
        )
        places = dict(self._db.rows("SELECT evening, max(place) FROM games GROUP BY 1")) if len(rows) > 1 else {}
        return sorted(
            (evening for (evening,) in rows), key=lambda evening: (evening != COMING, -places.get(evening, 0))
        )
