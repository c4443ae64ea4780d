"""The large pictures from which a game is picked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, RADIUS, SMALL, Colour, Look, darker

from .boxes import Box, Control, Sheet
from .buttons import draw_tick

_TITLE = 48
_LAMP = (255, 244, 214)


class Easel(NamedTuple):
    """Where a tile's picture goes. Places and sizes are shares of its height, from its centre."""

    frame: Frame
    centre: tuple[int, int]
    height: int

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.centre[0] + x * self.height, self.centre[1] + y * self.height

    def part(self, share: float) -> int:
        return round(self.height * share)


class TileArt(NamedTuple):
    sky: Colour
    paint: Callable[[str, Easel], None]
    """Is told the style of the chips."""


@dataclass
class Tile(Box):
    key: str
    title: str
    subtitle: str
    sky: Colour
    paint: Callable[[Easel], None]
    chosen: bool
    action: Callable[[], object]
    length: str = ""
    """How long the game takes."""

    stretches = 1.0

    def height(self, look: Look, width: int) -> int:
        return look.px(190) + look.em((_TITLE + BODY) * text.LEADING)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        frame = sheet.frame
        inset = look.px(12)
        colour = look.theme.gold if self.chosen else look.theme.button
        frame.put(shapes.key_cap(rect.size, look.px(RADIUS + 6), colour, look.px(8)), center=rect.center)
        words = look.em((_TITLE + BODY) * text.LEADING) + look.px(14)
        window = Rect(rect.left + inset, rect.top + inset, rect.width - 2 * inset, rect.height - words - 2 * inset)
        frame.plate(window, look.px(RADIUS - 2), darker(self.sky, 0.1))
        frame.put(shapes.glow(window.size, _LAMP, 120, 0.1), center=window.center)
        self.paint(Easel(frame, window.center, max(16, min(window.height, window.width * 9 // 16))))
        room = window.width - inset
        if self.length:
            self._draw_length(frame, look, window.inflate(-inset, -inset))
        title = text.fitted(self.title, look.em(_TITLE), look.px(BODY), room, INK)
        frame.put(title, center=(rect.centerx, window.bottom + look.em(_TITLE * 0.6) + look.px(8)))
        subtitle = text.fitted(self.subtitle, look.em(BODY), look.px(BODY), room, INK)
        frame.put(subtitle, center=(rect.centerx, window.bottom + look.em(_TITLE * 1.2 + BODY * 0.5) + look.px(6)))
        if self.chosen:
            draw_tick(frame, look, rect.inflate(-inset, -inset), 1.8)
        sheet.controls.append(Control(self.key, rect, self.action, row="tile", chosen=self.chosen))

    def _draw_length(self, frame: Frame, look: Look, window: Rect) -> None:
        pad = look.px(8)
        size = max(look.px(SMALL), min(look.em(SMALL), window.height // 4))
        clock = icon("clock", size, look.theme.gold)
        room = max(1, window.width - clock.width - 4 * pad)
        label = text.fitted(self.length, size, look.px(SMALL), room, look.theme.text)
        tag = Rect(0, 0, clock.width + label.width + 4 * pad, clock.height + 2 * pad).move_to(
            bottomleft=window.bottomleft
        )
        frame.pill(tag, look.theme.panel)
        left = frame.put(clock, midleft=(tag.left + pad, tag.centery)).right
        frame.put(label, midleft=(left + pad, tag.centery))
