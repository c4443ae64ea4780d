"""One player: name, look, who plays them, stakes and seat."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.play.names import distinct
from game.play.players import ANIMALS, BOT_NAMES, COLOURS, HATS, ROBOTS, Player, join, newcomer
from game.rules.lcr import STAKES
from game.ui.art.pictures import avatar, portrait
from game.ui.art.text import shown_names
from game.ui.art.theme import HEADING, SEAT_COLOURS
from game.ui.input.intents import Do, Intent
from game.ui.shell.roster import Roster
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices, setting, stepper
from game.ui.widgets.page import Page

from .name_entry import NameEntry

if TYPE_CHECKING:
    from game.ui.shell.app import App

_LEVELS = {"": "Person", "easy": "Easy", "steady": "Steady", "expert": "Expert"}


def add_person(app: "App", roster: Roster) -> None:
    from .guests import take_list

    player = newcomer(roster.setup.players)
    app.push(
        NameEntry(
            app,
            "Who is joining?",
            player.name,
            lambda name: roster.add(replace(player, name=name)),
            partial(take_list, app, roster),
        )
    )


class PlayerPage(Page):
    typing, widest = True, 1700

    def __init__(self, app: "App", roster: Roster, seat: int) -> None:
        super().__init__(app)
        self._roster, self._seat = roster, seat

    @property
    def _player(self) -> Player:
        return self._roster.setup.players[self._seat]

    @property
    def _others(self) -> list[Player]:
        return [player for seat, player in enumerate(self._roster.setup.players) if seat != self._seat]

    def _set(self, **changes: Any) -> None:
        self._roster.set(self._roster.setup.with_player(self._seat, replace(self._player, **changes)))

    def header(self) -> Box:
        self.title = f"Seat {self._seat + 1} of {len(self._roster.setup.players)}"
        return super().header()

    def body(self) -> Box:
        return Row(Panel(self._who()), Panel(self._looks()), gap=24)

    def _who(self) -> Box:
        look, setup, player = self.look, self._roster.setup, self._player
        first = setup.first == self._seat
        name = Button(
            shown_names(setup.players)[self._seat], self._rename, "pencil", key="name", size=HEADING + 6, tall=96
        )
        return Column(
            picture(210, partial(avatar, player)),
            name,
            Text("Played by a person, or by the computer", 30, look.theme.soft, "centre"),
            choices("level", _LEVELS, player.bot or "", self._set_level),
            setting(look, "Chips", "", stepper("chips", str(player.chips), self._step_chips))
            if setup.game == "lcr"
            else None,
            setting(
                look,
                "Seat",
                "",
                Row(
                    Button("Earlier", partial(self._shift, -1), "left"),
                    Button("Later", partial(self._shift, 1), "right"),
                ),
            ),
            Button(
                "Goes first" if setup.game == "lcr" else "Youngest: goes first",
                self._go_first,
                "flag",
                key="first",
                chosen=first,
            ),
            basis=680,
            gap=20,
        )

    def _looks(self) -> Box:
        player, gold = self._player, self.look.theme.gold
        animals = [
            Button(
                "",
                partial(self._wear, animal, player.hat),
                partial(portrait, animal, "", player.colour),
                key=f"animal {animal}",
                chosen=animal == player.avatar,
                tall=104,
            )
            for animal in (ROBOTS.values() if player.bot and not player.away else ANIMALS)
        ]
        hats = [
            Button(
                "",
                partial(self._wear, player.avatar, hat),
                partial(portrait, player.avatar, hat, player.colour),
                key=f"hat {hat}",
                chosen=hat == player.hat,
                tall=96,
            )
            for hat in HATS
        ]
        colours = [
            Button(
                "",
                partial(self._set, colour=colour),
                key=f"colour {colour}",
                colour=SEAT_COLOURS[colour],
                chosen=colour == player.colour,
                size=20,
            )
            for colour in range(COLOURS)
        ]
        return Column(
            Text("Robot" if player.bot and not player.away else "Animal", colour=gold),
            Grid(animals, 110, 12, scales=False, most=6),
            Text("Hat", colour=gold),
            Grid(hats, 80, 10, scales=False),
            Text("Colour", colour=gold),
            Grid(colours, 70, 10, scales=False),
            basis=800,
        )

    def footer(self) -> Box:
        return Row(Button("Remove", self._remove, "trash"), Spring(), super().footer())

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.TYPE, Do.COMPOSE) and intent.text.strip():
            self._rename()
            self.app.scene.handle(intent)
        else:
            super().handle(intent)

    def _rename(self) -> None:
        def done(name: str) -> None:
            self._set(name=distinct(name, (other.name for other in self._others)))

        self.app.push(NameEntry(self.app, "Name", self._player.name, done))

    def _wear(self, animal: str, hat: str) -> None:
        dressed = join(self._others, replace(self._player, avatar=animal, hat=hat))
        if (dressed.avatar, dressed.hat) != (animal, hat):
            self.app.notices.add("Someone looks just like that, so here is another hat.", urgent=True)
        self._set(avatar=dressed.avatar, hat=dressed.hat)

    def _set_level(self, level: str) -> None:
        player = self._player
        if (level or None) == player.bot:
            return
        fresh = newcomer(self._others) if not level else Player(BOT_NAMES[level], level)
        # A name that the family typed stays; one that came with the seat goes with it.
        stock = player.name.rstrip("0123456789 ") in (*BOT_NAMES.values(), player.avatar.title())
        changed = join(self._others, replace(fresh, name=fresh.name if stock else player.name, chips=player.chips))
        self._roster.set(self._roster.setup.with_player(self._seat, replace(changed, colour=player.colour)))

    def _step_chips(self, by: int) -> None:
        self._set(chips=min(STAKES[-1], max(STAKES[0], self._player.chips + by)))

    def _shift(self, by: int) -> None:
        setup = self._roster.setup
        seat, self._seat = self._seat, (self._seat + by) % len(setup.players)
        self._roster.set(setup.moving(seat, self._seat))

    def _go_first(self) -> None:
        setup = self._roster.setup
        self._roster.set(
            replace(setup, first=self._seat, starter="chosen" if setup.starter == "spinner" else setup.starter)
        )

    def _remove(self) -> None:
        others = self._others
        self.app.pop()
        self._roster.seat(others)
