"""The folder of games. The records are the only truth: the index and the bookmark just save reading them."""

import contextlib
from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.play.match import Match

from .bookmark import Bookmark, seal
from .files import BadFile, Stamp, read_stamp, write_whole
from .index import Index
from .past import (
    PastGame,
    Recency,
    awards_in,
    is_in_the_future,
    list_records,
    look_at,
    look_at_unsaved,
    peek,
    time_played,
)
from .records import RecordFile, is_sequel, read_record
from .work import Work
from .writer import Writer

_REPLAYS_BETWEEN_SAVES = 250
_FILE_TIME_LAG = 5
"""The seconds by which a coarse file time can be earlier than the move that was saved."""


@dataclass
class Unfinished:
    """The game to continue."""

    game: PastGame | None = None
    is_latest: bool = True
    damaged: list[PastGame] = field(default_factory=list)
    """Only those newer than every sound game, so that an old one doesn't nag for ever."""

    @classmethod
    def among(cls, games: Iterable[PastGame]) -> "Unfinished":
        """The latest come first."""
        found = cls()
        for past in games:
            found.consider(past)
            if found.game:
                break
        return found

    def consider(self, past: PastGame) -> None:
        if past.problem:
            if self.is_latest:
                self.damaged.append(past)
        # A finished game of a series matters only until another has been played.
        elif past.resumable and (self.is_latest or not past.winners):
            self.game = past
        else:
            self.is_latest = False


