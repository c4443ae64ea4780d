"""The ledger of the evening in progress.

A game's own sums are in its record. `evening.json` says which games are the evening's and whether they have been
paid. It has a copy of their sums, so that deleting a game doesn't delete a debt.
"""

import contextlib
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.play.ledger import Entry, Ledger
from game.play.match import Match
from game.play.nets import game_nets
from game.words.language import _

from .entries import entry_json, read_entry
from .files import BadFile, Stamp, read_json, read_stamp, unused, write_json
from .records import RecordFile, read_record
from .setups import optional
from .writer import Writer

FORMAT = 1
_KEY_BYTES = 6


def _new_key() -> str:
    return os.urandom(_KEY_BYTES).hex()


def _line_of(record: Mapping[str, Any]) -> dict[str, Any]:
    return optional(record, "ledger", dict[str, Any]())


class Evening:
    def __init__(self, data_folder: Path, writer: Writer, warn: Callable[[str], object]) -> None:
        """Nothing is read until the ledger is asked for."""
        self._path = data_folder / "evening.json"
        self._records = data_folder / "games"
        self._writer = writer
        self._warn = warn
        self._key = ""
        self._files: dict[str, str] = {}
        """The name of each game's record, finished or not."""
        self._ledger = Ledger()
        self._stamp: Stamp | None = None

    @property
    def ledger(self) -> Ledger:
        self._catch_up()
        return self._ledger

    def has_counted(self, file: RecordFile) -> bool:
        return self.ledger.entry(optional(_line_of(file.record), "game", "")) is not None

    def note(self, match: Match, file: RecordFile) -> None:
        """Call it for every change of a game that wasn't over when it was opened, before its record is saved."""
        worth = match.setup.worth
        if worth is None:
            return
        line = _line_of(file.record)
        over = bool(match.state.winners)
        game = optional(line, "game", "") or _new_key()
        ledger = self.ledger
        if (over and "nets" in line) or (ledger.paid and ledger.entry(game)):
            return
        if ledger.is_done_with(time.time()):
            self._start_afresh()
        line = {"game": game}
        ledger = replace(self._ledger.without(game), series_ended=False)
        if over:
            entry = Entry(game, time.time(), worth.unit, game_nets(match, worth))
            line = entry_json(entry)
            ledger = ledger.counting(entry)
        self._key = self._key or _new_key()
        file.record = {**file.record, "ledger": {"evening": self._key, **line}}
        assert file.path
        if self._files.get(game) != file.path.name or ledger != self._ledger:
            self._files[game] = file.path.name
            self._keep(ledger)

    def end_series(self) -> None:
        ledger = self.ledger
        if ledger.is_owing and not ledger.series_ended:
            self._keep(replace(ledger, series_ended=True))

    def mark_paid(self, paid: bool) -> None:
        self._keep(replace(self.ledger, paid=paid))

    def recall(self, record: Mapping[str, Any]) -> None:
        """For a game that has been opened: if the evening's file has gone, the records still know its games."""
        self._catch_up()
        if not self._key and _line_of(record):
            self._gather(optional(_line_of(record), "evening", ""))

    def _start_afresh(self) -> None:
        self._key = ""
        self._files = {}
        self._ledger = Ledger()

    def _keep(self, ledger: Ledger) -> None:
        self._ledger = ledger
        games = []
        for game, name in self._files.items():
            entry = ledger.entry(game)
            games.append({"game": game, "file": name, **(entry_json(entry) if entry else {})})
        flags = {"paid": ledger.paid, "series_ended": ledger.series_ended}
        data = {"format": FORMAT, "evening": self._key, **flags, "games": games}
        self._writer.submit(self, partial(self._write, data))

    def _write(self, data: Mapping[str, Any]) -> None:
        """Runs on the writer's thread."""
        write_json(self._path, data)
        self._stamp = read_stamp(self._path)

    def _catch_up(self) -> None:
        """Reads the file at first, and again if another copy of the program has written it."""
        if self in self._writer.unsaved:
            return
        stamp = read_stamp(self._path)
        if stamp in (self._stamp, None):
            return
        self._stamp = stamp
        try:
            self._read(read_json(self._path, FORMAT))
        except BadFile as error:
            words = _("{file}: {cause}. The last evening’s sums were worked out again from its games.")
            self._warn(words.format(file=self._path.name, cause=error))
            with contextlib.suppress(OSError):
                self._path.rename(unused(self._path.parent, "evening-damaged", ".json"))
            self._gather("")

    def _read(self, data: Mapping[str, Any]) -> None:
        lines = optional(data, "games", list[Any]())
        key = optional(data, "evening", "")
        if not key or not lines or not all(optional(line, "game", "") for line in lines):
            raise BadFile(_("its list of games is damaged"))
        ledger = Ledger((), optional(data, "paid", False), optional(data, "series_ended", False))
        files = {line["game"]: optional(line, "file", "") for line in lines}
        for line in lines:
            entry = read_entry(line) if ledger.paid else self._as_recorded(line)
            if entry:
                ledger = ledger.counting(entry)
        self._key = key
        self._files = files
        self._ledger = ledger

    def _as_recorded(self, line: Mapping[str, Any]) -> Entry | None:
        """The record has the last word, since a kill may have come between the two files' saves."""
        try:
            record = read_record(self._records / Path(optional(line, "file", "")).name)
        except BadFile:
            return read_entry(line)
        if _line_of(record).get("game") != line["game"]:
            return read_entry(line)
        if "result" not in record:
            return None
        return read_entry(_line_of(record)) or read_entry(line)

    def _gather(self, key: str) -> None:
        """Finds an evening's games among all the records. Without a key, it is the latest evening."""
        found = []
        for path in self._records.glob("*.json"):
            with contextlib.suppress(BadFile):
                line = _line_of(read_record(path))
                entry = read_entry(line)
                if entry and optional(line, "evening", ""):
                    found.append((line["evening"], path.name, entry))
        found.sort(key=lambda each: each[2].ended)
        if found and not key:
            key = found[-1][0]
        self._start_afresh()
        for evening, name, entry in found:
            if evening == key:
                self._key = key
                self._files[entry.game] = name
                self._ledger = self._ledger.counting(entry)
        if self._files:
            self._keep(self._ledger)
