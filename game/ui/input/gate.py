"""The gate that keeps a double click or a mashed key from playing two turns."""

import math


class Gate:
    PAUSE = 0.3
    """Seconds after one press in which another is refused."""

    def __init__(self) -> None:
        self.now = 0.0
        """The game's clock, in seconds. The main loop advances it."""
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
