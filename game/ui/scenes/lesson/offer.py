"""Before a family's first go at a game that needs learning."""

from functools import partial

from game.ui.art.pictures import drawing
from game.ui.art.theme import HEADING
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.games.registry import game_name
from game.words.language import _, pgettext

from .scene import Lesson


class PracticeOffer(Page):
    widest = 1200
    gated = True

    def __init__(self, services: Services, begin: Action) -> None:
        super().__init__(services)
        self.title = game_name(self.evening.table.setup.game)
        self._begin = begin

    def body(self) -> Box:
        llama = picture(320, lambda size: drawing("llama-cheer", size, size))
        words = Text(_("First time? Let me show you how to play. Then your game begins."), HEADING)
        return Panel(Row(llama, Column(words, basis=500)))

    def footer(self) -> Box:
        skip = partial(self.go.back, self._begin)
        practise = partial(self.go.back, self.opener(Lesson, then=self._begin))
        return Row(
            Button(_("Skip"), skip, "right", key="skip", tall=96, wide=300, size=HEADING),
            Button(
                pgettext("start the lesson", "Practice"),
                practise,
                "play",
                key=MAIN,
                primary=True,
                tall=96,
                wide=380,
                size=HEADING,
            ),
        )
