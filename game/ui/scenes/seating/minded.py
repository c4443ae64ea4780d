"""Before a new game: is the guest back whose seat the computer has been minding?"""

from functools import partial

from game.people.person import Person
from game.play.renumbering import removed
from game.ui.art.pictures import avatar
from game.ui.art.text.text import shown_subjects
from game.ui.art.theme import HEADING
from game.ui.scenes.money.bowl import settle_with
from game.ui.shell.scene import Action, Services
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

    def __init__(self, services: Services, play: Action) -> None:
        """Asks about each such guest in turn, and then calls `play`."""
        super().__init__(services)
        self._next_table = self.evening.table
        self._play = play
        self._left_out: list[Person] = []
        self._unasked = [player for player in self._next_table.setup.players if player.away]

    @property
    def _seat(self) -> int:
        return [seat.lead.id for seat in self._next_table.setup.players].index(self._unasked[0].lead.id)

    def header(self) -> Box:
        self.title = _("Is {name} back?").format(name=shown_subjects(self._unasked)[0])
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
        setup = self._next_table.setup
        self._next_table.set(setup.with_player(self._seat, setup.players[self._seat].minded(False)))
        self._next()

    def _leave_out(self) -> None:
        setup = self._next_table.setup
        without = setup.seating(removed(setup.players, self._seat))
        problem = setup_problem(without)
        if problem:
            self.notices.add(sentences([problem]), urgent=True)
        else:
            self._left_out += setup.players[self._seat].members
            self._next_table.set(without)
            self._next()

    def _next(self) -> None:
        self.focus = ""
        if len(self._unasked) > 1:
            del self._unasked[0]
        else:
            self.back()
            settle_with(self, self._left_out, self._play)
