"""What is drawn over any scene: notices and the child lock."""

import math

from pygame import Rect

from game.ui.art import shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.theme import BODY, INK, PAD, RADIUS, SMALL, Look


class Notices:
    """Messages that go by themselves, one after another, and never take a press."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown = 0.0

    def add(self, words: str, urgent: bool = False) -> None:
        if self.waiting[:1] == [words] or (urgent and self.waiting):
            del self.waiting[0]
            urgent = True
        if urgent:
            self.waiting.insert(0, words)
            self._shown = 0.0
        elif words not in self.waiting:
            self.waiting.append(words)

    def hurry(self) -> None:
        """Play has moved on, so a notice that has had time to be read makes way."""
        if self._shown > 3:
            self._shown = math.inf

    def update(self, seconds: float) -> bool:
        self._shown = self._shown + seconds if self.waiting else 0.0
        if not self.waiting or self._shown < 2 + len(self.waiting[0]) / 14:
            return False
        del self.waiting[0]
        self._shown = 0.0
        return True

    def draw(self, frame: Frame, look: Look, spot: tuple[int, int]) -> None:
        if not self.waiting:
            return
        screen, pad = Rect((0, 0), look.size), look.px(PAD)
        room = (min(look.em(1100), screen.width - 6 * pad), screen.height // 2)
        lines, size = text.paragraph(self.waiting[0], look.em(BODY), look.px(SMALL), room)
        words = Rect(0, 0, max(text.width(line, size) for line in lines), len(lines) * size * text.LEADING + 1)
        box = words.inflate(3 * pad, 2 * pad).move_to(center=spot).clamp(screen)
        frame.put(shapes.plate(box.size, look.px(RADIUS), look.theme.button, INK, look.px(4)), center=box.center)
        frame.write(self.waiting[0], size, size, INK, Rect((0, 0), room).move_to(center=box.center), "notice")


def draw_corner_button(frame: Frame, look: Look, box: Rect, name: str) -> None:
    theme = look.theme
    frame.put(shapes.plate(box.size, box.width // 2, theme.panel, theme.edge, look.px(3)), center=box.center)
    frame.put(icon(name, box.width // 2, theme.text), center=box.center)


def draw_lock(frame: Frame, look: Look, box: Rect, progress: float | None) -> None:
    """The lock, with beads that light up round it while it is held."""
    theme = look.theme
    draw_corner_button(frame, look, box, "lock")
    for bead in range(math.ceil(16 * progress) if progress else 0):
        angle, reach = bead * math.pi / 8, box.width * 0.45
        spot = (box.centerx + reach * math.sin(angle), box.centery - reach * math.cos(angle))
        frame.put(shapes.disc(look.px(15), theme.gold), center=spot)
    label = text.line("Hold", look.px(SMALL), theme.text)
    spot = (box.left - label.width // 2 - look.px(16), box.top + look.px(12))
    frame.put(shapes.plate((label.width + look.px(20), look.px(38)), look.px(19), theme.panel), center=spot)
    frame.put(label, center=spot)
