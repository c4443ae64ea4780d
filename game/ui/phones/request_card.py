"""A guest's request, at the edge of whatever is showing. Play goes on around it."""

import math
from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.theme import RADIUS, Look
from game.ui.input.gate import Gate
from game.ui.input.intents import Do, Intent
from game.ui.scenes.phones.request import NO, YES, Request, request_row
from game.ui.shell.scene import Scene
from game.ui.table.layout.growth import grown
from game.ui.widgets.boxes import Box, Sheet

_KEYS = {"y": YES, "n": NO}
_PLACES = ("topright", "topleft", "midright", "midleft", "bottomright", "bottomleft")
_WIDTH = 340
_MARGIN = 14
_GROWTHS = (0.6, 0.4, 0.2, 0)
_TIME_TO_SEE = 0.5
"""Seconds in which a press was meant for what was there before."""


def _spots(look: Look, row: Box, corner: Rect) -> list[Rect]:
    margin = look.px(_MARGIN)
    width = look.em(_WIDTH)
    size = (width + 2 * margin, row.height(look, width) + 2 * margin)
    room = Rect((0, 0), look.size).inflate(-margin, -margin)
    room = Rect(room.left, corner.bottom + margin, room.width, room.bottom - corner.bottom - margin)
    return [Rect((0, 0), size).move_to(**{place: getattr(room, place)}) for place in _PLACES]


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
            row = request_row(request, with_buttons=not scene.locked)
            taken = in_use()
            # Large text grows only as far as it can without hiding more.
            looks = [replace(scene.look, text_size=grown(scene.look, share)) for share in _GROWTHS]
            look, self.box = min(
                ((look, spot) for look in looks for spot in _spots(look, row, scene.corner)),
                key=lambda choice: sum(math.prod(choice[1].clip(each).size) for each in taken),
            )
            margin = look.px(_MARGIN)
            self.sheet = Sheet(look)
            back = shapes.plate(self.box.size, look.px(RADIUS), look.theme.panel, look.theme.gold, look.px(5))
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
