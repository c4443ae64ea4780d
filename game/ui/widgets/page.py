"""A scene made of boxes: a heading, a body that scrolls if it must, and a row of buttons."""

import math
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.ui.art.frame import Frame
from game.ui.art.theme import GAP, TARGET, TITLE
from game.ui.input import child_lock
from game.ui.input.intents import POINTER, Do, Intent
from game.ui.shell.corners import LOCK_WORD
from game.ui.shell.scene import Scene, Services
from game.words.language import _

from .boxes import Art, Box, Control, Row, Sheet, Text
from .buttons import Button, clicker_light, focus_ring, neighbour
from .clicker_hint import ClickerHint, first_free
from .stops import first_lit, is_crowd, rings_round, stops

MAIN = "main"
"""The key of the button that a plain press presses."""
_SIDEWAYS = (Do.LEFT, Do.RIGHT, Do.NEXT, Do.PREVIOUS)
_UP_OR_DOWN = {Do.UP: -1, Do.DOWN: 1}
_SCROLL_KEYS = ("scroll up", "scroll down")
_DRAG = 24
"""A pointer that has moved further than this is dragging, not tapping."""
_WHEEL_STEP = 90
_UNDER_THE_HINT = 4


class Page(Scene):
    title = ""
    widest = 1500
    gated = False
    """Its main button advances the game, so a second press that follows too closely is ignored."""
    undo_key = ""
    """Of its button that takes back a move, if it has one. A clicker is asked first: its light may have overshot."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.focus = ""
        """The key of the focused control; until one is chosen, the default's."""
        self._outside = False
        """A clicker's light is on the whole of the crowd that the focus is in."""
        self._fixed = Sheet(self.look)
        self._body = Sheet(self.look)
        self._view = Rect()
        self._scroll = 0
        self._overflow = 0
        self._frame: Frame | None = None
        self._pressed: Control | None = None
        self._grip: tuple[int, int] | None = None
        self._dragging = False

    @property
    def roomy(self) -> bool:
        """At the usual text size there is room for pictures and remarks that a page can do without."""
        return self.look.text_size == 1

    @property
    def page_width(self) -> int:
        look = self.look
        return min(look.size[0] - 2 * look.px(28), look.em(self.widest))

    def header(self) -> Box:
        back = Button("", self.back, "left", key="back")
        counterweight = Art((TARGET + 4, 1), lambda sheet, rect: None)
        return Row(back, Text(self.title, self.title_size, align="centre", basis=200), counterweight)

    @property
    def title_size(self) -> int:
        # Titles are large already, and at full scale would crowd out what they head.
        return round(TITLE / math.sqrt(self.look.text_size))

    def body(self) -> Box:
        raise NotImplementedError

    def footer(self) -> Box:
        return Row(Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300))

    def default_focus(self) -> str:
        return MAIN

    def back(self) -> None:
        self.go.back()

    def enter(self) -> None:
        self._release()

    def _release(self) -> None:
        self._pressed = None
        self._grip = None

    def lay_out(self) -> None:
        look = self.look
        gap = look.px(GAP)
        page = Rect((0, 0), look.size).inflate(0, -2 * look.px(22))
        page = page.move_to(width=self.page_width).move_to(centerx=page.centerx)
        header = self.header()
        body = self.body()
        footer = self.footer()
        top = page.copy()
        if self.locked:
            top.width -= max(0, page.right - self.corner.left + look.px(LOCK_WORD))
        top.height = header.height(look, top.width)
        bottom = page.move_to(height=footer.height(look, page.width)).move_to(bottom=page.bottom)
        self._fixed = Sheet(look)
        header.place(self._fixed, top)
        if self.clicker.in_use and not self.locked and not self.learning:
            bottom = self._place_clicker_hint(footer, bottom)
        footer.place(self._fixed, bottom)
        self._view = Rect(page.left, top.bottom + gap, page.width, max(1, bottom.top - top.bottom - 2 * gap))
        self._place_body(body)

    @property
    def notice_room(self) -> Rect:
        """The footer's buttons stay in sight."""
        return Rect(0, 0, self.look.size[0], self._view.bottom)

    def _place_clicker_hint(self, footer: Box, bottom: Rect) -> Rect:
        """Beside the footer's buttons, or else under them. Gives the footer's place."""
        look = self.look
        trial = Sheet(look)
        footer.place(trial, bottom)
        margin = look.px(2 * GAP)
        taken = [picture.get_rect(topleft=at).inflate(margin, margin) for picture, at in trial.frame]
        hint = ClickerHint(look)
        box = first_free(hint.along(bottom), taken) if taken else None
        if box is None:
            hint = ClickerHint(look, stacked=False)
            box = Rect((0, 0), hint.size).move_to(bottomleft=(bottom.left, look.size[1] - look.px(_UNDER_THE_HINT)))
            bottom = bottom.move_to(bottom=box.top - look.px(GAP - _UNDER_THE_HINT))
        hint.draw(self._fixed.frame, box)
        return bottom

    def _place_body(self, body: Box) -> None:
        look = self.look
        height = body.height(look, self._view.width)
        if height > self._view.height:
            self._view.width -= look.px(TARGET) + look.px(GAP)
            height = body.height(look, self._view.width)
            self._add_scroll_buttons()
        self._overflow = max(0, height - self._view.height)
        area = self._view.move_to(height=max(height, self._view.height) if body.stretches else height)
        if not self._overflow:
            area.centery = self._view.centery
        self._body = Sheet(look)
        body.place(self._body, area)
        self._scroll_to(self._scroll)

    def _add_scroll_buttons(self) -> None:
        look = self.look
        view = self._view
        for name, y, sign in (("up", view.top + look.px(40), -1), ("down", view.bottom - look.px(40), 1)):
            spot = Rect(view.right + look.px(GAP), y, look.px(TARGET), 0)
            Button("", partial(self._page_by, sign), name, key=f"scroll {name}", size=22).place(self._fixed, spot)

    def _page_by(self, sign: int) -> None:
        self._scroll_to(self._scroll + sign * self._view.height * 3 // 4)

    def _scroll_to(self, offset: int) -> None:
        self._scroll = max(0, min(offset, self._overflow))
        self._frame = None

    def to_top(self) -> None:
        self._scroll = 0

    @property
    def controls(self) -> list[Control]:
        """Where they are now; those of the body may be scrolled out of sight."""
        moved = [replace(control, rect=control.rect.move(0, -self._scroll)) for control in self._body.controls]
        return moved + self._fixed.controls

    def _in_body(self, control: Control) -> bool:
        return control not in self._fixed.controls

    def focused(self) -> Control:
        by_key = {control.key: control for control in self.controls}
        return by_key.get(self.focus) or by_key.get(self.default_focus()) or self.controls[-1]

    def reveal(self, key: str) -> None:
        """Focuses a control, and scrolls it into sight."""
        self.focus = key
        self._outside = False
        control = self.focused()
        if self._overflow and self._in_body(control):
            rect = control.rect.inflate(0, self.look.px(2 * GAP + 60))
            below = max(0, rect.bottom - self._view.bottom)
            above = max(0, self._view.top - rect.top)
            self._scroll_to(self._scroll + below - above)

    def _under(self, at: tuple[int, int]) -> Control | None:
        in_view = self._view.collidepoint(at)
        for control in reversed(self.controls):
            if control.rect.collidepoint(at) and (in_view or not self._in_body(control)):
                return control
        return None

    def press(self, control: Control) -> None:
        if self.gated and control.key == MAIN and not self.gate.accept():
            return
        self.gate.close()
        self._release()
        self.sounds.play("tick")
        control.action()
        if self.on_top:
            self.lay_out()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.CONFIRM:
            self._do_what_is_lit(intent.clicked)
        elif intent.do is Do.CYCLE:
            self._move_light()
        elif intent.do is Do.BACK:
            self.back()
        elif intent.do in _SIDEWAYS:
            self.reveal(neighbour(self.controls, self.focused(), intent.do).key)
        elif intent.do in _UP_OR_DOWN:
            self._move_up_or_down(intent.do)
        elif intent.do is Do.SCROLL:
            self._scroll_to(self._scroll + intent.at[1] * self.look.px(_WHEEL_STEP))
        elif intent.do is Do.TAP:
            self._pressed = self._under(intent.at)
            self._grip = intent.at
            self._dragging = False
            self.focus = ""  # back to the main button, for whoever has the clicker
            self._outside = False
        elif intent.do is Do.POINT:
            self._point(intent.at)
        elif intent.do is Do.RELEASE and intent.source in (POINTER, None):
            self._let_go(intent.at if intent.source else None)

    def _stops(self) -> list[list[Control]]:
        """Without the arrow that only does what Done does, or those that scroll where the light would anyway."""
        spare = set()
        if any(control.action == self.back and control.key != "back" for control in self._fixed.controls):
            spare.add("back")
        if self._body.controls:
            span = self._body.controls[0].rect.unionall([control.rect for control in self._body.controls])
            if self._view.height + self._overflow - span.height < self._view.height // 2:
                spare.update(_SCROLL_KEYS)
        here = self.focused().key
        return stops([control for control in self.controls if control.key not in spare - {here}])

    def _lit_stop(self) -> list[Control]:
        """The one that the light is at."""
        here = self.focused()
        return next(stop for stop in self._stops() if any(control.key == here.key for control in stop))

    def _move_light(self) -> None:
        """Through a crowd that has been entered; else on to the next stop, and from the last to the first."""
        stop = self._lit_stop()
        keys = [control.key for control in stop]
        if is_crowd(stop) and not self._outside and self.focused().key != keys[-1]:
            self.reveal(keys[keys.index(self.focused().key) + 1])
            return
        lap = self._stops()
        following = lap[([each[0].key for each in lap].index(keys[0]) + 1) % len(lap)]
        self.reveal(first_lit(following).key)
        self._outside = is_crowd(following)

    def _do_what_is_lit(self, clicked: bool) -> None:
        control = self.focused()
        if self._outside:
            self._outside = False
        elif clicked and control.key == self.undo_key:
            self.go.confirm_undo(control.action)
        else:
            self.press(control)
            if clicked and control.row and self.on_top and self.focus == control.key:
                self.reveal(first_lit(self._lit_stop()).key)

    def _move_up_or_down(self, do: Do) -> None:
        current = self.focused()
        controls = [control for control in self.controls if control.key not in _SCROLL_KEYS or control == current]
        in_body = [control for control in controls if self._in_body(control)]
        if current in in_body:
            near = neighbour(in_body, current, do)
            if near != current:
                self.reveal(near.key)
                return
        # Text with nothing to press in it has to scroll too.
        room = self._overflow - self._scroll if do is Do.DOWN else self._scroll
        if room and (current in in_body or not in_body or do is Do.DOWN):
            self._scroll_to(self._scroll + _UP_OR_DOWN[do] * self._view.height // 3)
            return
        in_sight = [control for control in controls if control not in in_body or self._view.colliderect(control.rect)]
        self.reveal(neighbour(in_sight if current in in_sight else controls, current, do).key)

    def _point(self, at: tuple[int, int]) -> None:
        if self._grip is None:
            return
        if math.dist(at, self._grip) > self.look.px(_DRAG):
            self._dragging = True
        if self._dragging and self._pressed and self._pressed.drag:
            self._pressed.drag((at[0], at[1] + self._scroll))
            self.lay_out()
        elif self._dragging and self._overflow:
            self._scroll_to(self._scroll + self._grip[1] - at[1])
            self._grip = at
            self._pressed = None

    def _let_go(self, at: tuple[int, int] | None) -> None:
        pressed = self._pressed
        self._release()
        under = self._under(at) if at else None
        if pressed and pressed.drag and self._dragging:
            pressed.drag(None)
            self.lay_out()
        elif pressed and under and under.key == pressed.key:
            self.press(under)

    def child_press(self, intent: Intent) -> None:
        """Only a tap on its own button goes on, and not one that a drumming hand happens to land there."""
        if self.gate.rhythm.drumming:
            return
        control = self._under(intent.at) if intent.do is Do.TAP else None
        if control and control.key in (MAIN, self.default_focus()):
            if self.gate.accept():
                control.action()
        elif intent.do is Do.CONFIRM:
            self.notices.add(child_lock.explanation(), urgent=True)

    @property
    def ready(self) -> bool:
        scenery = self._services.scenery
        if scenery.awaited:
            scenery.ask(self.look, self.settings.room)
        return not (scenery.awaited and scenery.painting)

    def background(self) -> Surface:
        return self._services.scenery.behind(self.look, self.settings.room)

    def draw(self) -> tuple[Surface, Frame]:
        if self._frame is None:
            self._frame = self._scrolled_body()
            self._frame += self._fixed.frame
        frame = Frame(self._frame)
        ring = clicker_light if self.clicker.in_use else focus_ring
        control = self.focused()
        if self._outside:
            boxes = [one.rect.clip(self._view) if self._in_body(one) else one.rect for one in self._lit_stop()]
            frame += [ring(self.look, box) for box in rings_round(boxes, self.look.px(GAP))]
        elif not self._in_body(control) or self._view.contains(control.rect):
            frame.append(ring(self.look, control.rect))
        return self.background(), frame

    def _scrolled_body(self) -> Frame:
        if not self._overflow:
            return Frame(self._body.frame)
        frame = Frame()
        window = self._view.inflate(self.look.px(GAP), 0)
        for picture, (x, y) in self._body.frame:
            whole = picture.get_rect(topleft=(x, y - self._scroll))
            part = whole.clip(window)
            if part == whole:
                frame.put(picture, topleft=part.topleft)
            elif part:
                frame.put(picture.subsurface(part.move(-whole.x, -whole.y)), topleft=part.topleft)
        self._draw_scroll_bar(frame)
        return frame

    def _draw_scroll_bar(self, frame: Frame) -> None:
        look = self.look
        track = Rect(0, 0, look.px(14), max(2, self._view.height - look.px(200)))
        track.center = (self._view.right + look.px(GAP + TARGET / 2), self._view.centery)
        thumb = track.move_to(height=max(2, track.height * self._view.height // (self._view.height + self._overflow)))
        thumb.y += (track.height - thumb.height) * self._scroll // self._overflow
        frame.plate(track, track.width, look.theme.panel)
        frame.plate(thumb, track.width, look.theme.gold)
