"""What the database holds of people and tables. The other stores hang from it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

from game.people.person import Person
from game.people.register import People
from game.people.seat import Seat, Table
from game.play.setup import Setup

from .award_store import AwardStore
from .database import Database
from .game_store import GameStore
from .money_store import MoneyStore
from .occasion_store import OccasionStore
from .parcel_store import ParcelStore
from .setups import read_setup, setup_json

NEXT_TABLE = ""
"""In place of a group's name."""


@dataclass(frozen=True)
class SavedTable:
    setup: Setup
    chosen: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The options that the host has chosen, by game."""
    follows: str = ""
    """The id of the game whose people these are."""
    borrows: bool = False
    """That game had rules of its own, which Play again repeats while the menu keeps these."""


class Store:
    def __init__(self, database: Database) -> None:
        self.change = database.change
        self.games = GameStore(database)
        self.awards = AwardStore(database, self.games)
        self.money = MoneyStore(database)
        self.occasions = OccasionStore(database)
        self.parcels = ParcelStore(database)
        self._db = database

    @property
    def changes(self) -> int:
        """Rises whenever anything does."""
        return self._db.changes

    def people(self) -> list[Person]:
        """Whoever played last comes last. A name that was only ever typed and removed again is nobody."""
        rows = self._db.rows(
            """SELECT name, avatar, hat, colour, computer, stock, id FROM people
               WHERE last_game IS NOT NULL OR id IN (SELECT person FROM seats UNION SELECT person FROM ticks)
               ORDER BY last_game, rowid"""
        )
        return [
            Person(name, avatar, hat, colour, bool(bot), bool(stock), id)
            for name, avatar, hat, colour, bot, stock, id in rows
        ]

    def save_person(self, person: Person) -> None:
        self._db.write(
            """INSERT INTO people VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, NULL)
               ON CONFLICT (id) DO UPDATE SET name = ?2, avatar = ?3, hat = ?4, colour = ?5, stock = ?7""",
            *(person.id, person.name, person.avatar, person.hat, person.colour, person.is_computer, person.is_stock),
        )

    def delete_person(self, person_id: str, heir: str) -> None:
        """The `heir` takes their place in every group, and their ticks."""
        self._db.write("UPDATE seats SET person = ? WHERE person = ?", heir, person_id)
        self._db.write("UPDATE parcels SET person = ? WHERE person = ?", heir, person_id)
        self._db.write("UPDATE ticks SET person = ? WHERE person = ?", heir, person_id)
        self._db.write("DELETE FROM people WHERE id = ?", person_id)

    def group_names(self) -> list[str]:
        query = "SELECT group_name FROM seats WHERE group_name != ? GROUP BY 1 ORDER BY min(rowid)"
        return [name for (name,) in self._db.rows(query, NEXT_TABLE)]

    def seats(self, group: str, people: People) -> Table:
        """Two who have turned out to be one person sit there once."""
        rows = self._db.rows(
            """SELECT seat, person, chips, bot, away, team_colour, team_name, min(rowid) FROM seats
               WHERE group_name = ? GROUP BY person ORDER BY min(rowid)""",
            group,
        )
        table = []
        for _seat, members in groupby(rows, lambda row: row[0]):
            _seats, ids, stakes, bots, aways, colours, names, _order = zip(*members, strict=True)
            team = tuple(people[each] for each in ids)
            table.append(Seat(team, stakes, bots[0], bool(aways[0]), colours[0], team_name=names[0]))
        return tuple(table)

    def save_seats(self, group: str, table: Table) -> None:
        """With no seats, the group is forgotten."""
        rows = [
            (group, number, member.id, chips, seat.bot, seat.away, seat.team_colour, seat.team_name)
            for number, seat in enumerate(table)
            for member, chips in zip(seat.members, seat.stakes, strict=True)
        ]
        with self.change():
            self._db.write("DELETE FROM seats WHERE group_name = ?", group)
            self._db.write_all("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def next_table(self, people: People) -> SavedTable | None:
        for (text,) in self._db.rows("SELECT value FROM state WHERE key = 'table'"):
            data = json.loads(text)
            setup = replace(read_setup(data), players=self.seats(NEXT_TABLE, people))
            return SavedTable(setup, data["chosen"], data["follows"], data["borrows"])
        return None

    def save_next_table(self, table: SavedTable) -> None:
        rules = setup_json(replace(table.setup, players=()))
        data = {**rules, "chosen": table.chosen, "follows": table.follows, "borrows": table.borrows}
        with self.change():
            self.save_seats(NEXT_TABLE, table.setup.players)
            self._db.write("REPLACE INTO state VALUES ('table', ?)", json.dumps(data))
