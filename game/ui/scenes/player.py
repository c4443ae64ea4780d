"""One player: name, look, who plays them, stakes and seat."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.language import N_, _, pgettext
from game.play.people import is_unnamed
from game.play.players import (
    ANIMALS,
    COLOURS,
    HATS,
    ROBOTS,
    Player,
    as_animal,
    computer,
    join,
    newcomer,
)
from game.rules.core import STAKES
from game.ui.art.pictures import avatar, portrait
from game.ui.art.text import shown_names
from game.ui.art.theme import HEADING, SEAT_COLOURS, SMALL
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices, setting, stepper
from game.ui.widgets.page import Page
from game.words.games.registry import TEXTS

# Translators: who plays a seat: a person, or the computer at one of three levels.
_LEVELS = {"": N_("Person"), "easy": N_("Easy"), "steady": N_("Steady"), "expert": N_("Expert")}


class PlayerPage(Page):
    typing = True
    widest = 1700

    def __init__(self, services: Services, go: Navigator, roster: Roster, seat: int) -> None:
        super().__init__(services, go)
        self._roster = roster
        self._seat = seat

    @property
    def _player(self) -> Player:
        return self._roster.setup.players[self._seat]

    @property
    def _others(self) -> list[Player]:
        return [player for seat, player in enumerate(self._roster.setup.players) if seat != self._seat]

    def _set(self, **changes: Any) -> None:
        self._roster.set(self._roster.setup.with_player(self._seat, replace(self._player, **changes)))

    def header(self) -> Box:
        self.title = _("Seat {number} of {count}").format(number=self._seat + 1, count=len(self._roster.setup.players))
        return super().header()

    def body(self) -> Box:
        return Row(Panel(self._who()), Panel(self._looks()), gap=24)

    def _who(self) -> Box:
        look = self.look
        setup = self._roster.setup
        player = self._player
        name = shown_names(setup.players)[self._seat]
        levels = {level: _(label) for level, label in _LEVELS.items()}
        stake = setting(look, _("Chips"), "", stepper("chips", str(player.chips), self._step_chips))
        shifts = Row(
            Button(pgettext("in the order of play", "Earlier"), partial(self._shift, -1), "left", key="earlier"),
            Button(pgettext("in the order of play", "Later"), partial(self._shift, 1), "right", key="later"),
        )
        goes_first = _(TEXTS[setup.game].goes_first)
        return Column(
            picture(210, partial(avatar, player)),
            Button(name, self._rename, "pencil", key="name", size=HEADING + 6, tall=96),
            Text(_("Played by a person, or by the computer"), SMALL, look.theme.soft, "centre"),
            choices("level", levels, player.bot or "", self._set_level),
            stake if setup.customs.staked else None,
            setting(look, pgettext("a place at the table", "Seat"), "", shifts),
            Button(goes_first, self._go_first, "flag", key="first", chosen=setup.first == self._seat),
            basis=680,
            gap=20,
        )

    def _looks(self) -> Box:
        player = self._player
        gold = self.look.theme.gold
        animals = [self._animal_button(animal) for animal in (ANIMALS if player.is_guest else ROBOTS.values())]
        return Column(
            Text(_("Animal") if player.is_guest else _("Robot"), colour=gold),
            Grid(animals, 110, 12, scales=False, most=6),
            Text(_("Hat"), colour=gold),
            Grid([self._hat_button(hat) for hat in HATS], 80, 10, scales=False),
            Text(_("Colour"), colour=gold),
            Grid([self._colour_button(colour) for colour in range(COLOURS)], 70, 10, scales=False),
            basis=800,
        )

    def _animal_button(self, animal: str) -> Button:
        player = self._player
        wear = partial(self._become, animal)
        face = partial(portrait, animal, "", player.colour)
        return Button("", wear, face, key=f"animal {animal}", chosen=animal == player.avatar, tall=104)

    def _hat_button(self, hat: str) -> Button:
        player = self._player
        wear = partial(self._wear, hat)
        face = partial(portrait, player.avatar, hat, player.colour)
        return Button("", wear, face, key=f"hat {hat}", chosen=hat == player.hat, tall=96)

    def _colour_button(self, colour: int) -> Button:
        wear = partial(self._set, colour=colour)
        chosen = colour == self._player.colour
        return Button("", wear, key=f"colour {colour}", colour=SEAT_COLOURS[colour], chosen=chosen, size=20)

    def footer(self) -> Box:
        return Row(Button(_("Remove"), self._remove, "trash", key="remove"), Spring(), super().footer())

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.TYPE, Do.COMPOSE) and intent.text.strip():
            self._rename(intent)
        else:
            super().handle(intent)

    def _rename(self, typed: Intent | None = None) -> None:
        self.go.rename(self._roster, self._player, typed)

    def _become(self, animal: str) -> None:
        player = self._player
        if animal == player.avatar:
            return
        changed = as_animal(self._others, player, animal)
        if changed.hat != player.hat:
            self.notices.add(_("Someone has that one too, so here is a hat to tell you apart."), urgent=True)
        self._roster.set(self._roster.setup.with_player(self._seat, changed))

    def _wear(self, hat: str) -> None:
        wished = replace(self._player, hat=hat)
        dressed = join(self._others, wished)
        if dressed != wished:
            self.notices.add(_("Someone looks just like that, so here is another hat."), urgent=True)
        self._set(avatar=dressed.avatar, hat=dressed.hat)

    def _set_level(self, level: str) -> None:
        player = self._player
        if level == (player.bot or ""):
            return
        fresh = computer(level) if level else newcomer(self._others)
        # A name that the family typed stays; one that came with the seat goes with it.
        if not is_unnamed(player):
            fresh = replace(fresh, name=player.name, person=player.person)
        changed = join(self._others, replace(fresh, chips=player.chips))
        self._roster.set(self._roster.setup.with_player(self._seat, replace(changed, colour=player.colour)))

    def _step_chips(self, by: int) -> None:
        self._set(chips=min(STAKES[-1], max(STAKES[0], self._player.chips + by)))

    def _shift(self, by: int) -> None:
        setup = self._roster.setup
        seat = self._seat
        self._seat = (seat + by) % len(setup.players)
        self._roster.set(setup.moving(seat, self._seat))

    def _go_first(self) -> None:
        setup = self._roster.setup
        starter = "chosen" if setup.starter == "spinner" else setup.starter
        self._roster.set(replace(setup, first=self._seat, starter=starter))

    def _remove(self) -> None:
        others = self._others
        self.back()
        self._roster.seat(others)
