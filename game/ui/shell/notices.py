"""Messages that go by themselves, one after another, and never take a press."""

import math

from pygame import Rect

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, PAD, RADIUS, SMALL, Look

_SECONDS_TO_NOTICE = 2
_LETTERS_A_SECOND = 14
_SECONDS_TO_GLANCE = 3
_WIDEST = 1100


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._on_screen: list[str] = []
        self._shown = 0.0

    def add(self, words: str, urgent: bool = False) -> None:
        """An `urgent` one answers a press, so it replaces whatever is showing."""
        if urgent or self.waiting[:1] == [words]:
            self.waiting[:1] = [words]
            self._shown = 0.0
        elif words not in self.waiting:
            self.waiting.append(words)

    def withdraw(self, words: str) -> None:
        """It is no longer true."""
        if self.waiting[:1] == [words]:
            self._shown = 0.0
        self.waiting = [other for other in self.waiting if other != words]

    def hurry(self) -> None:
        """Play has moved on, so a notice that has had time to be read makes way."""
        if self._shown > _SECONDS_TO_GLANCE:
            self._shown = math.inf

    def update(self, seconds: float) -> bool:
        """True when one has just come or gone."""
        self._pass_time(seconds)
        before = self._on_screen
        self._on_screen = self.waiting[:1]
        return self._on_screen != before

    def _pass_time(self, seconds: float) -> None:
        if not self.waiting:
            self._shown = 0.0
            return
        self._shown += seconds
        if self._shown >= _SECONDS_TO_NOTICE + len(self.waiting[0]) / _LETTERS_A_SECOND:
            del self.waiting[0]
            self._shown = 0.0

    def draw(self, frame: Frame, look: Look, spot: tuple[int, int], within: Rect) -> None:
        if not self.waiting:
            return
        screen = Rect((0, 0), look.size)
        pad = look.px(PAD)
        width = min(look.em(_WIDEST), within.width - 4 * pad)
        # It outgrows its room before it loses a word.
        whole = len(text.wrap(self.waiting[0], look.px(SMALL), width)) * math.ceil(look.px(SMALL) * text.LEADING)
        room = (width, min(screen.height // 2, max(whole, within.height - 2 * pad)))
        lines, size = text.paragraph(self.waiting[0], look.em(BODY), look.px(SMALL), room)
        words = Rect(0, 0, max(text.width(line, size) for line in lines), len(lines) * size * text.LEADING + 1)
        box = words.inflate(3 * pad, 2 * pad).move_to(center=spot).clamp(within).clamp(screen)
        frame.put(shapes.plate(box.size, look.px(RADIUS), look.theme.button, INK, look.px(4)), center=box.center)
        frame.write(self.waiting[0], size, size, INK, Rect((0, 0), room).move_to(center=box.center), "notice")
