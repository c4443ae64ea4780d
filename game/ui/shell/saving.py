"""Watches the saves while the frames go on: it retries those that fail, and tells the player."""

from game.cli import terminal
from game.storage.files import cause
from game.storage.settings import SettingsFile
from game.storage.writer import Writer
from game.words.language import _

from .notices import Notices

RETRY_SECONDS = 2.0
PATIENCE = 3.0
"""Seconds after which a disk that hasn't answered holds up nothing more."""


class Saving:
    def __init__(self, writer: Writer, notices: Notices) -> None:
        self.writer = writer
        self._notices = notices
        self._since_retry = 0.0
        self._unanswered = 0.0
        self._tries_seen = 0
        self._outages_told = 0
        self._notice = ""

    @property
    def busy(self) -> bool:
        """A save is under way, and may end at any moment."""
        return bool(self.writer.writing) and not self.writer.stalled

    @property
    def all_saved(self) -> bool:
        """Of games, people and money. A setting is not worth a question."""
        return all(isinstance(key, SettingsFile) for key in self.writer.unsaved)

    @property
    def trouble(self) -> str:
        """Why saving doesn't work; empty if it does."""
        if self.writer.stalled:
            return _("the disk isn’t answering")
        failure = self.writer.failure
        return cause(failure) if failure else ""

    def retry(self) -> None:
        self._since_retry = 0.0
        self.writer.retry()

    def update(self, seconds: float) -> bool:
        """Call it every frame. True if the notices have changed."""
        self.writer.raise_fault()
        was_stalled = self.writer.stalled
        if self.writer.writing and self.writer.tries == self._tries_seen:
            self._unanswered += seconds
        else:
            self._unanswered = 0.0
        self._tries_seen = self.writer.tries
        self.writer.stalled = self._unanswered > PATIENCE
        if self.writer.failure:
            self._since_retry += seconds
            if self._since_retry > RETRY_SECONDS:
                self.retry()
        return self._tell(just_stalled=self.writer.stalled and not was_stalled)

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
            terminal.complain(_("the latest changes were not saved: {cause}").format(cause=why))
