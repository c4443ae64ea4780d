"""Evenings played through the real screens, against a plain model.

The model says who played, who won and who owes what. From the game it takes only what is not in question here: ids,
the order of the seats, stakes, options, whose turn it is, a computer's dice, and who wins at Lama Dice or a roll-off.

For a long run, give a number of examples and a seed: EVENINGS=300 EVENINGS_SEED=2 pytest tests/evening/test_whole*
With EVENINGS_SHRINK=1 a failure is cut down to the fewest steps.
"""

import io
import json
import os
import re
import shutil
import sqlite3
from argparse import Namespace
from contextlib import ExitStack, contextmanager, redirect_stdout
from decimal import Decimal
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from game.cli.history import run_history
from game.people.seat import everyone
from tests.support.driver import Driver
from tests.support.evening_model import ENDLESS, HOUR, Chair, Guest, Model, letters, spelling, tally
from tests.support.rough import unpainted

NAMES = ["Ana", "ANA", "Ben", "Cy", "Dev", "Gus", "Tomas", "Tomás", "Ciara O'Neil", "Ciara O’Neil"]
COLLEAGUES = ["Olga", "Priya", "Quinn", "Rosa", "Sam", "Uma", "Vic", "Wendy", "Xavi", "Yuki"]
# Any team can share these evenly, so that no odd cent goes by lot.
WORTHS = [("money", "0.60"), ("money", "1.20"), ("sweets", "12")]
JUMPS = [-0.9 * HOUR, -0.9 * HOUR, 0.9 * HOUR, 7 * HOUR, 7 * HOUR, 7 * 24 * HOUR, -30 * HOUR]
LCR = "lcr"
LAMA = "lama-row"
MOST_SEATS = 6
NEW = "someone new"
# These take most of the time, and nothing here depends on them.
COSTLY = [
    "shell.app.sweep",
    "widgets.buttons.draw_button",
    "widgets.people.draw_animal",
    "art.room.room.paint_room",
    "scenes.menu.scene.Menu._ask_length",
    "scenes.seating.seating_plan.SeatingPlan.draw_guest",
    "scenes.scoreboard.scene.paint_party",
    "scenes.ending.stage.ShowStage.paint",
    "scenes.scoreboard.podium.Podium.rehearse",
    "scenes.scoreboard.podium.Podium.draw_stand",
    "scenes.scoreboard.result_tabs.ResultTabs.rehearse",
    "scenes.shared.name_entry.NameEntry._letters",
]


