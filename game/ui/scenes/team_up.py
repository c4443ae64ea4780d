"""Who is to share one seat: someone at the table, or someone new."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.play.players import newcomer
from game.play.teaming import moved
from game.play.teams import joining
from game.ui.art.text import shown_members
from game.ui.art.theme import BODY
from game.ui.shell.navigator import Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import NameButton
from game.words.terms import listed

_MOST_LARGE = 9


class TeamUp(Page):
    widest = 1700

    def __init__(self, services: Services, go: Navigator, roster: Roster, seat: int) -> None:
        super().__init__(services, go)
        self._roster = roster
        self._seat = seat
        self.title = _("Who plays with {names}?").format(names=listed(shown_members(roster.setup.players)[seat]))

    def body(self) -> Box:
        table = self._roster.setup.players
        others = [
            pair
            for number, (seat, names) in enumerate(zip(table, shown_members(table), strict=True))
            if number != self._seat and seat.is_guest
            for pair in zip(seat.members, names, strict=True)
        ]
        large = len(others) <= _MOST_LARGE
        buttons = [
            NameButton(person, name, partial(self._take, person.name), f"member {person.name}", large)
            for person, name in others
        ]
        about = Text(_("A team shares one seat, and its members take the turns in rotation."), BODY, align="centre")
        return Panel(Column(about, Grid(buttons, 440 if large else 280, 12) if buttons else None, gap=28))

    def footer(self) -> Box:
        return Row(Button(_("Someone new"), self._ask_name, "plus", key=MAIN, primary=True, wide=380))

    def _take(self, name: str) -> None:
        self._roster.seat(moved(self._roster.setup.players, name, self._seat))
        self.back()

    def _ask_name(self) -> None:
        person = newcomer(self._roster.setup.players)

        def done(name: str) -> None:
            self._roster.seat(joining(self._roster.setup.players, self._seat, replace(person, name=name)))

        self.back()
        self.go.ask_name(_("Who is joining?"), person.name, done)
