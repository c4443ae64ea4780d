"""The game record: one JSON file a game."""

import os
import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from game.play.match import Match
from game.play.players import Player
from game.play.roll_off import RollOff
from game.play.series import standings
from game.play.setup import Setup, Standing
from game.rules import BadSetup, IllegalMove
from game.rules.core import read_move
from game.rules.moves import SEAT_CHANGES, changes_seats
from game.words.language import _
from game.words.problems import move_cause, setup_cause

from .files import BadFile, Stamp, read_json, read_stamp, write_json
from .setups import optional, options_too_new, player_json, read_players, read_setup, required, setup_json
from .work import Work, finish

FIRST_FORMAT = 1
NEWEST_FORMAT = 2
_SEAT_CHANGES_FORMAT = 2
_PLAYER_KEYS = ("name", "bot", "chips", "away", "mates", "until")
_MOVE_LETTERS_SHOWN = 24


def read_record(path: Path) -> dict[str, Any]:
    return read_json(path, NEWEST_FORMAT)


def replay(data: Mapping[str, Any]) -> Match:
    """The match that a record holds, with every move checked by the rules."""
    return finish(replaying(data))


def replaying(data: Mapping[str, Any]) -> Work[Match]:
    setup = read_setup(data)
    moves = required(data, "moves", list)
    seed = data.get("seed")
    if type(seed) is not int:
        # A record from elsewhere gets its seed from its content, so that reopening it can't re-roll.
        seed = zlib.crc32(ascii((setup, moves)).encode())
    try:
        match = Match(setup, seed, _read_newcomers(data))
    except BadSetup as error:
        raise BadFile(setup_cause(setup)) from error
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise BadFile(_("move {number} must be text").format(number=number))
        too_new = changes_seats(move) and optional(data, "format", NEWEST_FORMAT) < _SEAT_CHANGES_FORMAT
        try:
            if too_new:
                # It answers no prompt, so this refuses it as the format's first readers did.
                read_move(match.prompt, move)
            match.play(move)
        except IllegalMove as error:
            words = _("move {number} ({move}) is illegal: {cause}")
            if any(key in match.rules.options for key in options_too_new(data)):
                words = _("move {number} ({move}) is illegal: {cause} (the options count only in format 2)")
            elif too_new:
                words = _("move {number} ({move}) is illegal: {cause} (people come and go only in format 2)")
            cause = move_cause(match, move, error)
            raise BadFile(words.format(number=number, move=ascii(move[:_MOVE_LETTERS_SHOWN]), cause=cause)) from error
        yield
    return match


def _read_newcomers(record: Mapping[str, Any]) -> list[Player | None]:
    """None for one who can't be read: the game is whole without their name."""
    newcomers: list[Player | None] = []
    for entry in optional(record, "newcomers", list[object]()):
        try:
            newcomers += read_players([entry], staked=False)
        except BadFile:
            newcomers.append(None)
    return newcomers


def has_seat_changes(record: Mapping[str, Any]) -> bool:
    """Then its players are not those of the end, and only a replay tells who is."""
    moves = optional(record, "moves", list[Any]())
    # One search clears nearly every game, and the hall of fame asks this of thousands.
    with suppress(TypeError):
        text = " ".join(moves)
        if not any(verb in text for verb in SEAT_CHANGES):
            return False
    return any(isinstance(move, str) and changes_seats(move) for move in moves)


def stored_winners(record: Mapping[str, Any], setup: Setup) -> tuple[int, ...]:
    """Empty unless the record holds a sound result. `setup` is the table at the end."""
    winners: list[object] = optional(record.get("result"), "winners", [])
    seats = range(len(setup.players))
    if all(type(seat) is int and seat in seats for seat in winners):
        return tuple(seat for seat in seats if seat in winners)
    return ()


def record_json(match: Match, earlier: Mapping[str, Any]) -> dict[str, Any]:
    """The record of `match`, with whatever else its `earlier` record held."""
    record = {**earlier, "format": _format_for(match), **setup_json(match.setup_at(0)), "seed": match.seed}
    options = {key: value for key, value in match.setup.options.items() if key in match.rules.options}
    record["options"] = optional(earlier, "options", dict[str, Any]()) | options
    for entry, old in zip(record["players"], earlier.get("players", ()), strict=False):
        for key, value in old.items():
            if key not in _PLAYER_KEYS:
                entry.setdefault(key, value)
    if not optional(record, "started", ""):
        record["started"] = time.strftime("%Y-%m-%dT%H:%M:%S")
    record["moves"] = list(match.moves)
    if match.newcomers:
        record["newcomers"] = [player_json(player) for player in match.newcomers]
    elif "newcomers" in earlier and has_seat_changes(earlier):
        del record["newcomers"]
    if match.state.winners:
        record["result"] = {"winners": list(match.state.winners)}
    else:
        record.pop("result", None)
    return record


