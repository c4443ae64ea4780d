"""The seats that can be handed to the computer, and back."""

from functools import partial

from game.language import _
from game.play.director import Director
from game.ui.art.text import shown_names
from game.ui.shell.navigator import Navigator
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Text
from game.ui.widgets.page import Page
from game.ui.widgets.people import NameButton

_FEW = 9


class HandOver(Page):
    def __init__(self, services: Services, go: Navigator, director: Director) -> None:
        super().__init__(services, go)
        self.title = _("Who has stepped out?")
        self._director = director

    def body(self) -> Box:
        players = self._director.session.match.setup.players
        few = len(players) <= _FEW
        buttons = [
            NameButton(player, name, partial(self._director.hand_over, seat), f"seat {seat}", large=few)
            for seat, (player, name) in enumerate(zip(players, shown_names(players), strict=True))
            if player.is_guest
        ]
        if not buttons:
            return Panel(Text(_("Only computers are playing."), align="centre"))
        words = Text(_("The computer plays for each ticked guest. Tap again when they come back."), align="centre")
        return Panel(Column(words, Grid(buttons, 440 if few else 270), gap=24))