class Library:
    def __init__(self, data_folder: Path, writer: Writer) -> None:
        self.folder = data_folder / "games"
        self.surveyed = False
        """Every record has been checked since the program began."""
        self._writer = writer
        self._index = Index(data_folder / "index" / "games", self.folder)
        self._bookmark = data_folder / "index" / "bookmark"

    def save(self, file: RecordFile) -> None:
        """Returns at once. The writer knows the save by its file."""
        self._writer.submit(file, partial(self._write, file))

    def _write(self, file: RecordFile) -> None:
        """Runs on the writer's thread."""
        mark = Bookmark.read(self._bookmark)
        if not mark.holds_for(self.folder):
            mark = Bookmark(played=mark.played)
        record = file.write()
        played = time_played(record) or 0
        # A save that had to wait for the disk may not be of the latest game.
        is_latest = played >= mark.played or is_in_the_future(mark.played)
        if is_latest and file.path and file.stamp:
            mark = mark.after_saving((file.path.name, file.stamp), played, "result" in record, seal(self.folder))
            with contextlib.suppress(OSError):
                mark.write(self._bookmark)

    def unsaved_files(self) -> list[RecordFile]:
        return [key for key in dict.fromkeys(self._writer.unsaved) if isinstance(key, RecordFile)]

    def _unsaved_games(self) -> list[PastGame]:
        """They are listed as they stand, and not as the disk last heard of them."""
        return sorted(map(look_at_unsaved, self.unsaved_files()), key=_order, reverse=True)

    def unsaved_file(self, path: Path) -> RecordFile | None:
        """The game of this path, if it is further on than the disk knows."""
        return next((file for file in self.unsaved_files() if file.path == path), None)

    def record(self, path: Path) -> Mapping[str, Any]:
        """Raises BadFile."""
        file = self.unsaved_file(path)
        return file.record if file else read_record(path)

    def delete(self, past: PastGame) -> None:
        """Raises OSError."""
        past.path.unlink(missing_ok=True)
        self._writer.cancel(self.unsaved_file(past.path))

    def survey(self, on_found: Callable[[list[PastGame]], object]) -> Work[None]:
        """Finds every game, the latest first, and then brings the index up to date."""
        folder_time = seal(self.folder)
        stamps = yield from list_records(self.folder)
        yield from self._index.load()
        games = []
        for name, stamp in stamps.items():
            past = yield from self._index.look_up(name, stamp)
            games.append(past)
            yield
        games.sort(key=_order, reverse=True)
        self.surveyed = True
        self._mark(Bookmark.of(games, folder_time, complete=True))
        unsaved = {past.path.name: past for past in self._unsaved_games()}
        on_found([*unsaved.values(), *(past for past in games if past.path.name not in unsaved)])
        self._index.keep_only(stamps.keys())
        yield from self._store_index()

    def find_awards(self, games: list[PastGame]) -> Work[None]:
        """Fills them in where a survey's `games` lack them, which takes a replay of each."""
        found = 0
        for number, past in enumerate(games):
            if not past.winners or past.awards is not None:
                continue
            try:
                awards = yield from awards_in(self.record(past.path), past.winners)
            except BadFile:
                continue
            games[number] = replace(past, awards=awards)
            self._index.amend(games[number])
            found += 1
            if found % _REPLAYS_BETWEEN_SAVES == 0:
                yield from self._store_index()
        yield from self._store_index()

    def unfinished(self) -> Work[Unfinished]:
        found = Unfinished.among(self._unsaved_games()[:1])
        if found.game:
            return found
        recalled = yield from self._recall()
        if recalled:
            return recalled
        folder_time = seal(self.folder)
        found = Unfinished()
        seen = []
        for past in self._latest_first():
            if past:
                seen.append(past)
                found.consider(past)
            if found.game:
                break
            yield
        self._mark(Bookmark.of(seen, folder_time, complete=found.game is None))
        return found

    def _recall(self) -> Work[Unfinished | None]:
        """By the bookmark; None if that can't tell."""
        mark = Bookmark.read(self._bookmark)
        if not mark.holds_for(self.folder):
            return None
        found = Unfinished()
        for name, stamp in (*mark.latest, *mark.unfinished):
            if read_stamp(self.folder / name) != stamp:
                return None
            past = yield from look_at(self.folder / name, stamp, known_unfinished=(name, stamp) in mark.unfinished)
            found.consider(past)
            if found.game:
                return found
        return found if mark.complete else None

    def has_sequel(self, match: Match, file: RecordFile) -> Work[bool]:
        """Whether the next game of this finished one's series has been begun."""
        unsaved = self.unsaved_files()
        if any(is_sequel(other.record, match) for other in unsaved):
            return True
        if file.path is None or file in unsaved:
            return False
        mark = Bookmark.read(self._bookmark)
        if mark.holds_for(self.folder) and file.path.name in dict(mark.latest):
            return False
        for past in self._latest_first():
            if past and past.path == file.path:
                break
            if past and past.setup and past.setup.series.number == match.setup.series.number + 1:
                with contextlib.suppress(BadFile):
                    if is_sequel(read_record(past.path), match):
                        return True
            yield
        return False

    def _latest_first(self) -> Iterator[PastGame | None]:
        """Reads as few records as it can. None is a pause.

        No game was played after its file's time. So, going back through the files, a game is known to be the next
        as soon as its own date is later than every file that is left.
        """
        stamps = yield from list_records(self.folder)
        yield from self._index.load()
        # The bookmarked game is looked at first in any case, since file times can be set back too.
        marked = dict(Bookmark.read(self._bookmark).latest)
        names = sorted(stamps, key=lambda name: (name in marked, stamps[name].modified), reverse=True)
        waiting: list[tuple[Recency, str]] = []
        for name in names:
            latest_left = (True, stamps[name].seconds + _FILE_TIME_LAG, 0)
            while waiting and name not in marked and waiting[-1][0] > latest_left:
                yield from self._hand_out(waiting.pop()[1], stamps)
            known = self._index.get(name, stamps[name])
            insort(waiting, (known.recency if known else peek(self.folder / name, stamps[name]), name))
            yield None
        for _recency, name in reversed(waiting):
            yield from self._hand_out(name, stamps)

    def _hand_out(self, name: str, stamps: dict[str, Stamp]) -> Iterator[PastGame | None]:
        past = yield from self._index.look_up(name, stamps[name])
        yield past

    def _mark(self, mark: Bookmark) -> None:
        def write() -> None:
            # A save since the search began has left a better one.
            if mark.holds_for(self.folder):
                mark.write(self._bookmark)

        self._writer.errand(self._bookmark, write)

    def _store_index(self) -> Work[None]:
        if self._index.changed:
            data = yield from self._index.encode()
            self._index.changed = False
            self._writer.errand(self._index.path, partial(write_whole, self._index.path, data, durable=False))


def _order(past: PastGame) -> tuple[Recency, str]:
    return past.recency, past.path.name
