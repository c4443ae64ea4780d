"""The few records that Continue depends on, so that it need not look through the folder.

Adding, removing or renaming a file changes its folder's time. The bookmark holds only while that time is the one
that it has noted, and the program notes it afresh with each save of its own.
"""

import contextlib
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import checked
from .files import NANOSECONDS, Stamp, write_whole
from .past import PastGame

_MOST_UNFINISHED = 50
_COARSEST_TICK = 2 * NANOSECONDS
"""Of file times, on a memory stick."""

Entry = tuple[str, Stamp]


@dataclass(frozen=True)
class Bookmark:
    folder_time: int | None = None
    played: float = 0
    """When the latest game was."""
    latest: Sequence[Entry] = ()
    """The latest sound record, after any damaged ones that are newer."""
    unfinished: Sequence[Entry] = ()
    """The latest first."""
    complete: bool = False
    """There are no other unfinished games."""

    @classmethod
    def of(cls, games: Sequence[PastGame], folder_time: int | None, complete: bool) -> "Bookmark":
        """From the latest games, in order; `complete` if they are all."""
        latest = []
        played = 0.0
        for past in games:
            latest.append(_entry(past))
            if not past.problem:
                played = past.played or 0
                break
        unfinished = [_entry(past) for past in games if past.setup and not past.winners]
        return cls(folder_time, played, latest, unfinished, complete)

    def after_saving(self, saved: Entry, played: float, finished: bool, folder_time: int | None) -> "Bookmark":
        unfinished = [entry for entry in self.unfinished if entry[0] != saved[0]]
        if not finished:
            unfinished.insert(0, saved)
        return Bookmark(folder_time, played, [saved], unfinished, self.complete)

    def holds_for(self, folder: Path) -> bool:
        return self.folder_time is not None and self.folder_time == _time_of(folder)

    def write(self, path: Path) -> None:
        """Raises OSError."""
        complete = self.complete and len(self.unfinished) <= _MOST_UNFINISHED
        fields = (self.folder_time, self.played, self.latest, self.unfinished[:_MOST_UNFINISHED], complete)
        write_whole(path, checked.encode(fields), durable=False)

    @classmethod
    def read(cls, path: Path) -> "Bookmark":
        """One that holds for no folder, if the file is missing or damaged."""
        fields = checked.decode(b"".join(checked.read_lines(path)))
        if fields is None:
            return cls()
        folder_time, played, latest, unfinished, complete = fields
        latest = [(name, Stamp(*stamp)) for name, stamp in latest]
        unfinished = [(name, Stamp(*stamp)) for name, stamp in unfinished]
        return cls(folder_time, played, latest, unfinished, complete)


def seal(folder: Path) -> int | None:
    """The folder's time. A fresh one is first set back, or a change within the clock's same tick would not show."""
    found = _time_of(folder)
    if found is not None and abs(time.time_ns() - found) < _COARSEST_TICK:
        earlier = time.time_ns() - 2 * _COARSEST_TICK
        with contextlib.suppress(OSError):
            os.utime(folder, ns=(earlier, earlier))
    return _time_of(folder)


def _time_of(folder: Path) -> int | None:
    try:
        return folder.stat().st_mtime_ns
    except OSError:
        return None


def _entry(past: PastGame) -> Entry:
    return past.path.name, past.stamp
