"""Pages that ask or tell one thing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui import flow
from game.ui.art.pictures import drawing
from game.ui.art.theme import HEADING
from game.ui.widgets.boxes import Box, Column, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.shell.app import App


def _with_llama(*lines: Box) -> Box:
    return Panel(Row(picture(320, lambda size: drawing("llama-oops", size, size)), Column(*lines, basis=500)))


class Confirm(Page):
    title, widest = "Are you sure?", 1200

    def __init__(self, app: "App", words: str, verb: str, action: Callable[[], object]) -> None:
        super().__init__(app)
        self._words, self._verb, self._action = words, verb, action

    def body(self) -> Box:
        return _with_llama(Text(self._words, HEADING))

    def footer(self) -> Box:
        return Row(
            Button(self._verb, self._do, "trash", key="yes"),
            Button("Keep it", self.back, "check", key="main", primary=True),
        )

    def _do(self) -> None:
        self.app.pop()
        self._action()
        self.app.scene.lay_out()


class Trouble(Page):
    title, gated = "Something went wrong", True

    def __init__(self, app: "App", where: str) -> None:
        super().__init__(app)
        self._where = where

    def body(self) -> Box:
        return _with_llama(
            Text("Sorry! Your game is kept, up to its last move.", HEADING, self.look.theme.gold),
            Text("Carry on now, or later with Continue in the menu or dice-circle --resume."),
            Text(self._where),
        )

    def footer(self) -> Box:
        resume = Button("Carry on", lambda: flow.resume_last(self.app), "play", key="main", primary=True)
        return Row(Button("Menu", self.back, "home"), resume)

    def back(self) -> None:
        flow.menu(self.app)
