"""The game record: one JSON file a game."""

import os
import time
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.language import _
from game.play.match import Match
from game.play.setup import Setup
from game.rules import BadSetup, IllegalMove
from game.words.problems import setup_cause

from .files import BadFile, read_json, unused, write_json
from .setups import optional, read_setup, required, setup_json

FORMAT = 1
_PLAYER_KEYS = ("name", "bot", "chips", "away")
_MOVE_LETTERS_SHOWN = 24


def read_record(path: Path) -> dict[str, Any]:
    return read_json(path, FORMAT)


def replay(data: Mapping[str, Any]) -> Match:
    """The match that a record holds, with every move checked by the rules."""
    setup = read_setup(data)
    moves = required(data, "moves", list)
    seed = data.get("seed")
    if type(seed) is not int:
        # A record from elsewhere gets its seed from its content, so that reopening it can't re-roll.
        seed = zlib.crc32(ascii((setup, moves)).encode())
    try:
        match = Match(setup, seed)
    except BadSetup as error:
        raise BadFile(setup_cause(setup)) from error
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise BadFile(_("move {number} must be text").format(number=number))
        try:
            match.play(move)
        except IllegalMove as error:
            words = _("move {number} ({move}) is illegal: {cause}")
            raise BadFile(words.format(number=number, move=ascii(move[:_MOVE_LETTERS_SHOWN]), cause=error)) from error
    return match


def stored_winners(record: Mapping[str, Any], setup: Setup) -> tuple[int, ...]:
    """Empty unless the record holds a sound result."""
    winners: list[object] = optional(record.get("result"), "winners", [])
    seats = range(len(setup.players))
    if all(type(seat) is int and seat in seats for seat in winners):
        return tuple(seat for seat in seats if seat in winners)
    return ()


def record_json(match: Match, earlier: Mapping[str, Any]) -> dict[str, Any]:
    """The record of `match`, with whatever else its `earlier` record held."""
    record = {**earlier, "format": FORMAT, **setup_json(match.setup), "seed": match.seed}
    options = {key: value for key, value in match.setup.options.items() if key in match.rules.options}
    record["options"] = optional(earlier, "options", dict[str, Any]()) | options
    for entry, old in zip(record["players"], earlier.get("players", ()), strict=False):
        for key, value in old.items():
            if key not in _PLAYER_KEYS:
                entry.setdefault(key, value)
    record.setdefault("started", time.strftime("%Y-%m-%dT%H:%M:%S"))
    record["moves"] = list(match.moves)
    if match.state.winners:
        record["result"] = {"winners": list(match.state.winners)}
    else:
        record.pop("result", None)
    return record


class RecordFile:
    """The file of a game in play."""

    def __init__(self, folder: Path, path: Path | None = None, record: Mapping[str, Any] | None = None) -> None:
        self._folder = folder
        self.path = path
        self._record = record or {}
        self._stamp = self._current_stamp()

    def save(self, match: Match) -> None:
        """Raises OSError. A later save writes every move, so nothing stays missing."""
        self._record = record_json(match, self._record)
        # If another copy of the program has played on in this file, both games are kept.
        if self.path is None or self._current_stamp() not in (self._stamp, None):
            stem = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{match.setup.game}-{os.urandom(2).hex()}"
            self.path = unused(self._folder, stem, ".json")
        write_json(self.path, self._record)
        self._stamp = self._current_stamp()

    def _current_stamp(self) -> tuple[int, int, int] | None:
        if self.path is None:
            return None
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino


def open_game(folder: Path, path: Path) -> tuple[Match, RecordFile]:
    """A saved game, ready to go on. One from outside `folder` goes on in a copy, found again next time."""
    record = read_record(path)
    match = replay(record)
    if path.parent.resolve() == folder.resolve() and path.suffix == ".json":
        return match, RecordFile(folder, path, record)
    copy = folder / f"copy-{zlib.crc32(ascii((path.resolve(), record)).encode()):08x}.json"
    try:
        if copy.is_file():
            return open_game(folder, copy)
    except (BadFile, OSError):
        return match, RecordFile(folder, None, record)
    return match, RecordFile(folder, copy, record)
