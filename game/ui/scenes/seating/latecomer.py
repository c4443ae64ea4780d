"""Someone who comes during a game: their name and animal, and whether they get a seat or share one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.evening.seat_changes import SeatChanges, arrival
from game.people.looks import ANIMALS, as_animal, told_apart
from game.people.person import Person
from game.people.seat import Seat, everyone, ids_at
from game.people.teams import without
from game.rules.core import STAKES
from game.ui.art.pictures import avatar, portrait
from game.ui.art.text.text import shown_names
from game.ui.art.theme import HEADING, SMALL
from game.ui.input.intents import Do, Intent
from game.ui.scenes.money.bowl import settle_with
from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.scenes.shared.paused_table import PausedTable
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button, setting, stepper
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import NameButton
from game.words.language import _
from game.words.seat_changes import refusal

from .naming import identify, typed_over
from .pick_team import PickTeam

_MOST_OFFERED = 4
"""Of those who have played. Typing a name finds any of the others."""
_KNOWN_WIDE = 420


class Latecomer(Page):
    typing = True
    widest = 1700

    def __init__(self, services: Services, table: PausedTable, place: int) -> None:
        """`place` is theirs in the ring."""
        super().__init__(services)
        self.title = _("Who is joining?")
        self._table = table
        self._seat_changes = SeatChanges(self.evening, table.director.session)
        self._place = place
        self._seated = ids_at(self._seat_changes.ring)
        watchers = services.companion.watchers() if services.companion else []
        self._watchers = [watcher for watcher in watchers if watcher.id not in self._seated]
        self._offered = self.evening.guests.stranger()
        self._player = Seat.of(self._offered, self._seat_changes.usual_stake)

    def body(self) -> Box:
        return Column(self._known_faces(), Row(Panel(self._who()), Panel(self._animals()), gap=24), gap=24)

    def _known_faces(self) -> Box | None:
        """One press seats someone who is known already."""
        guests = self.evening.guests
        here = [*self._watchers, *guests.absent(self._seated)[:_MOST_OFFERED]]
        others = [Seat.of(person, self._player.chips) for person in {one.id: one for one in here}.values()]
        people = [*self._seat_changes.gone, *without(others, ids_at(self._seat_changes.gone))]
        if not people:
            return None
        buttons = [
            NameButton(person, name, partial(self._admit, person), f"known {person.name}", large=False)
            for person, name in zip(people, shown_names(people), strict=True)
        ]
        heading = Text(_("One tap seats them"), colour=self.look.theme.gold, align="centre")
        return Row(Panel(Column(heading, Grid(buttons, 300), basis=len(buttons) * _KNOWN_WIDE, grows=0)))

    def _who(self) -> Box:
        player = self._player
        stake = setting(self.look, _("Chips"), "", stepper("chips", str(player.chips), self._step_chips))
        return Column(
            picture(210, partial(avatar, player)),
            Button(shown_names([player])[0], self._rename, "pencil", key="name", size=HEADING + 6, tall=96),
            Text(self._where(), SMALL, self.look.theme.soft, "centre"),
            stake if self._seat_changes.is_open and not self._seat_changes.is_full else None,
            basis=680,
            gap=20,
        )

    def _where(self) -> str:
        if self._seat_changes.is_full:
            return _("Every seat is taken, but a latecomer can join a team.")
        names = shown_names(self._seat_changes.ring)
        if self._seat_changes.is_open:
            words = _("Between {one} and {other}")
        else:
            words = _("In a team now, or between {one} and {other} from the next game")
        return words.format(one=names[self._place - 1], other=names[self._place % len(names)])

    def _animals(self) -> Box:
        buttons = [self._animal_button(animal) for animal in ANIMALS]
        heading = Text(_("Animal"), colour=self.look.theme.gold)
        return Column(heading, Grid(buttons, 110, 12, scales=False, most=6), basis=800)

    def _animal_button(self, animal: str) -> Button:
        face = partial(portrait, animal, "", self._player.colour)
        chosen = animal == self._player.avatar
        return Button("", partial(self._become, animal), face, key=f"animal {animal}", chosen=chosen, tall=104)

    def footer(self) -> Box:
        changes = self._seat_changes
        share = _("Join a team now")
        admit = partial(self._admit, self._player)
        if changes.is_full:
            return Row(Button(share, admit, "people", key=MAIN, primary=True, wide=300))
        team = Button(share, partial(self._pick_team, self._player), "people", key="team")
        label = _("Deal in") if changes.is_open else _("Play from the next game")
        return Row(
            team if changes.open_teams else None, Button(label, admit, "check", key=MAIN, primary=True, wide=300)
        )

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.TYPE, Do.COMPOSE) and intent.text.strip():
            self._rename(intent)
        else:
            super().handle(intent)

    def _rename(self, typed: Intent | None = None) -> None:
        def named(name: str) -> None:
            if name != self._player.name:
                # Someone who is known keeps their look when another name is typed over theirs.
                offered = self._offered if self._player.lead.id in self.evening.people else self._player.lead
                identify(self, typed_over(offered, name), self._be, self._seated)
            self.focus = MAIN

        self.open(NameEntry, _("Name"), self._player.name, named, typed)

    def _be(self, person: Person) -> None:
        self._player = Seat.of(person, self._player.chips)

    def _become(self, animal: str) -> None:
        others = [other for other in self.evening.guests.company() if other.id != self._player.lead.id]
        # A hat is only there to tell them from a twin.
        self._be(as_animal(replace(self._player.lead, hat=""), animal, others))

    def _step_chips(self, by: int) -> None:
        self._player = self._player.with_chips(min(STAKES[-1], max(STAKES[0], self._player.chips + by)))

    def _admit(self, asked: Seat) -> None:
        changes = self._seat_changes
        player = self._introduced(asked)
        if changes.is_full:
            self._pick_team(asked)
        elif changes.is_open:
            self._deal_in(player)
        elif changes.open_teams and asked is not self._player:
            self._pick_team(asked, partial(self._book, player))
        else:
            self._book(player)

    def _deal_in(self, player: Seat) -> None:
        move = arrival(self._place, player.chips)
        obstacle = self._seat_changes.obstacle(move)
        if obstacle:
            self.notices.add(refusal(obstacle), urgent=True)
            return
        self.go.back_to_table()
        self._table.change_seats(move, player)
        if self._table.director.session.match.setup.bet.collects_first:
            settle_with(self, player.members)

    def _book(self, player: Seat) -> None:
        self._seat_changes.book(self._place, player)
        self.go.back_to_table()
        self._table.announce(_("{name} plays from the next game.").format(name=shown_names([player])[0]))

    def _pick_team(self, asked: Seat, wait: Callable[[], object] | None = None) -> None:
        person = self._introduced(asked).lead
        self.open(PickTeam, self._table, person, wait)

    def _introduced(self, asked: Seat) -> Seat:
        """They may be given a hat, to tell them from a twin."""
        (seat,) = told_apart([asked], everyone(self._seat_changes.ring))
        for member in seat.members:
            self.evening.guests.change(member)
        return seat
