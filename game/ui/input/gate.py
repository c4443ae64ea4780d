"""The gate that keeps a double click or a mashed key from playing two turns."""

import math

from .child_lock import Rhythm


class Gate:
    PAUSE = 0.3
    """Seconds after one press in which another is refused."""

    def __init__(self) -> None:
        self.now = 0.0
        """The game's clock, in seconds. The main loop advances it."""
        self.rhythm = Rhythm()
        """Of the presses under the child lock, whether they were accepted or not."""
        self._closed_at = -math.inf

    @property
    def open(self) -> bool:
        return self.now - self._closed_at >= self.PAUSE

    def accept(self) -> bool:
        if not self.open:
            return False
        self.close()
        return True

    def close(self) -> None:
        self._closed_at = self.now

    def excuse(self, seconds: float) -> None:
        """A press that queued behind a slow frame was made earlier than it is read."""
        if self._closed_at == self.now:
            self._closed_at += seconds


class Lull:
    """Waits for a second with no press in it. After that, every press is taken."""

    SECONDS = 1.0

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._ends_at = gate.now + self.SECONDS

    def has_passed(self) -> bool:
        """Ask at each press: one that comes too soon starts the second again."""
        if self._gate.now >= self._ends_at:
            return True
        self._ends_at = self._gate.now + self.SECONDS
        return False
