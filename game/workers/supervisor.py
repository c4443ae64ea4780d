"""Keeps one worker running: notices when it ends or freezes, logs that, and starts another."""

import time
from typing import TYPE_CHECKING, NamedTuple

from game.workers.error_log import ErrorLog

if TYPE_CHECKING:
    from game.workers.sidecar import Sidecar

MOST_RESTARTS = 3
"""In a row. Then it is given up."""
PROVEN = 600.0
"""A worker that has run for this many seconds is not one of a row of failures."""
_LONGEST_FRAME = 0.25
"""Seconds. In a longer gap the whole computer may have slept, which is not the worker's fault."""


class Lost(NamedTuple):
    """The worker has gone, with all that it was told. Another has been started, unless `given_up`."""

    had_started: bool


class Supervisor:
    def __init__(self, role: str, log: ErrorLog) -> None:
        self.given_up = False
        self._role = role
        self._log = log
        self._sidecar: Sidecar | None = None
        self._restarts = 0
        self._started_at = 0.0
        self._has_spoken = False
        self._silence = 0.0
        self._last_look = time.perf_counter()

    @property
    def alive(self) -> bool:
        return self._sidecar is not None and self._sidecar.running

    def start(self) -> None:
        if self._sidecar or self.given_up:
            return

        from game.workers.sidecar import Sidecar  # slow to import, and the first frame has no use for it

        self._started_at = time.perf_counter()
        self._has_spoken = False
        self._silence = 0.0
        try:
            self._sidecar = Sidecar(self._role)
        except OSError as error:
            self._log.write(f"The {self._role} could not be started: {error}")
            self.given_up = True

    def send(self, message: object) -> None:
        if self._sidecar:
            self._sidecar.send(message)

    def receive(self, patience: float | None) -> list[object]:
        """The messages that have come, the last of which may be `Lost`. Call it every frame.

        `patience` is how many seconds of silence mean that the worker is frozen, or None while it owes nothing.
        """
        now = time.perf_counter()
        if patience is not None:
            self._silence += min(now - self._last_look, _LONGEST_FRAME)
        self._last_look = now

        sidecar = self._sidecar
        if sidecar is None:
            return []
        messages: list[object] = []
        while not sidecar.inbox.empty():
            message = sidecar.inbox.get()
            if message is None:
                return [*messages, self._replace(sidecar, "ended")]
            messages.append(message)
            self._has_spoken = True
            self._silence = 0.0
        if patience is not None and self._silence > patience:
            messages.append(self._replace(sidecar, f"was silent for {patience:g} seconds, and was stopped"))
        return messages

    def _replace(self, sidecar: "Sidecar", what_happened: str) -> Lost:
        lost = Lost(had_started=self._has_spoken)
        self.close()
        self._log.write(f"The {self._role} {what_happened}. {sidecar.last_words()}")
        if time.perf_counter() - self._started_at > PROVEN:
            self._restarts = 0
        if self._restarts < MOST_RESTARTS:
            self._restarts += 1
            self.start()
        else:
            self.given_up = True
        return lost

    def close(self) -> None:
        if self._sidecar:
            self._sidecar.close()
            self._sidecar = None
