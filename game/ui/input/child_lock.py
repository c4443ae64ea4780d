"""The hold that opens the child lock, and the rhythm that tells a toddler from a grown-up."""

import math
from collections.abc import Hashable

from pygame import Rect

from game.ui.input.intents import POINTER, PRESSES, Do, Intent
from game.words.language import ngettext

SECONDS = 2
_DRUMMING_SECONDS = 1.3
"""Three presses within this time are drumming."""
_PAUSE_SECONDS = 1.0


def explanation() -> str:
    return ngettext(
        "Child lock is on. Grown-ups: hold the lock, or Esc, for {count} second.",
        "Child lock is on. Grown-ups: hold the lock, or Esc, for {count} seconds.",
        SECONDS,
    ).format(count=SECONDS)


class Rhythm:
    """The times of the latest presses."""

    def __init__(self) -> None:
        self._times = [-math.inf] * 3

    def note(self, now: float) -> None:
        self._times = [*self._times[1:], now]

    @property
    def drumming(self) -> bool:
        """The latest press was one of a quick run, so where it landed means nothing."""
        return self._times[2] - self._times[0] < _DRUMMING_SECONDS

    @property
    def after_a_pause(self) -> bool:
        return self._times[2] - self._times[1] >= _PAUSE_SECONDS


class Hold:
    """One thing held, and nothing else touched: a mashing hand doesn't manage that."""

    def __init__(self) -> None:
        self._source: Hashable = None
        self._held = 0.0

    @property
    def progress(self) -> float | None:
        """From 0 to 1, or None while nothing is held."""
        if self._source is None:
            return None
        return min(1.0, self._held / SECONDS)

    def watch(self, intent: Intent, lock: Rect) -> bool:
        """True if this press began a hold."""
        on_lock = bool(lock.collidepoint(intent.at))
        if intent.do in PRESSES:
            begins = intent.do is Do.BACK or (intent.do is Do.TAP and on_lock)
            self._source = intent.source if begins else None
            self._held = 0.0
            return begins
        # A release with no source lets go of everything.
        let_go = intent.do is Do.RELEASE and intent.source in (self._source, None)
        slid_off = intent.do is Do.POINT and self._source == POINTER and not on_lock
        if let_go or slid_off:
            self._source = None
        return False

    def opens(self, seconds: float) -> bool:
        """Lets time pass. True at the moment when the hold is long enough."""
        self._held += seconds
        if self._source is None or self._held < SECONDS:
            return False
        self._source = None
        return True
