"""Before a new game: is the guest back whose seat the computer has been minding?"""

from dataclasses import replace
from functools import partial

from game.play.renumbering import removed
from game.ui.art.pictures import avatar
from game.ui.art.text.text import shown_names
from game.ui.art.theme import HEADING
from game.ui.shell.navigator import Action, Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _
from game.words.problems import setup_problem
from game.words.terms import sentences

_TALL = 110


class Minded(Page):
    widest = 1400
    gated = True

    def __init__(self, services: Services, go: Navigator, roster: Roster, play: Action) -> None:
        """Asks about each such guest in turn, and then calls `play`."""
        super().__init__(services, go)
        self._roster = roster
        self._play = play
        self._unasked = [player for player in roster.setup.players if player.away]

    @property
    def _seat(self) -> int:
        return [player.name for player in self._roster.setup.players].index(self._unasked[0].name)

    def header(self) -> Box:
        self.title = _("Is {name} back?").format(name=shown_names(self._unasked)[0])
        return super().header()

    def body(self) -> Box:
        face = picture(320, partial(avatar, self._unasked[0]))
        size = HEADING if self.roomy else HEADING - 12
        answers = Column(
            Button(_("Yes, back to play"), self._hand_back, "hand", key="is back", size=size, tall=_TALL),
            Button(_("The computer plays on"), self._next, "robot", key=MAIN, primary=True, size=size, tall=_TALL),
            Button(_("Leave this seat out"), self._leave_out, "door", key="leave out", size=size, tall=_TALL),
            gap=24,
        )
        words = Text(_("The computer has been minding this seat."), align="centre")
        return Panel(Column(words, Row(face, answers, gap=40), gap=28), pad=40)

    def footer(self) -> Box:
        return Box()

    def _hand_back(self) -> None:
        setup = self._roster.setup
        self._roster.set(setup.with_player(self._seat, replace(setup.players[self._seat], away=False, bot=None)))
        self._next()

    def _leave_out(self) -> None:
        setup = self._roster.setup
        others = removed(setup.players, self._seat)
        # Whoever sat after them starts in their stead.
        first = setup.first - 1 if self._seat < setup.first else setup.first
        without = replace(setup, players=others, first=first % len(others))
        problem = setup_problem(without)
        if problem:
            self.notices.add(sentences([problem]), urgent=True)
        else:
            self._roster.set(without)
            self._next()

    def _next(self) -> None:
        self.focus = ""
        if len(self._unasked) > 1:
            del self._unasked[0]
        else:
            self.back()
            self._play()
