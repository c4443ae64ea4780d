"""Someone who comes during a game: their name and animal, and whether they get a seat or share one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.play.names import distinct
from game.play.players import ANIMALS, Player, as_animal, everyone
from game.play.seat_changes import SeatChanges, arrival
from game.rules.core import STAKES
from game.ui.art.pictures import avatar, portrait
from game.ui.art.text.text import shown_names
from game.ui.art.theme import HEADING, SMALL
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Navigator, PausedTable
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button, setting, stepper
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import NameButton
from game.words.language import _
from game.words.seat_changes import refusal

_KNOWN_ACROSS = 4
"""Fewer buttons than this don't stretch to fill their row."""


@dataclass(frozen=True)
class Watcher:
    """A guest with a phone and no seat."""

    player: Player
    seat: Callable[[Player], object]
    """Tells their phone that it now plays as this person."""


class Latecomer(Page):
    typing = True
    widest = 1700

    def __init__(
        self, services: Services, go: Navigator, table: PausedTable, place: int, watchers: Sequence[Watcher]
    ) -> None:
        """`place` is theirs in the ring."""
        super().__init__(services, go)
        self.title = _("Who is joining?")
        self._table = table
        self._seat_changes = SeatChanges(table.director.session)
        self._place = place
        self._watchers = [watcher for watcher in watchers if not self._seat_changes.is_here(watcher.player)]
        self._player = self._seat_changes.stranger()

    def body(self) -> Box:
        return Column(self._known_faces(), Row(Panel(self._who()), Panel(self._animals()), gap=24), gap=24)

    def _known_faces(self) -> Box | None:
        """One press seats someone who is in the room already."""
        gone = self._seat_changes.gone
        names = {member.name for guest in gone for member in guest.members}
        watching = [replace(each.player, chips=self._player.chips) for each in self._watchers]
        people = gone + [player for player in watching if player.name not in names]
        if not people:
            return None
        buttons = [
            NameButton(person, name, partial(self._admit, person), f"known {person.name}", large=False)
            for person, name in zip(people, shown_names(people), strict=True)
        ]
        heading = Text(_("Here already: one tap seats them"), colour=self.look.theme.gold)
        blanks = [Box()] * (_KNOWN_ACROSS - len(buttons)) if self.roomy else []
        return Panel(Column(heading, Grid([*buttons, *blanks], 300)))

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
        def done(name: str) -> None:
            taken = [other.name for other in everyone(self._seat_changes.ring)]
            self._player = replace(self._player, name=distinct(name, taken))
            if self._player.name != name:
                words = _("Someone here has that name already. Tap the name to change it.")
                self.notices.add(words, urgent=True)
            self.focus = MAIN

        self.go.ask_name(_("Name"), self._player.name, done, typed)

    def _become(self, animal: str) -> None:
        # A hat is only there to tell them from a twin.
        self._player = as_animal(self._seat_changes.ring, replace(self._player, hat=""), animal)

    def _step_chips(self, by: int) -> None:
        self._player = replace(self._player, chips=min(STAKES[-1], max(STAKES[0], self._player.chips + by)))

    def _admit(self, asked: Player) -> None:
        changes = self._seat_changes
        player = changes.introduced(asked, self.settings.known)
        if changes.is_full:
            self._pick_team(asked)
        elif changes.is_open:
            self._deal_in(asked, player)
        elif changes.open_teams and asked is not self._player:
            self._pick_team(asked, partial(self._book, asked, player))
        else:
            self._book(asked, player)

    def _deal_in(self, asked: Player, player: Player) -> None:
        move = arrival(self._place, player.chips)
        obstacle = self._seat_changes.obstacle(move)
        if obstacle:
            self.notices.add(refusal(obstacle), urgent=True)
            return
        self.go.back_to_table()
        self._table.change_seats(move, player)
        self._tell_phone(asked, player)

    def _book(self, asked: Player, player: Player) -> None:
        self._seat_changes.book(self._place, player)
        self._tell_phone(asked, player)
        self.go.back_to_table()
        self._table.announce(_("{name} plays from the next game.").format(name=shown_names([player])[0]))

    def _pick_team(self, asked: Player, wait: Callable[[], object] | None = None) -> None:
        person = self._seat_changes.introduced(asked.members[0], self.settings.known)
        self.go.pick_team(self._table, person, partial(self._tell_phone, asked, person), wait)

    def _tell_phone(self, asked: Player, player: Player) -> None:
        """They may have been given a hat, to tell them from a twin."""
        for watcher in self._watchers:
            if watcher.player.name == asked.name:
                watcher.seat(player)
