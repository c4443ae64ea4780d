"""A line that is ticked or not, with a remark under its words."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.people.seat import Seat
from game.ui.art.pictures import avatar, icon
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, SMALL, TARGET, Look

from .boxes import Box, Control, Sheet
from .buttons import Button, draw_tick

_TICK = 42
_FACE = 58
_SPACE = 12
_CORNER = 16
_EDGE = 3


def _face_size(look: Look) -> int:
    return max(look.px(_FACE), look.em(_TICK))


def draw_tick_box(sheet: Sheet, box: Rect, ticked: bool) -> None:
    theme = sheet.look.theme
    if ticked:
        sheet.frame.plate(box, box.width // 4, theme.gold)
        sheet.frame.put(icon("check", box.width * 3 // 4, INK), center=box.center)
    else:
        sheet.frame.plate(box, box.width // 4, theme.panel, theme.soft, sheet.look.em(_EDGE))


@dataclass
class TickLine(Box):
    key: str
    words: str
    ticked: bool
    action: Callable[[], object] | None
    """None where there is nothing to tick."""
    remark: str = ""
    warns: bool = False
    """The remark asks to be checked."""
    player: Seat | None = None
    button: Button | None = None
    """Stands at its right end."""

    def width(self, look: Look) -> int:
        """Enough to show the words whole, whether or not there is an animal beside them."""
        words = max(text.width(self.words, look.em(SMALL)), text.width(self.remark, look.em(SMALL)))
        return look.em(_TICK) + _face_size(look) + look.px(4 * _SPACE) + words + self._button_room(look)

    def _button_room(self, look: Look) -> int:
        return self.button.width(look) + look.px(_SPACE / 2) if self.button else 0

    def height(self, look: Look, width: int) -> int:
        if self.remark:
            return look.em((BODY + SMALL) * text.LEADING) + look.px(_SPACE / 2)
        return max(look.px(TARGET), look.em(_TICK) + look.px(2 * _SPACE))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = look.theme
        line = rect.move_to(width=rect.width - self._button_room(look))
        if not self.ticked:
            sheet.frame.plate(line, look.px(_CORNER), theme.panel, theme.edge, look.px(_EDGE - 1))
        elif self.warns:
            sheet.frame.plate(line, look.px(_CORNER), theme.well, theme.gold, look.px(_EDGE))
        else:
            sheet.frame.plate(line, look.px(_CORNER), theme.well)
        left = self._draw_tick(sheet, line) + look.px(_SPACE)
        if self.player:
            face = avatar(self.player, _face_size(look))
            left = sheet.frame.put(face, midleft=(left - look.px(_SPACE / 3), line.centery)).right + look.px(_SPACE / 2)
        self._draw_words(sheet, Rect(left, line.top, max(1, line.right - look.px(_SPACE) - left), line.height))
        if self.action:
            sheet.controls.append(Control(self.key, line, self.action))
        if self.button:
            self.button.place(sheet, rect.move_to(width=self.button.width(look)).move_to(right=rect.right))

    def _draw_tick(self, sheet: Sheet, line: Rect) -> int:
        """Returns its right edge."""
        look = sheet.look
        size = look.em(_TICK)
        box = Rect(0, 0, size, size).move_to(midleft=(line.left + look.px(_SPACE + _EDGE), line.centery))
        if self.ticked or self.action:
            draw_tick_box(sheet, box, self.ticked)
        return box.right

    def _draw_words(self, sheet: Sheet, room: Rect) -> None:
        look = sheet.look
        theme = look.theme
        colour = theme.text if self.ticked else theme.soft
        words = text.fitted(self.words, look.em(BODY), look.px(SMALL), room.width, colour)
        if not self.remark:
            sheet.frame.put(words, midleft=room.midleft)
            return
        colour = theme.soft
        if self.warns:
            colour = theme.gold if self.ticked else theme.warning
        remark = text.fitted(self.remark, look.em(SMALL), look.px(SMALL), room.width, colour)
        sheet.frame.put(words, midleft=(room.left, room.centery - look.em(SMALL / 2)))
        sheet.frame.put(remark, midleft=(room.left, room.centery + look.em(BODY * text.LEADING / 2)))


@dataclass
class TickCard(Box):
    """For a choice among few, where there is room for a picture of each."""

    key: str
    content: Box
    ticked: bool
    action: Callable[[], object]
    below: Box | None = None
    """Buttons that belong to it. An empty box keeps their room, so that cards side by side are equally tall."""

    def _room_below(self, look: Look, width: int) -> int:
        return max(self.below.height(look, width), look.px(TARGET + 4)) + look.px(_CORNER) if self.below else 0

    def height(self, look: Look, width: int) -> int:
        card = self.content.height(look, width - look.px(2 * _SPACE)) + look.px(4 * _SPACE)
        return card + self._room_below(look, width)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = look.theme
        whole = rect
        rect = rect.move_to(height=rect.height - self._room_below(look, rect.width))
        edge = theme.gold if self.ticked else theme.edge
        sheet.frame.plate(rect, look.px(_CORNER), theme.well, edge, look.px(2 * _EDGE if self.ticked else _EDGE))
        inside = rect.inflate(-look.px(2 * _SPACE), -look.px(4 * _SPACE))
        self.content.place(sheet, inside.move_to(height=self.content.height(look, inside.width)))
        if self.ticked:
            draw_tick(sheet.frame, look, rect, 1.6)
        sheet.controls.append(Control(self.key, rect, self.action))
        if self.below:
            top = rect.bottom + look.px(_CORNER)
            self.below.place(sheet, Rect(whole.left, top, whole.width, whole.bottom - top))
