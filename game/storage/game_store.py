"""What the database holds of games: their order, who played, and their results."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple

from game.play.scores import Score
from game.play.setup import Series

from .database import Database

_COLUMNS = "id, evening, kind, file, played, length, number, series, has_final, finished, throws, ending_waits"
LATEST_FIRST = "ORDER BY place DESC, played DESC"
COUNTED = "FROM players JOIN games ON game = id WHERE took_part AND finished AND kind != ''"


@dataclass(frozen=True)
class Game:
    id: str
    evening: str
    kind: str
    """Empty if it only stands for its share of a series' standings, and so counts for nothing else."""
    file: str
    """The name of its record. Empty if that is missing or damaged."""
    played: float
    """It is shown, and parts one evening from the next. It orders nothing."""
    series: Series
    finished: bool = False
    throws: int = 0
    """Those made in the roll-off, if it ended a series in a tie."""
    ending_waits: bool = False
    """It ended a series or had prizes, and the room has yet to see that through."""


class Totals(NamedTuple):
    games: int = 0
    wins: int = 0
    series_won: int = 0


def _game(row: Sequence[Any]) -> Game:
    id, evening, kind, file, played, length, number, series_id, has_final, finished, throws, waits = row
    series = Series(length, number, series_id, bool(has_final))
    return Game(id, evening, kind, os.fsdecode(file or b""), played, series, bool(finished), throws, bool(waits))


def _among(ids: Sequence[str]) -> str:
    return f"person IN ({', '.join('?' * len(ids))})"


class GameStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def select(self, clauses: str, *values: object) -> list[Game]:
        return [_game(row) for row in self._db.rows(f"SELECT {_COLUMNS} FROM games {clauses}", *values)]

    def _first(self, condition: str, *values: object) -> Game | None:
        return next(iter(self.select(f"WHERE {condition} {LATEST_FIRST} LIMIT 1", *values)), None)

    def _column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in self._db.rows(query, *values)]

    def get(self, game_id: str) -> Game | None:
        return self._first("id = ?", game_id)

    def latest(self) -> Game | None:
        return self._first("(finished OR file IS NOT NULL)")

    def has_kind(self, kind: str) -> bool:
        return self._first("kind = ?", kind) is not None

    def goes_on(self, game: Game) -> bool:
        """Whether its series has a next game, which has not been begun yet."""
        sequel = "SELECT 1 FROM games WHERE series = ? AND number > ? AND (finished OR file IS NOT NULL)"
        return game.series.goes_on and not self._db.rows(sequel, game.series.id, game.series.number)

    def waiting(self) -> Game | None:
        """The latest unfinished game. A finished one counts while it is the latest, if more is to follow it."""
        latest = self.latest()
        if latest and latest.file and latest.finished:
            is_tied = latest.series.is_last and not self.champions(latest.id)
            if is_tied or latest.ending_waits or self.goes_on(latest):
                return latest
        return self._first("NOT finished AND file IS NOT NULL")

    def of_evening(self, evening: str) -> list[Game]:
        """The latest first."""
        return self.select(f"WHERE evening = ? {LATEST_FIRST}", evening)

    def with_records(self, start: int, count: int) -> list[Game]:
        return self.select(f"WHERE file IS NOT NULL {LATEST_FIRST} LIMIT ? OFFSET ?", count, start)

    def count_records(self) -> int:
        return int(self._column("SELECT count(file) FROM games")[0])

    def count_finished(self) -> int:
        return int(self._column("SELECT count(*) FROM games WHERE finished")[0])

    def files(self) -> dict[str, tuple[str, bool]]:
        """By each record's name, its game's id and whether that is finished."""
        rows = self._db.rows("SELECT file, id, finished FROM games WHERE file IS NOT NULL")
        return {os.fsdecode(file): (game_id, finished) for file, game_id, finished in rows}

    def evenings(self) -> list[tuple[str, int]]:
        """Each with its number of finished games, the earliest first."""
        query = "SELECT evening, count(*) FROM games WHERE finished AND kind != '' GROUP BY 1"
        return self._db.rows(f"{query} ORDER BY max(place), max(played)")

    def save(self, game: Game, latest: bool = False) -> None:
        """It keeps its place in the order unless it is now the `latest`. Otherwise a new one comes before all."""
        self._db.write(
            """REPLACE INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,
                   ?4 IS NOT NULL OR coalesce((SELECT in_hall FROM games WHERE id = ?1), 0),
                   CASE WHEN ?13 THEN coalesce((SELECT max(place) FROM games), 0) + 1
                   ELSE coalesce((SELECT place FROM games WHERE id = ?1), 0) END)""",
            *(game.id, game.evening, game.kind, os.fsencode(game.file) or None, game.played, *astuple(game.series)),
            *(game.finished, game.throws, game.ending_waits, latest),
        )

    def take_from_hall(self, game_id: str) -> None:
        """It still counts in its series and in its evening's sums."""
        self._db.write("UPDATE games SET file = NULL, in_hall = 0 WHERE id = ?", game_id)

    def save_players(self, game_id: str, scores: Sequence[Score], cast: Mapping[str, str]) -> None:
        """`cast` has everyone whom its record names, by the id that they have there."""
        recorded = {person: recorded for recorded, person in cast.items()}
        playing = {score.person for score in scores}
        everybody = [*scores, *(Score(person, None) for person in recorded if person not in playing)]
        rows = []
        for position, (person, seat, won, points, team_name) in enumerate(everybody):
            other_id = recorded[person] if recorded.get(person, person) != person else None
            rows.append((game_id, position, person, other_id, person in playing, seat, won, points, team_name))
        with self._db.change():
            self._db.write("DELETE FROM players WHERE game = ?", game_id)
            self._db.write_all("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)", rows)
            self._note_last_game(game_id)

    def _note_last_game(self, game_id: str) -> None:
        self._db.write(
            """UPDATE people SET last_game = max(coalesce(last_game, 0), (SELECT place FROM games WHERE id = ?1))
               WHERE id IN (SELECT person FROM players WHERE game = ?1)""",
            game_id,
        )

    def cast(self, game_id: str) -> dict[str, str]:
        return dict(self._db.rows("SELECT coalesce(recorded_as, person), person FROM players WHERE game = ?", game_id))

    def scores(self, game_id: str) -> list[Score]:
        query = """SELECT person, seat, won, points, coalesce(team_name, '') FROM players
                   WHERE game = ? AND took_part ORDER BY position"""
        return [Score(*row) for row in self._db.rows(query, game_id)]

    def series_scores(self, series: Series) -> list[list[Score]]:
        """For each finished game, up to the one of this number."""
        query = "SELECT id FROM games WHERE series = ? AND number <= ? AND finished ORDER BY number"
        return [self.scores(game_id) for game_id in self._column(query, series.id, series.number)]

    def people_of(self, evening: str) -> set[str]:
        query = "SELECT person FROM players WHERE took_part AND game IN (SELECT id FROM games WHERE evening = ?)"
        return set(self._column(query, evening))

    def games_of(self, person_id: str) -> set[str]:
        """Also those that they only hosted."""
        return set(self._column("SELECT game FROM players WHERE person = ?", person_id))

    def sat_in(self, person_id: str) -> set[str]:
        return set(self._column("SELECT game FROM players WHERE person = ? AND took_part", person_id))

    def reassign(self, game_id: str, old: str, new: str) -> None:
        """One person's seat and result in this game become another's."""
        with self._db.change():
            self._db.write(
                """UPDATE players SET recorded_as = coalesce(recorded_as, person), person = ?
                   WHERE game = ? AND person = ?""",
                *(new, game_id, old),
            )
            self._db.write("UPDATE champions SET person = ? WHERE game = ? AND person = ?", new, game_id, old)
            self._db.write("UPDATE parcels SET person = ? WHERE game = ? AND person = ?", new, game_id, old)
            self._note_last_game(game_id)

    def champions(self, game_id: str) -> list[str]:
        return self._column("SELECT person FROM champions WHERE game = ? ORDER BY rowid", game_id)

    def save_champions(self, game_id: str, ids: Iterable[str]) -> None:
        with self._db.change():
            self._db.write("DELETE FROM champions WHERE game = ?", game_id)
            self._db.write_all("INSERT INTO champions VALUES (?, ?)", [(game_id, person) for person in ids])

    def totals(self) -> dict[str, Totals]:
        """For everyone who has finished a game."""
        query = "SELECT person, count(*) FROM champions JOIN games ON game = id WHERE in_hall GROUP BY 1"
        titles = dict(self._db.rows(query))
        rows = self._db.rows(f"SELECT person, count(*), sum(won) {COUNTED} AND in_hall GROUP BY 1")
        return {person: Totals(games, wins, titles.get(person, 0)) for person, games, wins in rows}

    def record_of(self, person_id: str) -> Totals:
        return self.records_of([person_id]).get(person_id, Totals())

    def records_of(self, ids: Sequence[str]) -> dict[str, Totals]:
        """Of those among them who have finished a game, in the hall or not."""
        rows = self._db.rows(f"SELECT person, count(*), sum(won) {COUNTED} AND {_among(ids)} GROUP BY 1", *ids)
        return {person: Totals(games, wins) for person, games, wins in rows}

    def last_finished_by(self, ids: Sequence[str]) -> Game | None:
        """By any of them."""
        played = f"EXISTS (SELECT 1 FROM players WHERE game = id AND took_part AND {_among(ids)})"
        return self._first(f"finished AND kind != '' AND {played}", *ids)
