"""One player: name, look, who plays them, stakes, seat and teammates."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.play.people import is_unnamed
from game.play.players import ANIMALS, COLOURS, HATS, ROBOTS, Player, as_animal, computer, everyone, join, newcomer
from game.play.teaming import seated_alone
from game.play.teams import changing, find, has_room, leaving
from game.rules.core import STAKES
from game.storage.setups import MOST_PLAYERS
from game.ui.art.pictures import avatar, portrait
from game.ui.art.text.text import shown_members
from game.ui.art.theme import HEADING, SEAT_COLOURS, SMALL
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices, setting, stepper
from game.ui.widgets.page import Page
from game.words.games.registry import TEXTS
from game.words.language import N_, _, pgettext

# Translators: who plays a seat: a person, or the computer at one of three levels.
_LEVELS = {"": N_("Person"), "easy": N_("Easy"), "steady": N_("Steady"), "expert": N_("Expert")}


class PlayerPage(Page):
    typing = True
    widest = 1700

    def __init__(self, services: Services, go: Navigator, roster: Roster, seat: int, place: int = 0) -> None:
        """`place` is among the members of the seat's team."""
        super().__init__(services, go)
        self._roster = roster
        self._seat = seat
        self._place = place
        self._name = self._player.name

    @property
    def _team(self) -> Player:
        """The whole seat, which has the stake and the colour."""
        return self._roster.setup.players[self._seat]

    @property
    def _player(self) -> Player:
        return self._team.members[self._place]

    @property
    def _others(self) -> list[Player]:
        return [person for person in everyone(self._roster.setup.players) if person.name != self._player.name]

    def _set(self, **changes: Any) -> None:
        self._roster.set(self._roster.setup.with_player(self._seat, replace(self._team, **changes)))

    def _put(self, person: Player) -> None:
        setup = self._roster.setup
        self._roster.set(replace(setup, players=changing(setup.players, self._seat, self._place, person)))

    def _turn_to(self, name: str) -> None:
        """Seats are renumbered when someone leaves theirs for a team. A name that has gone was changed."""
        self._seat, self._place = find(self._roster.setup.players, name) or (self._seat, self._place)
        self._name = self._player.name

    def header(self) -> Box:
        self._turn_to(self._name)
        self.title = _("Seat {number} of {count}").format(number=self._seat + 1, count=len(self._roster.setup.players))
        return super().header()

    def body(self) -> Box:
        return Row(Panel(self._who()), Panel(self._looks()), gap=24)

    def _who(self) -> Box:
        look = self.look
        setup = self._roster.setup
        player = self._player
        name = shown_members(setup.players)[self._seat][self._place]
        levels = {level: _(label) for level, label in _LEVELS.items()}
        stake = setting(look, _("Chips"), "", stepper("chips", str(self._team.chips), self._step_chips))
        shifts = Row(
            Button(pgettext("in the order of play", "Earlier"), partial(self._shift, -1), "left", key="earlier"),
            Button(pgettext("in the order of play", "Later"), partial(self._shift, 1), "right", key="later"),
        )
        goes_first = _(TEXTS[setup.game].goes_first)
        played_by = Text(_("Played by a person, or by the computer"), SMALL, look.theme.soft, "centre")
        in_rotation = Text(_("Teammates take turns from left to right"), SMALL, look.theme.soft, "centre")
        alone = not self._team.mates
        return Column(
            picture(210, partial(avatar, player)) if alone else self._members(),
            None if alone else in_rotation,
            Button(name, self._rename, "pencil", key="name", size=HEADING + 6, tall=96),
            played_by if alone else None,
            choices("level", levels, player.bot or "", self._set_level) if alone else None,
            stake if setup.traits.staked else None,
            setting(look, pgettext("a place at the table", "Seat"), "", shifts),
            Button(goes_first, self._go_first, "flag", key="first", chosen=setup.first == self._seat),
            basis=680,
            gap=20,
        )

    def _members(self) -> Box:
        """A button for each, which turns the page to them."""
        buttons = [
            Button(
                "",
                partial(self._turn_to, member.name),
                partial(portrait, member.avatar, member.hat, self._team.colour),
                key=f"member {member.name}",
                chosen=place == self._place,
                tall=150,
            )
            for place, member in enumerate(self._team.members)
        ]
        return Row(*buttons, gap=14)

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
        face = partial(portrait, animal, "", self._team.colour)
        return Button("", wear, face, key=f"animal {animal}", chosen=animal == player.avatar, tall=104)

    def _hat_button(self, hat: str) -> Button:
        player = self._player
        wear = partial(self._wear, hat)
        face = partial(portrait, player.avatar, hat, self._team.colour)
        return Button("", wear, face, key=f"hat {hat}", chosen=hat == player.hat, tall=96)

    def _colour_button(self, colour: int) -> Button:
        wear = partial(self._set, colour=colour)
        chosen = colour == self._team.colour
        return Button("", wear, key=f"colour {colour}", colour=SEAT_COLOURS[colour], chosen=chosen, size=20)

    def footer(self) -> Box:
        roomy = self.roomy
        team = self._team
        remove = Button(_("Remove") if roomy or not team.mates else "", self._remove, "trash", key="remove")
        add = partial(self.go.team_up, self._roster, self._seat)
        team_up = Button(_("Add a teammate") if roomy else "", add, "team", key="team up")
        alone = Button(_("Own seat") if roomy else "", self._seat_alone, "split", key="own seat")
        return Row(
            remove, team_up if has_room(team) else None, alone if team.mates else None, Spring(), super().footer()
        )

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
        self._put(replace(changed, colour=player.colour) if self._team.mates else changed)

    def _wear(self, hat: str) -> None:
        wished = replace(self._player, hat=hat)
        dressed = join(self._others, wished)
        if dressed != wished:
            self.notices.add(_("Someone looks just like that, so here is another hat."), urgent=True)
        self._put(dressed)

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
        self._set(chips=min(STAKES[-1], max(STAKES[0], self._team.chips + by)))

    def _shift(self, by: int) -> None:
        setup = self._roster.setup
        seat = self._seat
        self._seat = (seat + by) % len(setup.players)
        self._roster.set(setup.moving(seat, self._seat))

    def _go_first(self) -> None:
        setup = self._roster.setup
        starter = "chosen" if setup.starter == "spinner" else setup.starter
        self._roster.set(replace(setup, first=self._seat, starter=starter))

    def _seat_alone(self) -> None:
        table = self._roster.setup.players
        if len(table) < MOST_PLAYERS:
            self._roster.seat(seated_alone(table, self._player.name))
        else:
            self.notices.add(_("Every seat of this game is taken."), urgent=True)

    def _remove(self) -> None:
        others = leaving(self._roster.setup.players, self._seat, self._place)
        self.back()
        self._roster.seat(others)
