"""A scene made of boxes: a heading, a body that scrolls if it must, and a row of buttons."""

import math
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.ui.art import felt, shapes
from game.ui.art.frame import Frame
from game.ui.art.theme import GAP, TARGET, TITLE, Look
from game.ui.input.intents import POINTER, Do, Intent
from game.ui.shell.scene import Scene

from .boxes import Art, Box, Control, Row, Sheet, Text
from .buttons import Button, focus_ring, neighbour

if TYPE_CHECKING:
    from game.ui.shell.app import App

_MOVES = (Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.NEXT, Do.PREVIOUS)
_DRAG = 24


class Page(Scene):
    title = ""
    widest = 1500
    gated = False
    """Its buttons advance the game, so a second press that follows too closely is ignored."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.focus = ""
        """The key of the focused control; until one is chosen, the default's."""
        self._fixed = self._body = Sheet(app.look)
        self._view = Rect()
        self._scroll = self._overflow = 0
        self._frame: Frame | None = None
        self._pressed: Control | None = None
        self._grip: tuple[int, int] | None = None
        self._dragging = False

    @property
    def look(self) -> Look:
        return self.app.look

    def header(self) -> Box:
        room = Art((TARGET + 4, 1), lambda *_: None)
        back = Button("", self.back, "left", key="back")
        return Row(back, Text(self.title, self.title_size, align="centre", basis=200), room)

    @property
    def title_size(self) -> int:
        # Titles are large already, and at full scale would crowd out what they head.
        return round(TITLE / math.sqrt(self.look.text_size))

    def body(self) -> Box:
        raise NotImplementedError

    def footer(self) -> Box:
        return Row(Button("Done", self.back, "check", key="main", primary=True, wide=300))

    def default_focus(self) -> str:
        return "main"

    def back(self) -> None:
        self.app.pop()

    def enter(self) -> None:
        self._pressed = self._grip = None

    def lay_out(self) -> None:
        look = self.look
        gap, margin = look.px(GAP), look.px(28)
        page = Rect((0, 0), look.size).inflate(-2 * margin, -2 * look.px(22))
        page = page.move_to(width=min(page.width, look.em(self.widest))).move_to(centerx=page.centerx)
        header, body, footer = self.header(), self.body(), self.footer()
        clear = max(0, page.right - self.corner.left + look.px(110)) if self.locked else 0
        top = page.move_to(width=page.width - clear, height=header.height(look, page.width - clear))
        bottom = page.move_to(height=footer.height(look, page.width)).move_to(bottom=page.bottom)
        self._fixed, self._body = Sheet(look), Sheet(look)
        header.place(self._fixed, top)
        footer.place(self._fixed, bottom)
        self._view = Rect(page.left, top.bottom + gap, page.width, max(1, bottom.top - top.bottom - 2 * gap))
        height = body.height(look, page.width)
        if height > self._view.height:
            self._view.width -= look.px(TARGET) + gap
            height = body.height(look, self._view.width)
            self._add_scroll_buttons()
        self._overflow = max(0, height - self._view.height)
        area = self._view.move_to(height=max(height, self._view.height) if body.stretches else height)
        body.place(self._body, area if self._overflow else area.move_to(centery=self._view.centery))
        self._scroll_to(self._scroll)

    def _add_scroll_buttons(self) -> None:
        look, view = self.look, self._view
        for name, y, sign in (("up", view.top + look.px(40), -1), ("down", view.bottom - look.px(40), 1)):
            spot = Rect(view.right + look.px(GAP), y, look.px(TARGET), 0)
            Button("", partial(self._page_by, sign), name, key=f"scroll {name}", size=22).place(self._fixed, spot)

    def _page_by(self, sign: int) -> None:
        self._scroll_to(self._scroll + sign * self._view.height * 3 // 4)

    def _scroll_to(self, offset: int) -> None:
        self._scroll, self._frame = max(0, min(offset, self._overflow)), None

    def to_top(self) -> None:
        self._scroll = 0

    @property
    def controls(self) -> list[Control]:
        """Where they are now; those of the body may be scrolled out of sight."""
        moved = [Control(one.key, one.rect.move(0, -self._scroll), one.action, one.drag) for one in self._body.controls]
        return moved + self._fixed.controls

    def _in_body(self, control: Control) -> bool:
        return control not in self._fixed.controls

    def focused(self) -> Control:
        by_key = {control.key: control for control in self.controls}
        return by_key.get(self.focus) or by_key.get(self.default_focus()) or self.controls[-1]

    def reveal(self, key: str) -> None:
        """Focuses a control, and scrolls it into sight."""
        self.focus = key
        control = self.focused()
        if self._overflow and self._in_body(control):
            rect = control.rect.inflate(0, self.look.px(2 * GAP + 60))
            self._scroll_to(self._scroll + max(0, rect.bottom - self._view.bottom) - max(0, self._view.top - rect.top))

    def _under(self, at: tuple[int, int]) -> Control | None:
        inside = self._view.collidepoint(at)
        hit = (one for one in reversed(self.controls) if one.rect.collidepoint(at))
        return next((one for one in hit if inside or not self._in_body(one)), None)

    def press(self, control: Control) -> None:
        if self.gated and control.key == "main" and not self.app.gate.accept():
            return
        self.app.gate.close()
        self._pressed = self._grip = None
        self.app.sounds.play("tick")
        control.action()
        if self.app.scene is self:
            self.lay_out()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.CONFIRM:
            self.press(self.focused())
        elif intent.do is Do.BACK:
            self.back()
        elif intent.do in _MOVES:
            self._move(intent.do)
        elif intent.do is Do.SCROLL:
            self._scroll_to(self._scroll + intent.at[1] * self.look.px(90))
        elif intent.do is Do.TAP:
            self._pressed, self._grip, self._dragging = self._under(intent.at), intent.at, False
            self.focus = ""  # back to the main button, for whoever has the clicker
        elif intent.do is Do.POINT:
            self._point(intent.at)
        elif intent.do is Do.RELEASE and intent.source in (POINTER, None):
            self._let_go(intent.at if intent.source else None)

    def _move(self, do: Do) -> None:
        current, sign = self.focused(), {Do.UP: -1, Do.DOWN: 1}.get(do, 0)
        controls = [one for one in self.controls if not (sign and one.key.startswith("scroll ")) or one == current]
        in_body = [one for one in controls if self._in_body(one)]
        if sign and self._in_body(current) and (near := neighbour(in_body, current, do)) != current:
            self.reveal(near.key)
            return
        # Text with nothing to press in it has to scroll too.
        room = self._overflow - self._scroll if sign > 0 else self._scroll if sign else 0
        if room and (self._in_body(current) or not in_body or sign > 0):
            self._scroll_to(self._scroll + sign * self._view.height // 3)
            return
        seen = [one for one in controls if not sign or not self._in_body(one) or self._view.colliderect(one.rect)]
        near = neighbour(seen if current in seen else controls, current, do)
        self.reveal(near.key)

    def _point(self, at: tuple[int, int]) -> None:
        if self._grip is None:
            return
        self._dragging |= math.dist(at, self._grip) > self.look.px(_DRAG)
        if self._dragging and self._pressed and self._pressed.drag:
            self._pressed.drag((at[0], at[1] + self._scroll))
            self.lay_out()
        elif self._dragging and self._overflow:
            self._scroll_to(self._scroll + self._grip[1] - at[1])
            self._grip, self._pressed = at, None

    def _let_go(self, at: tuple[int, int] | None) -> None:
        pressed, self._pressed, self._grip = self._pressed, None, None
        under = self._under(at) if at else None
        if pressed and pressed.drag and self._dragging:
            pressed.drag(None)
            self.lay_out()
        elif pressed and under and under.key == pressed.key:
            self.press(under)

    def child_press(self, intent: Intent) -> None:
        if self.app.gate.accept():
            by_key = {control.key: control for control in self.controls}
            by_key[self.default_focus()].action()

    def background(self) -> Surface:
        return felt.backdrop(self.look.size, self.look.theme)

    def draw(self) -> tuple[Surface, Frame]:
        if self._frame is None:
            self._frame = self._scrolled_body()
            self._frame += self._fixed.frame
        frame, control = Frame(self._frame), self.focused()
        if not self._in_body(control) or self._view.contains(control.rect):
            frame.append(focus_ring(self.look, control.rect))
        return self.background(), frame

    def _scrolled_body(self) -> Frame:
        if not self._overflow:
            return Frame(self._body.frame)
        look, frame, window = self.look, Frame(), self._view.inflate(self.look.px(GAP), 0)
        for picture, (x, y) in self._body.frame:
            whole = picture.get_rect(topleft=(x, y - self._scroll))
            if part := whole.clip(window):
                shown = picture if part == whole else picture.subsurface(part.move(-whole.x, -whole.y))
                frame.put(shown, topleft=part.topleft)
        track = Rect(0, 0, look.px(14), max(2, self._view.height - look.px(200)))
        track.center = (self._view.right + look.px(GAP + TARGET / 2), self._view.centery)
        thumb = track.move_to(height=max(2, track.height * self._view.height // (self._view.height + self._overflow)))
        thumb.y += (track.height - thumb.height) * self._scroll // self._overflow
        frame.put(shapes.plate(track.size, track.width, look.theme.panel), topleft=track.topleft)
        frame.put(shapes.plate(thumb.size, track.width, look.theme.gold), topleft=thumb.topleft)
        return frame
