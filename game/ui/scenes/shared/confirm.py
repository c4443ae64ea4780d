"""A question before something is lost."""

from game.ui.art.theme import HEADING
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _

from .apology import with_llama


class Confirm(Page):
    widest = 1200

    def __init__(self, services: Services, words: str, verb: str, action: Action, emblem: str = "trash") -> None:
        super().__init__(services)
        self.title = _("Are you sure?")
        self._words = words
        self._verb = verb
        self._emblem = emblem
        self._action = action

    def body(self) -> Box:
        return with_llama(Text(self._words, HEADING))

    def footer(self) -> Box:
        return Row(
            Button(self._verb, self._do, self._emblem, key="yes"),
            # Translators: "it" is a group or a saved game, so leave it out if it needs a gender.
            Button(_("Keep it"), self.back, "check", key=MAIN, primary=True),
        )

    def _do(self) -> None:
        self.go.back(self._action)
