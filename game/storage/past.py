"""What a list of games needs to know of one record."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from game.play.players import Player
from game.play.setup import Series, Setup
from game.words.language import _

from .files import BadFile, Stamp, as_text, stamp_of
from .records import RecordFile, has_seat_changes, is_tied, read_record, replay, replaying, stored_winners
from .setups import optional, read_setup
from .work import Work

_A_DAY = 24 * 60 * 60

Recency = tuple[bool, float, int]
"""The greater, the more lately played: whether the game has a date, the date, and the file's time."""


def complaint(path: Path, problem: object) -> str:
    return _("{file} can’t be opened: {cause}.").format(file=as_text(path.name), cause=problem)


@dataclass(frozen=True, slots=True)
class PastGame:
    path: Path
    stamp: Stamp
    played: float | None = None
    """By the record's own word."""
    setup: Setup | None = None
    """The game, the players and the place in a series; the rest is left out."""
    winners: tuple[int, ...] = ()
    problem: str = ""
    leavers: tuple[Player, ...] = ()
    """They played too, but the setup has only those who were at the table last."""
    champions: tuple[str, ...] = ()
    """The keys of those who won the series that this game ended."""
    awards: tuple[str, ...] | None = None
    """Each seat's, with spaces between, which is quick to load. None until `awards_in` has replayed the game."""
    tied: bool = False
    """It ended a series whose roll-off is not over."""

    @property
    def saved(self) -> float:
        return self.stamp.seconds if self.played is None else self.played

    @property
    def recency(self) -> Recency:
        return recency(self.played, self.stamp)

    @property
    def complaint(self) -> str:
        return complaint(self.path, self.problem)

    @property
    def resumable(self) -> bool:
        return self.setup is not None and (not self.winners or self.setup.series.goes_on or self.tied)


def recency(played: float | None, stamp: Stamp) -> Recency:
    """A file's time may be that of a copy, so a game with no date of its own comes after those that have one."""
    if played is None or is_in_the_future(played):
        return False, 0, stamp.modified
    return True, played, stamp.modified


def is_in_the_future(played: float) -> bool:
    """Then the clock was wrong, and the game must not pass for the latest for years to come."""
    return played > time.time() + _A_DAY


def time_played(record: Mapping[str, Any]) -> float | None:
    for key in ("played", "started"):
        try:
            return datetime.fromisoformat(optional(record, key, "")).timestamp()
        except (ValueError, OverflowError, OSError):
            continue
    return None


def peek(path: Path, stamp: Stamp) -> Recency:
    """Much quicker than `look_at`."""
    try:
        return recency(time_played(read_record(path)), stamp)
    except BadFile:
        return recency(stamp.seconds, stamp)


def look_at(path: Path, stamp: Stamp, known_unfinished: bool = False) -> Work[PastGame]:
    """A game with no stored result is replayed, unless it is known to be sound and unfinished."""
    try:
        record = read_record(path)
        yield
        setup = read_setup(record)
        leavers: tuple[Player, ...] = ()
        if has_seat_changes(record):
            match = yield from replaying(record)
            setup = match.setup
            leavers = match.leavers
        # A stored result is a fact: a later fix to the rules doesn't change who won.
        winners = stored_winners(record, setup)
        if not winners and not known_unfinished:
            match = yield from replaying(record)
            winners = match.state.winners
    except BadFile as error:
        return PastGame(path, stamp, stamp.seconds, problem=str(error))
    outline = Setup(setup.game, setup.players, series=Series(setup.series.length, setup.series.number))
    return PastGame(
        path, stamp, time_played(record), outline, winners, "", leavers, _champions(record), tied=is_tied(record)
    )


def look_at_unsaved(file: RecordFile) -> PastGame:
    assert file.path
    setup = read_setup(file.record)
    leavers: tuple[Player, ...] = ()
    if has_seat_changes(file.record):
        match = replay(file.record)
        setup = match.setup
        leavers = match.leavers
    record = file.record
    return PastGame(
        file.path,
        Stamp(0, 0, 0),
        time_played(record),
        setup,
        stored_winners(record, setup),
        leavers=leavers,
        champions=_champions(record),
        tied=is_tied(record),
    )


def _champions(record: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(key for key in optional(record, "champions", list[object]()) if isinstance(key, str))


def awards_in(record: Mapping[str, Any], winners: tuple[int, ...]) -> Work[tuple[str, ...]]:
    """No record holds them. A game whose moves don't lead to its `winners` has none."""
    from game.play.story import Reading, Story  # for start-up time

    try:
        match = yield from replaying(record)
    except BadFile:
        return ()
    if match.state.winners != winners:
        return ()
    reading = Reading(match)
    yield from reading.unread
    awards = Story(match, reading).awards()
    seats = range(len(match.setup.players))
    return tuple(" ".join(award.name for award in awards if award.seat == seat) for seat in seats)


def list_records(folder: Path) -> Work[dict[str, Stamp]]:
    """By file name. A folder that can't be read has none."""
    found: dict[str, Stamp] = {}
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(".json") and entry.is_file():
                        found[entry.name] = stamp_of(entry.stat())
                except OSError:
                    continue
                yield
    except OSError:
        return {}
    return found
