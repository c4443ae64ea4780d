"""The hold that opens the child lock."""

from collections.abc import Hashable

from pygame import Rect

from game.ui.input.intents import POINTER, PRESSES, Do, Intent

SECONDS = 2.0
EXPLANATION = "Child lock is on. Grown-ups: hold the lock, or Esc, for 2 seconds."


class Hold:
    """One thing held, and nothing else touched: a mashing hand doesn't manage that."""

    def __init__(self) -> None:
        self._source: Hashable = None
        self._held = 0.0

    @property
    def progress(self) -> float | None:
        return None if self._source is None else min(1.0, self._held / SECONDS)

    def watch(self, intent: Intent, lock: Rect) -> bool:
        """True if this press began a hold."""
        if intent.do in PRESSES:
            begins = intent.do is Do.BACK or (intent.do is Do.TAP and lock.collidepoint(intent.at))
            self._source, self._held = intent.source if begins else None, 0.0
            return bool(begins)
        let_go = intent.do is Do.RELEASE and intent.source in (self._source, None)
        slid_off = intent.do is Do.POINT and self._source == POINTER and not lock.collidepoint(intent.at)
        if let_go or slid_off:
            self._source = None
        return False

    def opens(self, seconds: float) -> bool:
        self._held += seconds
        if self.progress != 1:
            return False
        self._source = None
        return True
