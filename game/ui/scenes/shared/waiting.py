"""Shown while a very long game is read, or very many are looked through."""

from collections.abc import Iterator

from game.ui.art.theme import HEADING
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _


class Waiting(Page):
    def __init__(self, services: Services, work: Iterator[None], cancel: Action) -> None:
        super().__init__(services)
        self.title = _("Opening the game…")
        self.chore = work
        self._cancel = cancel

    def update(self, seconds: float) -> bool:
        # The work has ended without putting another scene in this one's place.
        if not self.chore:
            self.back()
        return False

    def body(self) -> Box:
        return Text(_("One moment, please."), HEADING, align="centre")

    def footer(self) -> Box:
        return Row(Button(_("Cancel"), self.back, "cross", key=MAIN, wide=300))

    def back(self) -> None:
        self._cancel()
