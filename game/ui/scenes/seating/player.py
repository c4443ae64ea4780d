"""One player: name, look, who plays them, stakes, seat and teammates."""

from dataclasses import replace
from functools import partial

from game.evening.parcels import Sort
from game.people.looks import ANIMALS, COLOURS, HATS, ROBOTS, as_animal, in_hat
from game.people.person import Person
from game.people.seat import MOST_SEATS, Seat, everyone, find
from game.people.teaming import seated_alone
from game.people.teams import has_room, without
from game.rules.core import STAKES
from game.ui.art.pictures import avatar, portrait
from game.ui.art.text.text import shown_members
from game.ui.art.theme import HEADING, SEAT_COLOURS, SMALL
from game.ui.input.intents import Do, Intent
from game.ui.scenes.money.bowl import settle_with
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Bar, Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices, setting, stepper
from game.ui.widgets.page import Page
from game.words.games.registry import TEXTS
from game.words.language import N_, _, pgettext

from .naming import rename
from .team_name import TeamName
from .team_up import TeamUp

# Translators: who plays a seat: a person, or the computer at one of three levels.
_LEVELS = {"": N_("Person"), "easy": N_("Easy"), "steady": N_("Steady"), "expert": N_("Expert")}


class PlayerPage(Page):
    typing = True
    widest = 1700

    def __init__(self, services: Services, seat: int, place: int = 0) -> None:
        """`place` is among the members of the seat's team."""
        super().__init__(services)
        self._next_table = self.evening.table
        self._seat = seat
        self._place = place
        self._id = self._player.id
        self.sounds.voice(self._player.avatar)

    @property
    def _team(self) -> Seat:
        """The whole seat, which has the stake and the colour."""
        return self._next_table.setup.players[self._seat]

    @property
    def _player(self) -> Person:
        return self._team.members[self._place]

    @property
    def _others(self) -> list[Person]:
        return [person for person in everyone(self._next_table.setup.players) if person.id != self._player.id]

    def _turn_to(self, person_id: str) -> None:
        """Seats are renumbered when someone leaves theirs for a team. Whoever has gone was replaced."""
        self._seat, self._place = find(self._next_table.setup.players, person_id) or (self._seat, self._place)
        self._id = self._player.id

    def header(self) -> Box:
        self._turn_to(self._id)
        self.title = _("Seat {number} of {count}").format(
            number=self._seat + 1, count=len(self._next_table.setup.players)
        )
        return super().header()

    def body(self) -> Box:
        return Row(Panel(self._who()), Panel(self._looks()), gap=24)

    def _who(self) -> Box:
        look = self.look
        setup = self._next_table.setup
        names = shown_members(setup.players)[self._seat]
        levels = {level: _(label) for level, label in _LEVELS.items()}
        stake = setting(look, _("Chips"), "", stepper("chips", str(self._team.chips), self._step_chips))
        shifts = Row(
            Button(pgettext("in the order of play", "Earlier"), partial(self._shift, -1), "left", key="earlier"),
            Button(pgettext("in the order of play", "Later"), partial(self._shift, 1), "right", key="later"),
        )
        goes_first = _(TEXTS[setup.game].goes_first)
        played_by = Text(_("Played by a person, or by the computer"), SMALL, look.theme.soft, "centre")
        in_rotation = Text(_("Teammates take turns from left to right"), SMALL, look.theme.soft, "centre")
        alone = not self._team.is_team
        team_name = names.name if names.is_named else _("Name this team")
        return Column(
            None if alone else Button(team_name, self.opener(TeamName, self._seat), "team", key="team name"),
            self._members() if self._team.mates else picture(210, partial(avatar, self._team)),
            in_rotation if self._team.mates else None,
            Button(names[self._place], self._rename, "pencil", key="name", size=HEADING + 6, tall=96),
            played_by if alone else None,
            choices("level", levels, self._team.bot or "", self._set_level) if alone else None,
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
                partial(self._turn_to, member.id),
                partial(portrait, member.avatar, member.hat, self._team.colour),
                key=f"member {member.name}",
                chosen=place == self._place,
                tall=150,
            )
            for place, member in enumerate(self._team.members)
        ]
        return Row(*buttons, gap=14)

    def _looks(self) -> Box:
        gold = self.look.theme.gold
        hats = (*HATS, *self.evening.parcels.found(Sort.HAT))
        animals = [self._animal_button(animal) for animal in (ANIMALS if self._team.is_guest else ROBOTS.values())]
        return Column(
            Text(_("Animal") if self._team.is_guest else _("Robot"), colour=gold),
            Grid(animals, 84, 12, scales=False, most=6 if hats == HATS else 8),  # found hats take a row from them
            Text(_("Hat"), colour=gold),
            Grid([self._hat_button(hat) for hat in hats], 80, 10, scales=False, most=len(HATS)),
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
        wear = partial(self._paint, colour)
        chosen = colour == self._team.colour
        return Button("", wear, key=f"colour {colour}", colour=SEAT_COLOURS[colour], chosen=chosen, size=20)

    def footer(self) -> Box:
        team = self._team
        remove = Button(_("Remove"), self._remove, "trash", key="remove")
        add = self.opener(TeamUp, self._seat)
        team_up = Button(_("Add a teammate"), add, "team", key="team up")
        alone = Button(_("Own seat"), self._seat_alone, "split", key="own seat")
        return Bar(
            remove, team_up if has_room(team) else None, alone if team.mates else None, Spring(), super().footer()
        )

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.TYPE, Do.COMPOSE) and intent.text.strip():
            self._rename(intent)
        else:
            super().handle(intent)

    def _rename(self, typed: Intent | None = None) -> None:
        rename(self, self._player, typed)

    def _become(self, animal: str) -> None:
        player = self._player
        self.sounds.voice(animal)
        if animal == player.avatar:
            return
        changed = as_animal(player, animal, self._others)
        if changed.hat != player.hat:
            self.notices.add(_("Someone has that one too, so here is a hat to tell you apart."), urgent=True)
        self.evening.guests.change(replace(changed, colour=player.colour) if self._team.mates else changed)

    def _wear(self, hat: str) -> None:
        dressed = in_hat(self._player, hat, self._others)
        if dressed.hat != hat:
            self.notices.add(_("Someone looks just like that, so here is another hat."), urgent=True)
        self.evening.guests.change(dressed)

    def _paint(self, colour: int) -> None:
        if self._team.mates:
            self._put(replace(self._team, team_colour=colour))
        else:
            self.evening.guests.change(replace(self._player, colour=colour))

    def _put(self, seat: Seat) -> None:
        self._next_table.set(self._next_table.setup.with_player(self._seat, seat))

    def _set_level(self, level: str) -> None:
        """A name that the family typed stays; one that came with the seat goes with it."""
        seat = self._team
        player = self._player
        guests = self.evening.guests
        if level == (seat.bot or ""):
            return
        if seat.away and not level:
            self._put(seat.minded(False))
        elif player.is_stock:
            self._put((guests.computer(level) if level else Seat.of(guests.stranger())).with_chips(seat.chips))
        elif level and player.is_computer:
            self._put(replace(seat, bot=level))
        else:
            # A person and a computer of one name are counted apart.
            other = Seat.of(Person(player.name, is_computer=bool(level)), seat.chips, level or None)
            self._put(guests.recognised((other,), without(self._next_table.setup.players, {player.id}))[0])

    def _step_chips(self, by: int) -> None:
        self._put(self._team.with_chips(min(STAKES[-1], max(STAKES[0], self._team.chips + by))))

    def _shift(self, by: int) -> None:
        setup = self._next_table.setup
        seat = self._seat
        self._seat = (seat + by) % len(setup.players)
        self._next_table.set(setup.moving(seat, self._seat))

    def _go_first(self) -> None:
        setup = self._next_table.setup
        starter = "chosen" if setup.starter == "spinner" else setup.starter
        self._next_table.set(replace(setup, first=self._seat, starter=starter))

    def _seat_alone(self) -> None:
        table = self._next_table.setup.players
        if len(table) < MOST_SEATS:
            self._next_table.seat(seated_alone(table, self._player.id))
        else:
            self.notices.add(_("Every seat of this game is taken."), urgent=True)

    def _remove(self) -> None:
        leaving = self._player
        self.go.back(partial(self._next_table.seat, without(self._next_table.setup.players, {leaving.id})))
        settle_with(self, [leaving])
