"""The page for an unexpected error."""

from game.ui.art.theme import HEADING
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _

from .apology import with_llama


class Trouble(Page):
    gated = True

    def __init__(self, services: Services, where: str) -> None:
        super().__init__(services)
        self.title = _("Something went wrong")
        self._where = where

    def body(self) -> Box:
        return with_llama(
            Text(_("Sorry! Your game is kept, up to its last move."), HEADING, self.look.theme.gold),
            Text(_("Carry on now, or later with Continue in the menu.")),
            Text(self._where),
        )

    def footer(self) -> Box:
        return Row(
            Button(_("Menu"), self.back, "home", key="menu"),
            Button(_("Carry on"), self.go.resume, "play", key=MAIN, primary=True),
        )

    def back(self) -> None:
        self.go.menu()
