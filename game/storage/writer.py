"""Writes files away from the frames, and holds on to whatever could not be written."""

import threading
from collections.abc import Callable, Hashable

Job = Callable[[], object]


class Writer:
    """Jobs run in order, on a thread that lives while there are any. Each has a key: the thing that it saves."""

    def __init__(self) -> None:
        self.tries = 0
        """How many saves have ended, well or not."""
        self.outages = 0
        """How often saving has stopped working. However many saves fail in a row, they count once."""
        self.failure: OSError | None = None
        """The latest, for as long as anything is unsaved because of one."""
        self.stalled = False
        """The disk has given no answer for so long that nothing waits for it any more."""
        self._changed = threading.Condition()
        self._queue: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, Job] = {}
        self._in_hand: Hashable = None
        self._running = False
        self._worked_last = True
        self._fault: Exception | None = None

    def submit(self, key: Hashable, job: Job) -> None:
        """The job replaces any with its key that has not begun. If it raises OSError, it is kept for `retry`."""
        with self._changed:
            self._queue[key] = job
            self._start()

    def retry(self) -> None:
        with self._changed:
            if self._failed:
                self._queue = self._failed | self._queue
                self._start()

    def cancel(self, key: Hashable) -> None:
        with self._changed:
            self._queue.pop(key, None)
            self._mended(key)

    @property
    def writing(self) -> list[Hashable]:
        """The keys of the saves that are under way, or wait their turn."""
        with self._changed:
            if self._in_hand is None:
                return list(self._queue)
            return [self._in_hand, *self._queue]

    @property
    def failed(self) -> list[Hashable]:
        with self._changed:
            return list(self._failed)

    @property
    def unsaved(self) -> list[Hashable]:
        with self._changed:
            return self.failed + self.writing

    def holds_up(self, key: Hashable) -> bool:
        """Whether its save is under way, and worth waiting for."""
        return key in self.writing and not self.stalled

    def wait(self, seconds: float | None = None) -> None:
        """Until every job has been tried. Not for use between frames."""
        with self._changed:
            self._changed.wait_for(lambda: not self._running, seconds)

    def raise_fault(self) -> None:
        """Raises, on the caller's thread, an error of a job that was not the disk's."""
        with self._changed:
            fault = self._fault
            self._fault = None
        if fault:
            raise fault

    def _start(self) -> None:
        if not self._running:
            # A daemon, so that a disk that never answers can't keep the program from ending.
            threading.Thread(target=self._work, name="writer", daemon=True).start()
            self._running = True

    def _work(self) -> None:
        while True:
            job = self._next()
            if job is None:
                return
            try:
                self._save(self._in_hand, job)
            except Exception as fault:
                with self._changed:
                    self._fault = fault

    def _next(self) -> Job | None:
        with self._changed:
            self._in_hand = None
            if self._queue:
                self._in_hand = next(iter(self._queue))
                return self._queue.pop(self._in_hand)
            self._running = False
            self._changed.notify_all()
            return None

    def _save(self, key: Hashable, job: Job) -> None:
        # A hiccup is over by the second try.
        error = _attempt(job) and _attempt(job)
        with self._changed:
            self._in_hand = None
            self.tries += 1
            if error is None:
                self._worked_last = True
                self._mended(key)
                return
            if self._worked_last and key not in self._failed:
                self.outages += 1
            self._worked_last = False
            self._failed[key] = job
            self.failure = error

    def _mended(self, key: Hashable) -> None:
        self._failed.pop(key, None)
        if not self._failed:
            self.failure = None


def _attempt(job: Job) -> OSError | None:
    try:
        job()
    except OSError as error:
        return error
    return None
