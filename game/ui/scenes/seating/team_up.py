"""Who is to share one seat: someone at the table, or someone new."""

from functools import partial

from pygame import Rect

from game.people.person import Person
from game.people.teaming import moved
from game.people.teams import joining
from game.ui.art.animals import huddle
from game.ui.art.animals.animals import FIGURE_HEIGHT, Act, Arms, Mood
from game.ui.art.pictures import icon
from game.ui.art.room.room import chair
from game.ui.art.text.text import shown_members
from game.ui.art.theme import BODY, WHITE
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Art, Box, Column, Grid, Panel, Row, Sheet, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import NameButton, draw_animal
from game.words.language import _
from game.words.terms import listed

from .naming import ask_who_joins

_MOST_LARGE = 6
_ARMS_APART = 1.4


class TeamUp(Page):
    widest = 1500

    def __init__(self, services: Services, seat: int) -> None:
        super().__init__(services)
        self._next_table = self.evening.table
        self._seat = seat
        names = shown_members(self._next_table.setup.players)[seat]
        self.title = _("Who plays with {names}?").format(names=names.name if names.is_named else listed(names))

    def body(self) -> Box:
        table = self._next_table.setup.players
        others = [
            pair
            for number, (seat, names) in enumerate(zip(table, shown_members(table), strict=True))
            if number != self._seat and seat.is_guest
            for pair in zip(seat.split(), names, strict=True)
        ]
        large = len(others) <= _MOST_LARGE
        buttons = [
            NameButton(person, name, partial(self._take, person.lead.id), f"member {person.name}", large)
            for person, name in others
        ]
        about = Text(_("A team shares one seat, and its members take the turns in rotation."), BODY, align="centre")
        return Panel(
            Column(
                Art((400, 330), self._draw_team) if large and self.roomy else None,
                about,
                Grid(buttons, 440 if large else 280, 12) if buttons else None,
                gap=28,
            )
        )

    def _draw_team(self, sheet: Sheet, rect: Rect) -> None:
        """Those who are in it, beside a place for one more."""
        members = huddle.in_turn_order(self._next_table.setup.players[self._seat])
        head = round(rect.height / FIGURE_HEIGHT)
        *taken, (x, y) = huddle.row_spots(len(members) + 1, head * _ARMS_APART, rect.midbottom)
        for member, feet in zip(members, taken, strict=True):
            draw_animal(sheet.frame, member, head, feet, Act(Mood.HOPEFUL, Arms.CLASPED))
        seat = sheet.frame.put(chair(head, members[0].colour), midbottom=(x, y))
        sheet.frame.put(icon("plus", head // 3, WHITE), center=seat.center)

    def footer(self) -> Box:
        return Row(Button(_("Someone new"), self._ask_name, "plus", key=MAIN, primary=True, wide=380))

    def _take(self, person_id: str) -> None:
        self.go.back(partial(self._next_table.seat, moved(self._next_table.setup.players, person_id, self._seat)))

    def _ask_name(self) -> None:
        ask_who_joins(self, self._seat_newcomer)

    def _seat_newcomer(self, person: Person) -> None:
        self._next_table.seat(joining(self._next_table.setup.players, self._seat, person))
        self.back()
