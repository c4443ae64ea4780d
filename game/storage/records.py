"""The game record: one JSON file a game."""

import os
import time
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.play.match import Match
from game.rules import BadSetup, IllegalMove

from .files import BadFile, read_json, unused, write_json
from .setups import optional, read_setup, required, setup_json

FORMAT = 1
_PLAYER_KEYS = ("name", "bot", "chips", "away")


def read_record(path: Path) -> dict[str, Any]:
    return read_json(path, FORMAT)


def replay(data: Mapping[str, Any]) -> Match:
    """The match that a record holds, with every move checked by the rules."""
    setup, moves = read_setup(data), required(data, "moves", list)
    # A record from elsewhere gets its seed from its content, so that reopening it can't re-roll.
    seed = data.get("seed")
    try:
        match = Match(setup, seed if type(seed) is int else zlib.crc32(ascii((setup, moves)).encode()))
    except BadSetup as error:
        raise BadFile(str(error)) from error
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise BadFile(f"move {number} must be text")
        try:
            match.play(move)
        except IllegalMove as error:
            raise BadFile(f"move {number} ({move[:24]!a}) is illegal: {error}") from error
    return match


def record_json(match: Match, earlier: Mapping[str, Any]) -> dict[str, Any]:
    """The record of `match`, with whatever else its `earlier` record held."""
    record = {**earlier, "format": FORMAT, **setup_json(match.setup), "seed": match.seed}
    options = {key: value for key, value in match.setup.options.items() if key in match.rules.options}
    record["options"] = optional(earlier, "options", dict[str, Any]()) | options
    for entry, old in zip(record["players"], earlier.get("players", ()), strict=False):
        entry |= {key: value for key, value in old.items() if key not in entry and key not in _PLAYER_KEYS}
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
        self._folder, self.path = folder, path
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
        try:
            status = self.path.stat() if self.path else None
        except OSError:
            return None
        return status and (status.st_mtime_ns, status.st_size, status.st_ino)


def open_game(folder: Path, path: Path) -> tuple[Match, RecordFile]:
    """A saved game, ready to go on. One from outside `folder` goes on in a copy, found again next time."""
    record = read_record(path)
    match = replay(record)
    if path.parent.resolve() == folder.resolve() and path.suffix == ".json":
        return match, RecordFile(folder, path, record)
    copy = folder / f"copy-{zlib.crc32(ascii((path.resolve(), record)).encode()):08x}.json"
    try:
        return open_game(folder, copy) if copy.is_file() else (match, RecordFile(folder, copy, record))
    except (BadFile, OSError):
        return match, RecordFile(folder, None, record)
