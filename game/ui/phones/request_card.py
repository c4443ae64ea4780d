"""A guest's request, at the edge of whatever is showing. Play goes on around it."""

from collections.abc import Callable

from pygame import Rect

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.theme import RADIUS
from game.ui.input.gate import Gate
from game.ui.input.intents import Do, Intent
from game.ui.scenes.phones.request import NO, YES, Request, request_row
from game.ui.shell.scene import Scene
from game.ui.widgets.boxes import Sheet

_KEYS = {"y": YES, "n": NO}
_PLACES = ("topright", "topleft", "midright", "midleft", "bottomright", "bottomleft")
_WIDTH = 340
_MARGIN = 14
_TIME_TO_SEE = 0.5
"""Seconds in which a press was meant for what was there before."""


class RequestCard:
    def __init__(self, gate: Gate) -> None:
        self.sheet: Sheet | None = None
        self.box = Rect()
        self._gate = gate
        self._shown: object = None
        self._since = 0.0

    def show(self, request: Request | None, scene: Scene, in_use: Callable[[], list[Rect]]) -> bool:
        """True if that is a change. It covers as little as it can of what is `in_use`, and then stays put."""
        shown = (request.key, request.words, request.label, scene, scene.look, scene.locked) if request else None
        if shown == self._shown:
            return False
        self._shown = shown
        self._since = self._gate.now
        self.sheet = None
        if request:
            look = scene.look
            margin = look.px(_MARGIN)
            row = request_row(request, with_buttons=not scene.locked)
            width = look.em(_WIDTH)
            size = (width + 2 * margin, row.height(look, width) + 2 * margin)
            room = Rect((0, 0), look.size).inflate(-margin, -margin)
            room = Rect(room.left, scene.corner.bottom + margin, room.width, room.bottom - scene.corner.bottom - margin)
            spots = [Rect((0, 0), size).move_to(**{place: getattr(room, place)}) for place in _PLACES]
            taken = in_use()
            self.box = min(
                spots, key=lambda spot: sum(spot.clip(each).width * spot.clip(each).height for each in taken)
            )
            self.sheet = Sheet(look)
            back = shapes.plate(size, look.px(RADIUS), look.theme.panel, look.theme.gold, look.px(5))
            self.sheet.frame.put(back, topleft=self.box.topleft)
            row.place(self.sheet, self.box.inflate(-2 * margin, -2 * margin))
        return True

    def takes(self, intent: Intent, typing: bool) -> bool:
        """True if the press was the card's."""
        if self.sheet is None or intent.repeat:
            return False
        if intent.do is Do.TAP and self.box.collidepoint(intent.at):
            pressed = [control for control in self.sheet.controls if control.rect.collidepoint(intent.at)]
        elif intent.do is Do.KEY and intent.text in _KEYS and not typing:
            pressed = [control for control in self.sheet.controls if control.key == _KEYS[intent.text]]
        else:
            return False
        if pressed and self._gate.now - self._since >= _TIME_TO_SEE:
            self._since = self._gate.now
            self._gate.close()  # the second half of a double click mustn't roll
            pressed[0].action()
        return True

    def draw(self, frame: Frame) -> None:
        if self.sheet:
            frame += self.sheet.frame