def hasty_connection(*arguments, connect=sqlite3.connect, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA synchronous = OFF")
    return connection


class Host:
    """Does each thing on the screen and in the model. Whatever is left open is up to `luck`."""

    def __init__(self):
        self.model = Model()
        self.luck = Random(0)
        self.log = []
        self._exits = ExitStack()
        self.folder = Path(self._exits.enter_context(TemporaryDirectory()))
        self._exits.enter_context(patch("time.time", self._time))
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

    def close(self):
        self.driver.app.close()
        self._exits.close()

    # The screen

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

    def meet(self, people):
        """Learns the ids of those who are new, and the numbers that tell namesakes apart."""
        for person in people:
            if person.id not in {guest.id for guest in self.model.known}:
                new = [one for one in self.model.known if not one.id and is_called(person.name, one.name)]
                assert new, f"the model has no new {person.name}"
                new[0].id = person.id
            guest = self.guest(person)
            # Someone who has never been dealt in is spelt as they were last typed.
            is_respelt = spelling(person.name) == spelling(guest.name) and not self.model.was_dealt_in(guest)
            assert is_called(person.name, guest.name) or is_respelt, f"{guest.name} has become {person.name}"
            guest.name = person.name

    def meet_everyone(self):
        people = [*everyone(self.driver.next_table.players)]
        if self.page == "Table":
            people += map(self.driver.evening.people.now, everyone(self.driver.match.setup.players))
        self.meet(people)
        assert all(guest.id for guest in self.model.known), "someone new was taken for someone known"

    # Getting about

    def restart(self):
        self.log.append("restart")
        if self.driver:
            self.driver.app.close()
        self._starts += 1
        self.driver = Driver(self.folder, seed=self._starts, pace="instant", mute=True)
        self.model.restart()

    def to_menu(self):
        if self.page == "Table":
            self.driver.key("escape")
            self.press("leave")
        elif self.page == "Scoreboard":
            self.press("menu")
        self.model.open = None

    @contextmanager
    def next_table(self):
        """In the menu, or under Change."""
        if self.page == "Table":
            self.finish() if self.maybe(0.7) else self.to_menu()
        if self.page == "Scoreboard" and self.maybe(0.3):
            self.to_menu()
        if self.page == "Scoreboard":
            self.press("change")
            self.model.take_up()
        yield
        self.meet_everyone()
        if self.page == "Change":
            self.driver.key("escape")

    @contextmanager
    def seats(self):
        """Pause > Seats."""
        self.to_table()
        self.driver.key("escape")
        self.press("seats")
        self.model.take_up()
        yield self.model.open
        self.back_to("Table", "Scoreboard")
        self.meet_everyone()
        self.watch_computers()

    def back_to(self, *pages):
        for _ in range(5):
            if self.page not in pages:
                self.driver.key("escape")
        assert self.page in pages

    def to_table(self):
        while self.page != "Table":
            if self.page == "Menu" and self.model.waiting and self.maybe(0.7):
                self.resume()
            else:
                self.begin()

    def resume(self, game=None):
        self.to_menu()
        if game:
            self.press("hall", "tab games", f"resume {self.record_of(game).name}")
        else:
            game = self.model.waiting
            self.press("continue")
        self.model.resume(game)
        assert self.driver.scene.session.id == game.id, "Continue leads to another game"
        self._moves = len(self.driver.scene.session.match.moves)

    def begin(self):
        """Play, New game, Next game or Play again."""
        model = self.model
        if self.page == "Scoreboard":
            self.crown()
            self.press("change")
            model.take_up()
        while len(self.driver.next_table.players) < 3:
            self._add(self.luck.choice(NAMES))
        while len(self.driver.next_table.players) > MOST_SEATS:
            self._remove(self.luck.choice(model.table))
        self.back_to("Menu", "Scoreboard")
        setup = self.driver.next_table
        self.press("main")
        chairs = tuple(Chair(tuple(map(self.guest, seat.members)), seat.chips, seat.chips) for seat in setup.players)
        worth = (setup.bet.worth.value, setup.bet.worth.unit) if setup.bet.worth and setup.game == LCR else None
        assert {guest for chair in chairs for guest in chair.members} == set(model.table)
        model.begin(self.driver.scene.session.id, setup.game, worth, setup.series.length, chairs)
        self._moves = 0
        self.watch_computers()

    # Playing

    def watch_computers(self):
        self.driver.rest()
        match = self.driver.scene.session.match
        game = self.model.open
        for index in range(self._moves, len(match.moves) if game.kind == LCR else 0):
            verb, _space, faces = match.moves[index].partition(" ")
            seat = match.states[index].turn
            if verb == "dice" and game.now.chairs[seat].members[0].computer:
                self.model.move(game.rolled(seat, faces.replace(" ", "")), by_a_person=False)
        self._moves = len(match.moves)

    def roll(self, faces="CCCLR."):
        game = self.model.open
        seat = self.driver.match.state.turn
        thrown = "".join(self.luck.choices(faces, k=min(3, game.now.chairs[seat].chips)))
        self.log.append(f"seat {seat} rolls {thrown}")
        for key in (*thrown.lower(), "return"):
            self.driver.key(key)
        self.model.move(game.rolled(seat, thrown))
        self._moves += 1
        self.watch_computers()

    def finish(self):
        self.to_table()
        game = self.model.open
        while game.kind == LCR and not game.over:
            self.roll()
        if game.kind == LAMA:
            self.log.append("everyone sits out")
            match = self.driver.match
            while not match.state.winners:
                self.driver.force(
                    "quit" if "quit" in getattr(match.prompt, "moves", ()) else self.driver.sensible_move()
                )
            self.driver.presenter.jump()
            self.driver.play_to_scoreboard()
            # Undo would now take back cards, which the model doesn't follow.
            self._lama_floors[game] = len(game.positions)
            self.model.move(game.now._replace(winners=tuple(match.state.winners)))

    def undo(self):
        if len(self.model.open.positions) > self._lama_floors.get(self.model.open, 0):
            self.log.append("undo")
            self.driver.key("u")
            self.model.undo()
            self._moves = len(self.driver.scene.session.match.moves)

    def undo_after_a_restart(self):
        game = self.model.open
        self.restart()
        if game is self.model.waiting or game in self.model.games[-7:]:
            self.resume(None if game is self.model.waiting else game)
            self.undo()

    def crown(self):
        game = self.model.open
        if game.ends_a_series and not self.driver.scene.session.crowned:
            self.press("main")
            self._sit_through_the_ceremony()

    def _sit_through_the_ceremony(self):
        game = self.model.open
        for _ in range(200):
            if self.page == "Scoreboard":
                break
            self.driver.wait(1.5, step=0.25)
            self.driver.key("return")
        if game.ends_a_series and not game.champions:
            champions = self.driver.evening.series_after(self.driver.scene.session).champions
            game.champions = set(map(self.guest, champions))
            assert game.champions and game.champions <= game.leaders()

    def stop_series(self):
        game = self.model.open
        self.press("stop", "yes")
        game.length = game.number
        game.crown()
        self._sit_through_the_ceremony()

    # Names

    def some_name(self):
        """Often one that is known, since that is where people get mixed up."""
        known = [guest.name for guest in self.model.known if not guest.stock]
        return self.luck.choice(known if known and self.maybe(0.4) else NAMES)

    def who_is(self, name, seated, but=None, answer=None):
        """After a name has been typed. Gives None if the answer was "Seated already"."""
        doubt = self.model.in_doubt(name, seated, but)
        assert (self.page == "WhoIsThis") == bool(doubt), f"{name} might be {doubt}"
        guest = self._answer(doubt, seated, answer) if doubt else next(iter(set(self.model.called(name)) - {but}), NEW)
        return self.model.add(Guest(name)) if guest is NEW else guest

    def _answer(self, doubt, seated, answer=None):
        offered = {key.removeprefix("is ") for key in self.keys("is ")}
        assert offered <= {guest.id for guest in doubt}
        guest = answer or self.luck.choice([NEW, *(one for one in doubt if one.id in offered and one not in seated)])
        self.press("main" if guest is NEW else f"is {guest.id}")
        return guest

    def type_newcomer(self, name, seated):
        """Without a name, they take the one that is offered."""
        if name:
            self.enter(name)
            return self.who_is(name, seated)
        guest = self.model.add(Guest(self.driver.scene.name, stock=True))
        self.press("main")
        return guest

    def known_face(self, prefix, seated):
        """The key of one that is on offer and can be told by its name, and whose it is."""
        faces = []
        for key in self.keys(prefix):
            guests = [guest for guest in self.model.known if prefix + guest.name == key and guest not in seated]
            assert guests, f"{key} is nobody who could come"
            faces += [(key, guests[0])] if len(guests) == 1 else []
        return self.luck.choice(faces) if faces else (None, None)

    def type_over(self, guest, name, same=None):
        model = self.model
        self.enter(name)
        if name == guest.name:
            return
        if spelling(name) == spelling(guest.name):
            guest.name, guest.stock = name, False
            return
        has_played = not guest.stock and guest in tally(model.games)
        corrects = not guest.stock and letters(name) == letters(guest.name)
        if not has_played and not corrects:
            model.name_seat(guest, self.who_is(name, model.seated, but=guest))
            return
        joinable = [other for other in model.called(name) if model.can_join(guest, other)]
        if self.page == "SamePerson":
            assert has_played and (joinable or not corrects), "a plain correction was questioned"
            if not (self.maybe(0.6) if same is None else same):
                self.press("main")
                model.give_seat(guest, self.who_is(name, model.seated, but=guest))
                return
            self.press("same")
        else:
            assert corrects, "nobody asked whether it is the same person"
        other = joinable[0] if joinable else NEW
        if self.page == "WhoIsThis":
            doubt = model.in_doubt(name, model.seated, but=guest)
            other = self._answer([one for one in doubt if model.can_join(guest, one)], model.seated)
        else:
            assert len(joinable) < 2
        if other is NEW:
            guest.name = name
        else:
            model.join(guest, other)

    def new_name_for(self, guest):
        respelt = [name for name in NAMES if letters(name) == letters(guest.name) and name != guest.name]
        joinable = [one.name for one in tally(self.model.games) if not one.stock and self.model.can_join(guest, one)]
        return self.luck.choice(self.luck.choice([names for names in (respelt, joinable, [self.some_name()]) if names]))

    # The next table

    def anyone(self, guests=None):
        return self.luck.choice([guest for guest in guests or self.model.table if not guest.computer])

    @contextmanager
    def page_of(self, guest):
        beneath = self.page
        (seat,) = [seat for seat in self.driver.next_table.players if guest in map(self.guest, seat.members)]
        self.press(f"player {seat.name}")
        if seat.mates:
            self.press(f"member {guest.name}")
        yield
        self.back_to(beneath)
        self.meet_everyone()

    def _add(self, name, by_face=False):
        beneath = self.page
        self.press(*(["players"] if beneath == "Change" else []), "add player")
        key, guest = self.known_face("player ", self.model.seated) if by_face and self.page == "AddPlayer" else (0, 0)
        if key:
            self.press(key)
        else:
            self.press(*(["main"] if self.page == "AddPlayer" else []))
            guest = self.type_newcomer(name, self.model.seated)
        self.model.table.append(guest)
        self.back_to(beneath)
        self.meet_everyone()

    def _remove(self, guest):
        with self.page_of(guest):
            self.press("remove")
            self.model.table.remove(guest)

    def add(self, name, by_face=False):
        with self.next_table():
            self._add(name, by_face)

    def remove(self, guest=None):
        with self.next_table():
            self._remove(guest or self.luck.choice(self.model.table))
            while sum(not guest.computer for guest in self.model.table) < 2:
                self._add(self.some_name())

    def rename(self, guest=None, name=None, same=None):
        with self.next_table():
            guest = guest if guest in self.model.table else self.anyone()
            with self.page_of(guest):
                self.press("name")
                self.type_over(guest, name or self.new_name_for(guest), same)

    def swap_names(self):
        with self.next_table():
            one, other = self.anyone(), self.anyone()
            for guest, name in ((one, "Zed"), (other, one.name), (None, other.name)):
                guest = guest or next((each for each in self.model.table if is_called(each.name, "Zed")), None)
                if guest in self.model.table:
                    with self.page_of(guest):
                        self.press("name")
                        self.type_over(guest, name, same=True)

    def swap_animals(self):
        with self.next_table():
            people = [person for person in everyone(self.driver.next_table.players) if not person.is_computer]
            one, other = self.luck.choice(people), self.luck.choice(people)
            for person, animal in ((one, "owl"), (other, one.avatar)):
                guest = self.guest(person)
                with self.page_of(guest):
                    before = self.driver.evening.people.now(person).avatar
                    self.press(f"animal {animal}")
                    if guest.stock and before != animal:
                        guest.name = animal.title()

    def team_up(self):
        with self.next_table(), self.page_of(self.anyone()):
            if "own seat" in self.keys() and self.maybe(0.3):
                self.press("own seat")
            elif "team up" in self.keys():
                self.press("team up")
                if self.keys("member ") and self.maybe():
                    self.press(self.luck.choice(self.keys("member ")))
                else:
                    self.press("main")
                    self.model.table.append(self.type_newcomer(self.some_name(), self.model.seated))

    def paste(self, names):
        self.to_menu()
        self.log.append(f"pastes {names}")
        self.driver.paste("\n".join(names))
        self.press("main")
        seated = []
        for name, person in zip(names, everyone(self.driver.next_table.players), strict=True):
            # A name that comes twice is two people. Of several who have it, a list may mean any.
            again = any(spelling(name) == spelling(earlier) for earlier in names[: len(seated)])
            known = [guest for guest in self.model.called(person.name if again else name) if guest not in seated]
            seated.append(self.guest(person) if known else self.model.add(Guest(name)))
            assert not known or seated[-1] in known
        self.model.table = seated
        self.meet_everyone()

    def pick_game(self, kind):
        with self.next_table():
            self.press(f"game {kind}")

    def play_for(self, kind, amount=None):
        with self.next_table():
            self.press(f"game {LCR}", "options", "bet", f"play for {kind}")
            if amount:
                self.press("other worth")
                self.enter(amount)
                assert self.driver.next_table.bet.worth.value == Decimal(amount)
            self.back_to("Menu", "Change")

    def set_length(self, length):
        with self.next_table():
            self.press("options")
            before = self.driver.next_table.series.length
            lengths = {int(key.split()[1]): key for key in self.keys("games ") if key[-1].isdigit()}
            if length in (1, ENDLESS):
                self.press(lengths.get(length, lengths[ENDLESS]))
            else:
                self.press(lengths[max(lengths)], "games less")
            if self.driver.next_table.series.length != before:
                self.model.set_length(self.driver.next_table.series.length)
            self.press("main")

    # Coming and going

    def _open_seat(self, seat):
        """Those who wait for the next game sit between the players."""
        key = f"rename {self.driver.match.setup.players[seat].name}"
        self.press(f"seat {seat}")
        while key not in self.keys():
            seat += 1
            self.press("back", f"seat {seat}")

    def arrive(self, name, in_a_team=False, by_face=False):
        with self.seats() as game:
            model = self.model
            waiting = set(model.table) - set(game.seated) if game.kind == LAMA else set()
            if not self.keys("gap ") or len(game.now.chairs) >= MOST_SEATS or waiting:
                return
            place = self.luck.randint(1, len(game.now.chairs))
            self.press(f"gap {place}")
            key, guest = self.known_face("known ", game.seated) if by_face and game.kind == LCR else (None, None)
            if not key:
                self.press("name")
                guest = self.type_newcomer(name, game.seated)
            if in_a_team and not key and "team" in self.keys():
                self.press("team")
                seat = int(self.luck.choice(self.keys("team ")).split()[1])
                self.press(f"team {seat}")
                model.move(game.with_team(seat, members=(*game.now.chairs[seat].members, guest)))
            elif game.kind == LAMA:
                self.press("main")
                model.table.append(guest)
            else:
                self.press(key or "main")
                seat = self.driver.match.setup.players[place]
                # A team that has left comes back as one.
                mates = [self.guest(mate) for mate in seat.mates]
                assert not mates or any({guest, *mates} <= set(chair.members) for chair in game.now.left)
                model.move(game.with_arrival(place, [guest, *mates], seat.chips))
                self._moves += 1

    def leave(self, seat=None):
        with self.seats() as game:
            chairs = game.now.chairs
            if game.kind == LCR and len(chairs) > 3:
                teams = [seat for seat, chair in enumerate(chairs) if len(chair.members) > 1]
                if seat is None:
                    seat = self.luck.choice(teams if teams and self.maybe(0.8) else range(len(chairs)))
                self._open_seat(seat)
                self.press("leaves")
                self.model.move(game.with_departure(seat))
                self._moves += 1

    def change_a_team(self):
        """A member goes home or comes back, or a latecomer is taken out again."""
        with self.seats() as game:
            teams = [seat for seat, chair in enumerate(game.now.chairs) if len(chair.members) > 1]
            if not teams:
                return
            seat = self.luck.choice(teams)
            chair = game.now.chairs[seat]
            self._open_seat(seat)
            key = self.luck.choice(self.keys("member ") + self.keys("unjoin "))
            names = [f"unjoin {person.name}" for person in self.driver.match.setup.players[seat].members]
            self.press(key)
            if key in names:
                guest = chair.members[names.index(key)]
                members = tuple(member for member in chair.members if member is not guest)
                self.model.move(game.with_team(seat, members=members, gone=chair.gone - {guest}))
            else:
                self.model.move(game.with_team(seat, gone=chair.gone ^ {chair.members[int(key.split()[1])]}))

    def rename_in_play(self, guest=None, name=None, same=None):
        with self.seats() as game:
            guest = guest or self.anyone(game.seated)
            (seat,) = [seat for seat, chair in enumerate(game.now.chairs) if guest in chair.members]
            self._open_seat(seat)
            self.press(self.keys("rename ")[game.now.chairs[seat].members.index(guest)])
            self.type_over(guest, name or self.new_name_for(guest), same)

    # Money, the hall and the folder

    def settle_up(self):
        model = self.model
        if self.page == "Table":
            self.finish()
        if self.page == "Scoreboard" and "tab sums" in self.keys():
            evening = model.open.evening
            self.press("tab sums")
            self._check_sums_tab(model.unpaid(evening) or model.last_paid(evening))
            self.press("settle up")
        elif model.owing():
            self.to_menu()
            number = self.luck.randrange(len(model.owing()))
            evening = model.owing()[number]
            self.press("unpaid", *["other evening"] * number)
        else:
            self.to_menu()
            self.press("options")
            if "settle up" not in self.keys():
                self.press("main")
                return
            evening = model.tonight[0].evening
            self.press("settle up")
        self._check_payments(model.unpaid(evening) or model.last_paid(evening))
        for _ in range(self.luck.choice([0, 1, 1, 1, 2])):
            if model.unpaid(evening):
                self.press("paid")
                model.pay(evening)
            else:
                self.press("unpaid")
                model.take_back_payment(evening)
        self.back_to("Menu", "Scoreboard")

    def _check_sums_tab(self, games):
        if self.model.open.ends_a_series or "later page" in self.keys():
            return
        shown = sorted(filter(None, (signed(label.text) for label, _box in self.driver.labels())))
        assert shown == sorted((unit, net) for _name, unit, net in self.model.owed(games))

    def _check_payments(self, games):
        """Each line is a payer, an amount and a payee. Together they must leave everyone even."""
        owed = self.model.owed(games)
        labels = self.driver.labels()
        if len(owed) > 5 or len({(name, unit) for name, unit, _net in owed}) < len(owed):
            return
        sums = {}
        for index, (label, _box) in enumerate(labels):
            if amount := signed("+" + label.text):
                for name, sign in ((labels[index - 1][0].text, -1), (labels[index + 1][0].text, 1)):
                    sums[name, amount[0]] = sums.get((name, amount[0]), 0) + sign * amount[1]
        assert sorted((*key, net) for key, net in sums.items()) == owed

    def visit_the_hall(self):
        self.to_menu()
        self.press("hall")
        records = tally(self.model.games)
        for tab, guests in (("tab table", set(self.model.table) & set(records)), ("tab everyone", set(records))):
            if tab in self.keys():
                self.press(tab)
                shelves = [key.partition(" ")[2] for key in self.keys("shelf ") + self.keys("robot ")]
                names = sorted(guest.name for guest in guests)
                assert set(shelves) <= set(names) if "older" in self.keys() else sorted(shelves) == names
        if self.keys("shelf "):
            key = self.luck.choice(self.keys("shelf "))
            self.press(key)
            told = [record_told(*record) for guest, record in records.items() if key == f"shelf {guest.name}"]
            assert {label.text for label, _box in self.driver.labels()} & set(told)
        self.back_to("Menu")

    def look_at_past_games(self):
        self.to_menu()
        self.press("hall", "tab games")
        assert self.keys("resume ") == [f"resume {self.record_of(game).name}" for game in self.model.games[:-8:-1]]
        self.back_to("Menu")

    def record_of(self, game):
        paths = (self.folder / "games").glob("*.json")
        (path,) = [
            path for path in paths if "copy" not in path.name and game.id == json.loads(path.read_bytes())["game_id"]
        ]
        return path

    def copy_record(self, game):
        """As a sync tool does. The copy's name sorts before the original's, or after."""
        path = self.record_of(game)
        name = self.luck.choice(["{} (copy {}).json", "copy of {} {}.json"]).format(path.stem, len(self.log))
        self.log.append(f"copies {path.name}")
        shutil.copy(path, path.with_name(name))

    def check(self):
        model = self.model
        self.meet_everyone()
        with redirect_stdout(io.StringIO()) as out:
            assert run_history(Namespace(data_dir=self.folder, json=True)) == 0
        history = json.loads(out.getvalue())
        people = [(each["name"], each["games"], each["wins"], each["series_won"]) for each in history["people"]]
        assert sorted(people) == model.hall()
        evenings = [
            (each["games"], sorted((line["name"], line["unit"], Decimal(line["amount"])) for line in each["owed"]))
            for each in history["evenings"]
        ]
        assert evenings == model.evenings()
        assert sorted(history["table"]["players"]) == sorted(guest.name for guest in model.table)
        game = model.open
        assert self.page == ("Menu" if game is None else "Scoreboard" if game.over else "Table")
        if self.page == "Menu":
            assert ("unpaid" in self.keys(), "continue" in self.keys()) == (bool(model.owing()), bool(model.waiting))
        elif self.page == "Table":
            seats = [tuple(map(self.guest, seat.members)) for seat in self.driver.match.setup.players]
            assert seats == [chair.members for chair in game.now.chairs]
        else:
            assert ("stop" in self.keys()) == game.goes_on
            lines = self.driver.evening.series_after(self.driver.scene.session).standings
            assert {self.guest(line.person): (line.games, line.wins) for line in lines} == game.standings()


def is_called(shown, name):
    """A number may be added, to tell namesakes apart."""
    return re.fullmatch(rf"{re.escape(name)}( \d+)?", shown) is not None


def signed(words):
    found = re.fullmatch(r"([-−+])(?:\$([\d.]+)|(\d+) sweets?)", words)
    if found:
        sign, dollars, sweets = found.groups()
        return "USD" if dollars else "sweets", Decimal(dollars or sweets) * (1 if sign == "+" else -1)
    return None


def record_told(games, wins):
    played = f"{games} game{'s' * (games > 1)}"
    return f"{wins} win{'s' * (wins > 1)} in {played}" if wins else f"{played} played"


STEPS = []


def step(action):
    STEPS.append(action)
    return action


@step
def play_a_game(host):
    host.finish()


@step
def roll(host):
    host.to_table()
    if host.model.open.kind == LCR:
        host.roll("CLR.")


@step
def undo(host):
    if host.page == "Menu":
        host.to_table()
    host.undo_after_a_restart() if host.maybe(0.4) else host.undo()


@step
def arrive(host):
    host.arrive(host.some_name() if host.maybe(0.8) else None, host.maybe(0.4), host.maybe(0.3))


@step
def leave(host):
    host.to_table()
    if len(host.model.open.now.chairs) == 3:
        host.arrive(host.some_name())
    if host.maybe():
        host.arrive(host.some_name(), in_a_team=True)
    host.leave()
    if host.page == "Table" and host.model.open.now.left and host.maybe(0.7):
        leaver = host.model.open.now.left[-1].members[0]
        host.arrive(None if leaver.stock else leaver.name, host.maybe(0.4))
        host.finish()


@step
def come_back_under_another_name(host):
    with host.next_table():
        guest = host.anyone()
    name = guest.name
    host.rename(guest, "Robert", same=False)
    host.finish()
    for robert in [one for one in host.model.table if is_called(one.name, "Robert")][:1]:
        host.rename(robert, name, same=True)


@step
def change_a_team(host):
    host.to_table()
    if len(host.model.open.seated) == len(host.model.open.now.chairs):
        host.arrive(host.some_name(), in_a_team=True)
    host.change_a_team()
    if host.maybe():
        host.undo_after_a_restart()


@step
def rename_in_play(host):
    host.rename_in_play()


@step
def rename(host):
    host.rename()


@step
def swap(host):
    host.swap_names() if host.maybe() else host.swap_animals()


@step
def add_or_remove(host):
    if host.maybe(0.7):
        host.remove()
    if host.maybe(0.8):
        host.add(host.some_name() if host.maybe(0.8) else None, host.maybe(0.3))


@step
def team_up(host):
    host.team_up()


@step
def paste_a_party(host):
    host.paste(host.luck.sample(host.luck.choice([NAMES, COLLEAGUES]), 4))
    if host.maybe():
        host.begin()


@step
def change_the_game(host):
    if host.maybe(0.3):
        host.pick_game(LAMA)
    else:
        host.play_for(*host.luck.choice([*WORTHS, ("nothing",)]))


@step
def change_the_series(host):
    if host.page == "Scoreboard" and host.model.open.goes_on:
        host.stop_series()
    else:
        host.set_length(host.luck.choice([1, 2, 2, ENDLESS]))


@step
def settle_up(host):
    host.settle_up()


@step
def visit_the_hall(host):
    host.visit_the_hall()
    if host.maybe():
        host.resume(host.luck.choice(host.model.games[-7:]))


@step
def leave_or_restart(host):
    host.restart() if host.maybe(0.7) else host.to_menu()


@step
def copy_a_record(host):
    if host.maybe():
        host.to_table()
    host.copy_record(host.model.open or host.luck.choice(host.model.games))
    if host.page == "Table":
        host.finish()
    elif host.page == "Scoreboard" and host.maybe():
        host.undo()


@step
def set_the_clock(host):
    if host.page == "Table":
        host.finish()
    jump = host.luck.choice(JUMPS)
    host.log.append(f"the clock jumps {jump / HOUR} hours")
    host.model.clock += jump
    if host.maybe():
        host.to_menu()
        host.begin()
    host.finish()
    host.look_at_past_games()


class Evenings(RuleBasedStateMachine):
    """Steps are dealt from a shuffled deck. With a rule for each, a run as short as CI's left some kinds out."""

    def __init__(self):
        super().__init__()
        self.host = Host()
        self.deck = []

    def teardown(self):
        note("\n".join(self.host.log))
        self.host.close()

    @initialize(luck=st.integers(0, 2**32))
    def lay_the_table(self, luck):
        host = self.host
        host.luck.seed(luck)
        host.play_for(*WORTHS[0])
        if host.maybe(0.6):
            host.paste(host.luck.sample(NAMES, 4))
        if host.maybe():
            host.set_length(ENDLESS)
        host.finish()

    @rule(luck=st.integers(0, 2**32))
    def take_a_step(self, luck):
        """Its choices all follow from one number, since what can be chosen depends on the screen."""
        host = self.host
        host.luck.seed(f"{host.luck.random()} {luck}")
        self.deck = self.deck or host.luck.sample(STEPS, len(STEPS))
        action = self.deck.pop()
        host.log.append(f"# {action.__name__}")
        action(host)

    @invariant()
    def agrees_with_the_model(self):
        self.host.check()


def test_every_step_of_an_evening_agrees_with_the_model():
    examples = int(os.environ.get("EVENINGS", 0))
    # To shrink a failure takes minutes, so it has to be asked for.
    phases = [Phase.generate, *([Phase.shrink] if os.environ.get("EVENINGS_SHRINK") else [])]
    chosen = settings(
        max_examples=examples or 5,
        stateful_step_count=2 * len(STEPS),
        phases=phases,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(seed(int(os.environ.get("EVENINGS_SEED", 1)))(Evenings), settings=chosen)


@pytest.fixture
def host():
    host = Host()
    yield host
    host.close()


def test_a_copy_does_not_bring_back_an_end_that_was_undone(host):
    host.play_for(*WORTHS[0])
    host.finish()
    host.copy_record(host.model.open)
    host.undo()
    host.to_menu()
    assert host.model.hall() == []
    host.check()


def test_a_game_in_which_nobody_rolled_has_a_scoreboard(host):
    host.paste(["Ana", "Ben", "Cy", "Dev", "Gus", "Olga"])
    host.pick_game(LAMA)
    host.finish()
    assert not host.driver.scene.session.match.rolls
    assert {honour.award.seat for honour in host.driver.scene.results.honours} == set(range(6))


# Stock seats soon get names in the evenings above, so a short run seldom meets these two.


def test_whoever_names_a_stock_seat_keeps_its_game_and_money(host):
    host.play_for(*WORTHS[0])
    host.finish()
    host.rename(host.model.table[1], "Ana")
    assert "Ana" in [name for name, *_record in host.model.hall()]
    host.check()


def test_a_newcomer_who_takes_the_offered_name_inherits_nothing(host):
    host.play_for(*WORTHS[0])
    host.finish()
    host.remove(host.model.table[0])
    host.add(None)
    host.finish()
    host.check()
