"""`circle.db` and its backup.

The game works on a copy in memory, so no frame waits for the disk and play goes on without one. After each change the
writer's thread puts that copy on the disk, in one transaction.
"""

import errno
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.words.language import _

from .files import cause, move_aside
from .writer import Writer

VERSION = 2
FILE = "circle.db"
BACKUP = "circle-backup.db"
COMING = ""
"""In place of the id of an evening, a series or a game that has not begun yet."""
_LOCK = "window.lock"
_HEADER_BYTES = 100
_PATIENCE = 0.3
"""Seconds to wait for another program that holds the file."""

_SCHEMA = f"""
CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT, avatar TEXT, hat TEXT, colour INT, computer INT, stock INT,
                     last_game INT);
CREATE TABLE games (id TEXT PRIMARY KEY, evening TEXT, kind TEXT, file BLOB, played REAL, length INT, number INT,
                    series TEXT, has_final INT, finished INT, throws INT, ending_waits INT, in_hall INT,
                    place INT);
CREATE INDEX games_in_order ON games (place, played);
CREATE TABLE players (game TEXT, position INT, person TEXT, recorded_as TEXT, took_part INT, seat INT, won INT,
                      points INT, awards TEXT, team_name TEXT DEFAULT '', PRIMARY KEY (game, position)) WITHOUT ROWID;
CREATE TABLE champions (game TEXT, person TEXT);
CREATE TABLE nets (game TEXT, person TEXT, unit TEXT, amount TEXT, PRIMARY KEY (game, person)) WITHOUT ROWID;
CREATE TABLE stakes (game TEXT, person TEXT, unit TEXT, amount TEXT, forfeited INT);
CREATE TABLE ticks (tick INT, evening TEXT, person TEXT, unit TEXT, amount TEXT);
CREATE TABLE causes (id TEXT PRIMARY KEY, name TEXT);
CREATE TABLE seats (group_name TEXT, seat INT, person TEXT, chips INT, bot TEXT, away INT, team_colour INT,
                    team_name TEXT DEFAULT '');
CREATE TABLE titles (evening TEXT PRIMARY KEY, title TEXT);
CREATE TABLE prizes (game TEXT, prize TEXT);
CREATE TABLE parcels (game TEXT PRIMARY KEY, thing TEXT, person TEXT, opened INT);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT);
PRAGMA user_version = {VERSION};
"""


Upgrade = Callable[[sqlite3.Connection, str], None]
"""Gives an older database this schema."""


class _Damaged(OSError):
    pass


def _explained(error: sqlite3.Error) -> OSError:
    """In words for a player, as they read after the file's name and a colon."""
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return OSError(_("another program has locked it"))
    if name.startswith("SQLITE_READONLY"):
        return OSError(_("it is read-only"))
    if name.startswith("SQLITE_CANTOPEN"):
        return OSError(errno.EACCES, "")
    if name.startswith("SQLITE_FULL"):
        return OSError(errno.ENOSPC, "")
    if name.startswith("SQLITE_IOERR"):
        return OSError(errno.EIO, "")
    return _Damaged(_("it is damaged"))


def _give_up_if_held(status: int, remaining: int, total: int) -> None:
    """Left to itself, a backup waits for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise OSError(_("another program has locked it"))


def _in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    source.backup(copy, progress=_give_up_if_held)
    return copy


def _checksum(connection: sqlite3.Connection) -> int:
    """SQLite's own checks would pass a wrong letter in an id or an amount."""
    return zlib.crc32(connection.serialize()[_HEADER_BYTES:]) >> 1


