"""Whose seat a latecomer shares."""

from functools import partial

from game.evening.seat_changes import SeatChanges
from game.people.person import Person
from game.people.seat import Seat
from game.ui.art.pictures import avatar
from game.ui.art.text.text import shown_names
from game.ui.scenes.shared.paused_table import PausedTable
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import NameButton
from game.words.language import _

_FEW = 9


class PickTeam(Page):
    widest = 1860

    def __init__(self, services: Services, table: PausedTable, person: Person, wait: Action | None) -> None:
        """`wait` seats them from the next game instead."""
        super().__init__(services)
        self._name = shown_names([Seat.of(person)])[0]
        self.title = _("Who does {name} play with?").format(name=self._name)
        self._table = table
        self._players = table.director.session.match.setup.players
        self._seat_changes = SeatChanges(self.evening, table.director.session)
        self._person = person
        self._wait = wait

    def body(self) -> Box:
        seats = self._seat_changes.open_teams
        names = shown_names(self._players)
        few = len(seats) <= _FEW
        buttons = [
            NameButton(self._players[seat], names[seat], partial(self._join, seat), f"team {seat}", large=few)
            for seat in seats
        ]
        words = Text(_("A team shares one seat, and its members take turns."), align="centre")
        face = picture(240, partial(avatar, Seat.of(self._person))) if few and self.roomy else None
        return Column(face, Panel(Column(words, Grid(buttons, 440 if few else 330), gap=24)), gap=20)

    def footer(self) -> Box:
        wait = Button(_("Play from the next game"), self._wait, "clock", key="next game") if self._wait else None
        return Row(wait, Button(_("Cancel"), self.back, "cross", key=MAIN, wide=300))

    def _join(self, seat: int) -> None:
        words = _("{name} joins {team}.").format(name=self._name, team=shown_names(self._players)[seat])
        self._seat_changes.join_team(seat, self._person)
        self.go.back_to_table()
        self._table.announce(words)