def _format_for(match: Match) -> int:
    """The oldest format whose readers would not misread the game."""
    if match.seat_changes:
        return _SEAT_CHANGES_FORMAT
    for key, values in match.rules.options.items():
        if match.setup.options.get(key, values[0]) != values[0]:
            return match.setup.traits.options_format
    return FIRST_FORMAT


def planned_table(record: Mapping[str, Any]) -> Setup | None:
    """The table for the next game of the series, if it was changed after this one."""
    try:
        return read_setup(required(record, "next", dict))
    except BadFile:
        return None


def _note_title(record: dict[str, Any], roll_off: RollOff | None) -> None:
    """Undoing the end of a series takes its champion back."""
    record.pop("roll_off", None)
    record.pop("champions", None)
    if roll_off and len(roll_off.sides) > 1:
        record["roll_off"] = [list(dice) for dice in roll_off.throws]
    if roll_off and roll_off.champions:
        record["champions"] = [champion.who for champion in roll_off.champions]


def title_throws(record: Mapping[str, Any]) -> int:
    """Only their number counts, since the dice follow from the seed."""
    return len(optional(record, "roll_off", list[object]()))


def is_tied(record: Mapping[str, Any]) -> bool:
    """Whether its series has ended, and waits for the rest of a roll-off."""
    return isinstance(record.get("roll_off"), list) and "champions" not in record


def is_sequel(record: Mapping[str, Any], match: Match) -> bool:
    """Whether the record is of the game after `match` in its series. Raises BadFile."""
    series = read_setup(record).series
    if series.number != match.setup.series.number + 1:
        return False
    if "follows" in record:
        return bool(record["follows"] == _fingerprint(match))
    # Records of the first release don't say which game they follow.
    return _as_released(series.standings) == _as_released(standings(match))


def _as_released(lines: Sequence[Standing]) -> set[tuple[str, int, int]]:
    return {(line.name, line.games, line.wins) for line in lines}


def _fingerprint(match: Match) -> str:
    return f"{zlib.crc32(ascii((match.seed, match.moves)).encode()):08x}"


class RecordFile:
    """The file of a game in play. `note` is quick, and `write` may run on another thread."""

    def __init__(self, folder: Path, path: Path | None = None, record: Mapping[str, Any] | None = None) -> None:
        self.path = path
        self.record = record or {}
        """As last noted. It is replaced and never altered, so that the other thread always has a whole one."""
        self.stamp: Stamp | None = read_stamp(path) if path else None
        self._folder = folder
        self._on_disk = self.record

    @classmethod
    def following(cls, folder: Path, match: Match) -> "RecordFile":
        """For the next game of a series."""
        return cls(folder, record={"format": FIRST_FORMAT, "follows": _fingerprint(match)})

    def note(self, match: Match, planned: Setup | None = None, roll_off: RollOff | None = None) -> None:
        record = record_json(match, self.record)
        _note_title(record, roll_off)
        record["played"] = datetime.now(UTC).isoformat()
        if planned:
            record["next"] = setup_json(planned)
        self.record = record
        self.path = self.path or self._new_path(record)

    def write(self) -> Mapping[str, Any]:
        """Gives what it wrote. Raises OSError; a later write has every move, so nothing stays missing."""
        record = self.record
        if self.path is None or self._holds_other_play(self.path, record):
            self.path = self._new_path(record)
        write_json(self.path, record)
        self.stamp = read_stamp(self.path)
        self._on_disk = record
        return record

    def _new_path(self, record: Mapping[str, Any]) -> Path:
        return self._folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{record['game']}-{os.urandom(3).hex()}.json"

    def _holds_other_play(self, path: Path, record: Mapping[str, Any]) -> bool:
        """If another copy of the program has played on in this file, both games are kept."""
        if read_stamp(path) in (self.stamp, None):
            return False
        try:
            theirs = read_record(path)
        except BadFile:
            return True
        # A file that was only touched, as by a backup, has a new stamp too.
        if theirs == self._on_disk:
            return False
        # One finished game must not become two in the hall of fame.
        return "result" not in record or theirs.get("moves") != record["moves"]


def opening(folder: Path, path: Path) -> Work[tuple[Match, RecordFile]]:
    """A saved game, ready to go on. One from outside `folder` goes on in a copy, found again next time."""
    record = read_record(path)
    if path.parent.resolve() == folder.resolve() and path.suffix == ".json":
        file = RecordFile(folder, folder / path.name, record)
    else:
        copy = folder / f"copy-{zlib.crc32(ascii((path.resolve(), record)).encode()):08x}.json"
        file = RecordFile(folder, copy, record)
        if file.stamp:
            try:
                return (yield from opening(folder, copy))
            except BadFile:
                file = RecordFile(folder, None, record)
    match = yield from replaying(record)
    return match, file
