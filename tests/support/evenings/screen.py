"""The real screens under a host's hand, and who on them is who in the model."""

import re
import sqlite3
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from game.people.seat import everyone
from game.play.bets import CAUSE, OUTSIDE_HOST
from tests.support.rough import unpainted

from .model import HOUR, Model, spelling
from .model_bowl import HOST, Bet
from .model_game import Guest

# These take most of the time, and nothing here depends on them.
COSTLY = [
    "shell.app.sweep",
    "widgets.buttons.draw_button",
    "widgets.people.draw_animal",
    "art.room.room.paint_room",
    "scenes.menu.scene.Menu._ask_length",
    "scenes.seating.seating_plan.SeatingPlan.draw_guest",
    "scenes.ending.stage.ShowStage.paint",
    "scenes.scoreboard.scene.paint_party",
    "scenes.scoreboard.podium.Podium.rehearse",
    "scenes.scoreboard.podium.Podium.draw_stand",
    "scenes.scoreboard.result_tabs.ResultTabs.rehearse",
    "scenes.shared.name_entry.NameEntry._letters",
]


def hasty_connection(*arguments, connect=sqlite3.connect, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA synchronous = OFF")
    return connection


class Screen:
    def __init__(self):
        self.model = Model()
        self.luck = Random(0)
        self.log = []
        self._exits = ExitStack()
        self.folder = Path(self._exits.enter_context(TemporaryDirectory()))
        self._exits.enter_context(patch("time.time", self._time))
        # Ids decide some lots, and a run must be repeatable.
        self._exits.enter_context(patch("game.people.person.os", SimpleNamespace(urandom=Random(0).randbytes)))
        self._exits.enter_context(unpainted())
        self._exits.enter_context(patch("sqlite3.connect", hasty_connection))
        for name in COSTLY:
            self._exits.enter_context(patch(f"game.ui.{name}", lambda *_, **__: ()))
        self._starts = 0
        self._moves = 0
        self._lama_floors = {}
        self.driver = None
        self.restart()
        people = everyone(self.driver.next_table.players)
        self.model.table = [self.model.add(Guest(one.name, True, one.is_computer, one.id)) for one in people]
        self.press("options", "dice True", "chips less", "chips less", "main")

    def _time(self):
        self.model.clock += 0.001
        return self.model.clock

    def let_time_pass(self, seconds):
        self.log.append(f"the clock jumps {seconds / HOUR} hours")
        self.model.clock += seconds
        self.driver.scene.lay_out()

    def close(self):
        self.driver.app.close()
        self._exits.close()

    @property
    def page(self):
        return self.driver.scene_name

    def press(self, *keys):
        for key in keys:
            self.log.append(f"{self.page}: {key}")
            self.driver.press(key)

    def keys(self, prefix=""):
        self.driver.prepare()
        return [control.key for control in self.driver.scene.controls if control.key.startswith(prefix)]

    def enter(self, words):
        self.log.append(f"{self.page}: types {words}")
        self.driver.type([words])
        self.press("main")

    def maybe(self, chance=0.5):
        return self.luck.random() < chance

    def guest(self, person):
        (guest,) = [guest for guest in self.model.known if guest.id == person.id]
        return guest

    def members(self, seat):
        return tuple(map(self.guest, seat.members))

    def who(self, person):
        """Of a line in the bowl."""
        if person == OUTSIDE_HOST:
            return HOST
        return person.name if person.id.startswith(CAUSE) else self.guest(person)

    def bet_of(self, setup):
        bet = setup.bet
        worth = (bet.worth.value, bet.worth.unit) if bet.worth else (None, "")
        free = frozenset(guest for guest in self.model.known if guest.id in bet.free)
        cause = (bet.cause.name, bet.cause.percent) if bet.cause else ("", 0)
        return Bet(*worth, free, self.who(bet.host), *cause, bet.collects_first)

    def meet(self, people):
        """Learns the ids of those who are new, and the numbers that tell namesakes apart."""
        for person in people:
            if person.id not in {guest.id for guest in self.model.known}:
                new = [one for one in self.model.known if not one.id and is_called(person.name, one.name)]
                assert new, f"the model has no new {person.name}"
                new[0].id = person.id
            guest = self.guest(person)
            # Someone who has never been dealt in is spelt as they were last typed.
            is_respelt = spelling(person.name) == spelling(guest.name) and not self.model.has_a_trace(guest)
            assert is_called(person.name, guest.name) or is_respelt, f"{guest.name} has become {person.name}"
            guest.name = person.name

    def meet_everyone(self):
        people = [*everyone(self.driver.next_table.players)]
        if self.page in ("Table", "OwnLines") and self.model.open:
            players = self.driver.app.scenes[0].session.match.setup.players
            people += map(self.driver.evening.people.now, everyone(players))
        self.meet(people)
        assert all(guest.id for guest in self.model.known), "someone new was taken for someone known"

    def back_to(self, *pages):
        for _ in range(5):
            if self.page not in pages:
                self.driver.key("escape")
        assert self.page in pages


def is_called(shown, name):
    """A number may be added, to tell namesakes apart."""
    return re.fullmatch(rf"{re.escape(name)}( \d+)?", shown) is not None
