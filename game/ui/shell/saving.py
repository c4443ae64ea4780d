"""Keeps games on the disk while the frames go on, and tells the player when it can't."""

from collections.abc import Hashable
from pathlib import Path
from weakref import WeakKeyDictionary

from game.cli import terminal
from game.play.match import Match
from game.play.session import Session
from game.storage.evening import Evening
from game.storage.files import cause
from game.storage.library import Library
from game.storage.records import RecordFile, opening, planned_table, replaying, title_throws
from game.storage.work import Work
from game.storage.writer import Writer
from game.words.language import _

from .notices import Notices

RETRY_SECONDS = 2.0
PATIENCE = 3.0
"""Seconds after which a disk that hasn't answered holds up nothing more."""


class Saving:
    def __init__(self, folder: Path, writer: Writer, notices: Notices) -> None:
        self.writer = writer
        self.library = Library(folder, writer)
        self.evening = Evening(folder, writer, notices.add)
        self._notices = notices
        self._files: WeakKeyDictionary[Session, RecordFile] = WeakKeyDictionary()
        self._frames_began = False
        self._since_retry = 0.0
        self._unanswered = 0.0
        self._tries_seen = 0
        self._outages_told = 0
        self._notice = ""

    def new_session(self, match: Match, after: Match | None = None) -> Session:
        """`after` is the game before it in its series."""
        folder = self.library.folder
        file = RecordFile.following(folder, after) if after else RecordFile(folder)
        session = self._session(match, file)
        session.keep()
        return session

    def open(self, path: Path) -> Work[Session]:
        """Raises BadFile."""
        file = self.library.unsaved_file(path)
        if file:
            match = yield from replaying(file.record)
        else:
            match, file = yield from opening(self.library.folder, path)
        session = self._session(match, file)
        session.past = session.over
        self.evening.recall(file.record)
        session.planned = planned_table(file.record)
        session.title_throws = title_throws(file.record)
        if session.over and match.setup.series.is_last:
            yield from session.reading.unread
            session.crowned = bool(session.champions)
        yield from self.look_for_sequel(session)
        return session

    def last_unfinished(self) -> Work[Path | None]:
        """Tells of any damaged record on the way, and says so if there is no such game."""
        found = yield from self.library.unfinished()
        for past in found.damaged:
            terminal.complain_of(past.path, past.problem)
        if found.damaged:
            self._notices.add(found.damaged[0].complaint)
        if found.game is None:
            self._notices.add(_("There is no unfinished game to resume."))
            return None
        return found.game.path

    def look_for_sequel(self, session: Session) -> Work[None]:
        """Closes a finished game's series if its next game exists, which another copy of the program may have begun."""
        if session.over and session.series_goes_on and session in self._files:
            session.has_sequel = yield from self.library.has_sequel(session.match, self._files[session])

    def _session(self, match: Match, file: RecordFile) -> Session:
        def keep(match: Match) -> None:
            file.note(match, session.planned, session.roll_off)
            if not session.past:
                self.evening.note(match, file)
            if session.over and match.setup.series.is_last:
                self.evening.end_series()
            self.library.save(file)
            # With no frame to hold up yet, the opening deal can be saved before it is seen.
            if not self._frames_began:
                self.writer.wait(PATIENCE)

        session = Session(match, keep, lambda: not self._holds_up(file))
        session.ledger = lambda: self.evening.ledger
        session.is_counted = lambda: self.evening.has_counted(file)
        self._files[session] = file
        return session

    def mark_paid(self, paid: bool) -> None:
        """Once a game has been paid for, its end can't be undone."""
        self.evening.mark_paid(paid)
        for session in self._files:
            if session.is_counted():
                session.past = True

    def _holds_up(self, file: Hashable) -> bool:
        return file in self.writer.writing and not self._stalled

    @property
    def _stalled(self) -> bool:
        return self._unanswered > PATIENCE

    @property
    def busy(self) -> bool:
        """A save is under way, and may end at any moment."""
        return bool(self.writer.writing) and not self._stalled

    @property
    def all_saved(self) -> bool:
        """Of play. A setting is not worth a question."""
        return not self.library.unsaved_files()

    @property
    def trouble(self) -> str:
        """Why saving doesn't work; empty if it does."""
        if self._stalled:
            return _("the disk isn’t answering")
        failure = self.writer.failure
        return cause(failure) if failure else ""

    def retry(self) -> None:
        self._since_retry = 0.0
        self.writer.retry()

    def update(self, seconds: float) -> bool:
        """Call it every frame. True if the notices have changed."""
        self._frames_began = True
        self.writer.raise_fault()
        was_stalled = self._stalled
        if self.writer.writing and self.writer.tries == self._tries_seen:
            self._unanswered += seconds
        else:
            self._unanswered = 0.0
        self._tries_seen = self.writer.tries
        if self.writer.failure:
            self._since_retry += seconds
            if self._since_retry > RETRY_SECONDS:
                self.retry()
        return self._tell(just_stalled=self._stalled and not was_stalled)

    def _tell(self, just_stalled: bool) -> bool:
        outages = self.writer.outages
        trouble = self.trouble
        if trouble and (outages != self._outages_told or (just_stalled and not self._notice)):
            self._outages_told = outages
            words = _("Dice Circle can’t save: {cause}. Play goes on, and it will keep trying.")
            self._notice = words.format(cause=trouble)
            self._notices.add(self._notice)
            return True
        if self._notice and not trouble:
            self._notices.withdraw(self._notice)
            self._notice = ""
            return True
        return False

    def withdraw_notice(self) -> None:
        """For a page that says the same."""
        self._notices.withdraw(self._notice)

    def close(self) -> None:
        """A last try, however the program is ending."""
        self.retry()
        self.writer.wait(PATIENCE)
        if not self.all_saved:
            why = self.trouble or _("the disk isn’t answering")
            terminal.complain(_("the latest moves were not saved: {cause}").format(cause=why))