def _revision(connection: sqlite3.Connection) -> int | None:
    """The checksum that it was saved with. None for an empty file."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise OSError(_("it is from a newer Dice Circle; update to open it"))
    if not connection.execute("SELECT * FROM sqlite_master").fetchone():
        return None
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


def _read(path: Path, upgrade: Upgrade) -> sqlite3.Connection | None:
    """None if there is nothing in it. Raises OSError."""
    if not os.path.lexists(path):
        return None
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE)) as file:
            if _revision(file) is None:
                return None
            copy = _in_memory(file)
        if _checksum(copy) != _revision(copy):
            raise _Damaged(_("it is damaged"))
        if copy.execute("PRAGMA user_version").fetchone()[0] < VERSION:
            upgrade(copy, _SCHEMA)
    except sqlite3.Error as error:
        raise _explained(error) from error
    except UnicodeError as error:
        raise _Damaged(_("it is damaged")) from error
    return copy


class Database:
    def __init__(self, folder: Path, writer: Writer | None, upgrade: Upgrade) -> None:
        """Without a `writer` nothing on the disk is changed."""
        self.notice = ""
        """What the player should be told about the file as it was found."""
        self.problem = ""
        """Why it could not be read at all, unless it was only damaged."""
        self.changes = 0
        self._folder = folder
        self._writer = writer
        self._upgrade = upgrade
        self._depth = 0
        self._damaged: list[Path] = []
        found = self._load()
        self.is_new = found is None
        self._memory = found or sqlite3.connect(":memory:", isolation_level=None)
        if found is None:
            self._memory.executescript(_SCHEMA)
        self._on_disk = _revision(self._memory)
        if found and self.notice:
            self._save()

    def _load(self) -> sqlite3.Connection | None:
        problem: OSError | None = None
        try:
            if found := self._try(FILE):
                return found
        except OSError as error:
            problem = error
        backup = None
        with suppress(OSError):
            backup = self._try(BACKUP)
        why = cause(problem) if problem else _("it is missing or empty")
        if problem and not isinstance(problem, _Damaged):
            self.problem = f"{FILE}: {why}"
            self.notice = _("{file}: {cause}. It is left as it is, and play goes on.").format(file=FILE, cause=why)
        elif backup:
            self.notice = _("{file}: {cause}. Its backup is used instead.").format(file=FILE, cause=why)
        elif self._damaged:
            self.note_loss(why)
        return backup

    def note_loss(self, why: str = "") -> None:
        words = _("{file}: {cause}. Wins and money were worked out again from the games, so check what was paid.")
        self.notice = self.notice or words.format(file=FILE, cause=why or _("it is missing or empty"))

    def _try(self, name: str) -> sqlite3.Connection | None:
        try:
            return _read(self._folder / name, self._upgrade)
        except _Damaged:
            self._damaged.append(self._folder / name)
            raise

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._memory.execute(query, values).fetchall()

    def write(self, statement: str, *values: object) -> None:
        self.write_all(statement, [values])

    def write_all(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self.change():
            self._memory.executemany(statement, rows)
            self.changes += 1

    @contextmanager
    def change(self) -> Iterator[None]:
        """All that is written within it reaches the disk together."""
        before = self._memory.total_changes
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
        if not self._depth and self._memory.total_changes != before:
            self._save()

    def _save(self) -> None:
        if self._writer:
            self._writer.submit(self, partial(self._put_on_disk, _in_memory(self._memory)))

    def _put_on_disk(self, copy: sqlite3.Connection) -> None:
        """Runs on the writer's thread."""
        self._folder.mkdir(parents=True, exist_ok=True)
        copy.execute(f"PRAGMA application_id = {_checksum(copy)}")
        for name in (FILE, BACKUP):
            try:
                self._write_file(copy, self._folder / name)
            except OSError as error:
                if isinstance(error, _Damaged):
                    self._damaged.append(self._folder / name)  # for the next try
                raise OSError(f"{name}: {cause(error)}") from error

    def _write_file(self, copy: sqlite3.Connection, path: Path) -> None:
        if path in self._damaged and os.path.lexists(path):
            move_aside(path)
        self._damaged = [other for other in self._damaged if other != path]
        try:
            with closing(sqlite3.connect(path, timeout=_PATIENCE)) as file:
                found = _revision(file)
                # What this run has not read, as when the file was locked at the start, it may not replace.
                if path.name == FILE and found not in (None, self._on_disk):
                    raise OSError(_("another program has changed it; start Dice Circle again"))
                copy.backup(file, progress=_give_up_if_held)
        except sqlite3.Error as error:
            raise _explained(error) from error
        if path.name == FILE:
            self._on_disk = _revision(copy)


@contextmanager
def claim_folder(folder: Path) -> Iterator[bool]:
    """Gives False if another window has this data folder. The system frees the lock however the program ends."""
    with ExitStack() as held:
        is_ours = True
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(folder / _LOCK, timeout=_PATIENCE)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            # In a folder that can't be written, two windows can do no harm.
            is_ours = getattr(error, "sqlite_errorname", "") != "SQLITE_BUSY"
        yield is_ours
