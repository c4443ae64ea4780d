"""Who plays free, and who covers their stakes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.people.person import Person
from game.people.seat import Seat, guests
from game.play.bets import OUTSIDE_HOST, Bet
from game.play.setup import Setup
from game.ui.art.theme import BODY
from game.ui.scenes.money.lines import face, shown_name
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Text, picture
from game.ui.widgets.buttons import choices
from game.ui.widgets.page import Page
from game.ui.widgets.ticks import TickCard, TickLine
from game.words import settling
from game.words.language import _

_MOST_PICTURED = 9
_PORTRAIT = 150
_MOST_IN_SEAT_ORDER = 12
"""In a crowd, a name is found sooner by the alphabet."""


class Covering(Page):
    def __init__(
        self, services: Services, setup: Setup, change: Callable[[Bet], object], host_first: bool = False
    ) -> None:
        super().__init__(services)
        self.title = _("Stakes")
        self._bet = setup.bet
        self._change = change
        self._choosing_host = host_first
        self._guests = list(guests(setup.players))
        if len(self._guests) > _MOST_IN_SEAT_ORDER:
            self._guests.sort(key=lambda person: person.name.casefold())
            self.widest = 1860
        self._hosts = [OUTSIDE_HOST, *self._guests]
        # A host who sits this game out is the host still.
        if all(person.id != setup.bet.host.id for person in self._hosts):
            self._hosts.insert(1, setup.bet.host)

    def header(self) -> Box:
        labels = {False: _("Who plays free"), True: _("Who is the host")}
        return Column(super().header(), choices("host tab", labels, self._choosing_host, self._turn))

    def _turn(self, to_host: bool) -> None:
        self._choosing_host = to_host
        self.to_top()

    def body(self) -> Box:
        if self._choosing_host:
            about = settling.hosting()
            lines = [self._host_line(person) for person in self._hosts]
        else:
            about = settling.playing_free()
            lines = [self._free_line(person) for person in self._guests]
        grid = Grid(lines, 270, 16, most=5) if self._pictured else Grid(lines, 400, 8)
        return Panel(Column(Text(about, BODY, align="centre"), grid))

    @property
    def _pictured(self) -> bool:
        return len(self._guests) <= _MOST_PICTURED and self.roomy

    def _free_line(self, person: Person) -> Box:
        toggle = partial(self._set, self._bet.toggling_free(person))
        return self._line(f"free {person.name}", person, person.id in self._bet.free, toggle)

    def _host_line(self, person: Person) -> Box:
        choose = partial(self._set, replace(self._bet, host=person))
        key = "outside host" if person == OUTSIDE_HOST else f"host {person.name}"
        return self._line(key, person, person.id == self._bet.host.id, choose)

    def _line(self, key: str, person: Person, ticked: bool, action: Action) -> Box:
        outside = person == OUTSIDE_HOST
        name = settling.host_name(person) if outside else shown_name(person)
        if not self._pictured:
            return TickLine(key, name, ticked, action, player=None if outside else Seat.of(person))
        portrait = picture(_PORTRAIT, lambda size: face(person, size, self.look.theme))
        return TickCard(key, Column(portrait, Text(name, BODY, align="centre"), gap=4), ticked, action)

    def _set(self, bet: Bet) -> None:
        self._bet = bet
        self._change(bet)
