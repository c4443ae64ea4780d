"""Plays the real scenes with input events and a clock of its own."""

import json
import os
import sys
from dataclasses import replace
from unittest.mock import patch

import pygame
from pygame.event import Event

from game.advice.bots import steady_move
from game.people.looks import computer, seat_for, told_apart
from game.people.seat import everyone
from game.phones import addresses
from game.rules import Choose
from game.storage.writer import Writer
from game.ui.art.text.text import LABELS
from game.ui.flow import Flow
from game.ui.launch import Launch, first_scene, open_app
from game.ui.shell import folders
from game.workers.adviser import Adviser

GUESTS = [
    "Ana", "Ben", "Grandma", "Cy", "Dev", "Elena", "Finn", "Gus", "Hannah", "Ivy", "Jo", "Kwame", "Lucia", "Mateo",
    "Nguyễn", "Olga", "Priya", "Quinn", "Rosa", "Sam", "Tomás", "Uma", "Vic", "Wendy", "Xavi", "Yuki", "Zoe",
    "Grandpa", "Maggie", "Christopher",
]  # fmt: skip
FAMILY = [
    f"{title} {name}"
    for title, name in zip(
        ["Grandma", "Mary", "Aunt", "Uncle", "Big", "Cousin"] * 5,
        ["Rose", "Beth", "Linda", *(name for name in GUESTS if len(name) < 6), "Kim", "Lee", "May", "Pat", "Max"],
        strict=False,
    )
]


# Whatever the machine's own language and country are, for the game's other processes too.
os.environ["LANGUAGE"] = "en"
os.environ["LANG"] = os.environ["LC_ALL"] = "en_US.UTF-8" if sys.platform in ("win32", "darwin") else "C.UTF-8"

real_addresses = addresses.candidates
# Whatever presses Phones, the monkey included, listens on loopback alone.
patch("game.phones.addresses.candidates", lambda: ["127.0.0.1"]).start()
# Nor does anything that presses Folder start a file manager.
start_file_manager = folders._start
patch("game.ui.shell.folders._start", lambda folder: None).start()


def table_of(players):
    names = GUESTS[:players] if isinstance(players, int) else players.split(",")
    levels = {"bot": "steady", "easy": "easy", "expert": "expert"}
    return told_apart(computer(levels[name]) if name in levels else seat_for(name) for name in names)


class PromptWriter(Writer):
    """Waits for its thread each time, so that a test finds every file written and every move shown at once."""

    def submit(self, key, job):
        super().submit(key, job)
        self.wait()

    def retry(self):
        super().retry()
        self.wait()


class Driver:
    def __init__(
        self, folder, game=None, players=None, resume=None, seed=1, size=(960, 540), worker=False, writer=None, **flags
    ):
        """With `writer=Writer()` saves run beside the frames as they do for a player; see `wait_for_disk`."""
        players = table_of(players) if players else None
        request = Launch(folder, game, players, (), resume, seed, size, flags)
        self.app = open_app(request, Adviser(folder, in_process=not worker), writer or PromptWriter())
        self.go = Flow(self.app, seed)
        first_scene(self.app, self.go, request)
        self.send()
        self.send()
        while self.scene.chore and not self.scene.in_motion:
            self.send()

    @property
    def scene(self):
        return self.app.scene

    @property
    def evening(self):
        return self.app.evening

    @property
    def next_table(self):
        return self.evening.table.setup

    def set_table(self, setup):
        """Sets the next table, with the people whom its names stand for."""
        known = everyone(self.evening.guests.recognised(setup.players))
        meant = {stranger.id: person for stranger, person in zip(everyone(setup.players), known, strict=True)}
        self.evening.table.set(setup.recast(lambda person: meant.get(person.id, person)))
        if self.scene_name == "Menu":
            self.scene.lay_out()

    def new_game(self, setup, ready=False):
        """Begins a game at that table."""
        self.set_table(setup)
        self.go.table(self.go.begin(self.next_table), ready)

    @property
    def scene_name(self):
        return type(self.scene).__name__

    @property
    def stage(self):
        """That of the topmost table."""
        return next(scene.stage for scene in reversed(self.app.scenes) if hasattr(scene, "stage"))

    @property
    def presenter(self):
        return self.stage.presenter

    @property
    def playback(self):
        return self.presenter.playback

    @property
    def now(self):
        return self.presenter.picture()

    @property
    def match(self):
        return self.presenter.feed.session.match

    @property
    def moves(self):
        return self.match.moves

    @property
    def names(self):
        return list(self.stage.teller.names)

    @property
    def resting(self):
        return self.presenter.resting

    @property
    def asks_person(self):
        return self.presenter.ask is not None

    def change(self, **settings):
        self.app.preferences.change(**settings)
        if hasattr(self.scene, "stage"):
            self.scene.enter()

    def force(self, move):
        """Plays any legal move, dice and deals too, for whoever is next."""
        self.presenter.feed._make(move)

    def rig(self, *moves, **fields):
        """Makes these moves unseen, then changes the position."""
        match = self.match
        for move in moves:
            match.play(move)
        match.states[-1] = replace(match.state, **fields)
        self.stage.adopt()
        self.presenter.jump()

    def sensible_move(self):
        if not isinstance(self.match.prompt, Choose):
            return self.match.chance_move()
        question = self.presenter.feed.session.question()
        return steady_move(question.view, question.moves)

    def send(self, *events, after=0.0):
        self._get_ready()
        active = self.app.step(events, after)
        self._get_ready()
        return active

    def _get_ready(self):
        """A table paints its room between frames, which takes none of this clock's time."""
        while not self.scene.ready:
            self.app.step((), 0)

    def wait(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.send(after=step)

    def wait_for_disk(self):
        self.app.saving.writer.wait()
        self.send()

    def until(self, condition, step=0.1, limit=20_000):
        for _ in range(limit):
            if condition():
                return
            self.send(after=step)
        raise AssertionError(f"still waiting in {self.scene_name}: {self.words()}")

    def rest(self):
        """Lets the table run until it wants a person, or another scene has opened."""
        self.until(lambda: self.scene_name != "Table" or self.asks_person)

    def settle(self):
        self.send()
        self.until(
            lambda: not self.app.adviser.busy and (self.scene.in_motion or not self.scene.chore), step=0, limit=10**6
        )

    def key(self, name, after=0.31, mod=0):
        self.send(key_event(pygame.KEYDOWN, name, mod), key_event(pygame.KEYUP, name, mod), after=after)

    def type(self, words):
        for letter in words:
            self.send(Event(pygame.TEXTINPUT, text=letter))

    def click(self, at, after=0.31):
        self.send(mouse_event(pygame.MOUSEBUTTONDOWN, at), mouse_event(pygame.MOUSEBUTTONUP, at), after=after)

    def touch(self, at, after=0.31):
        down, up = (finger_event(kind, at, self.app.look.size) for kind in (pygame.FINGERDOWN, pygame.FINGERUP))
        self.send(down, up, after=after)

    def prepare(self):
        """The scoreboard is drawn over several frames, in which this clock stands still."""
        while self.scene_name == "Scoreboard" and self.scene.chore:
            self.send()

    def let_the_win_sink_in(self):
        """The scoreboard and the show take a press only after a pause."""
        self.prepare()
        if self.scene_name == "Show":
            self.until(lambda: self.scene.can_go_on)
        if self.scene_name == "Show" or (self.scene_name == "Scoreboard" and self.app.settings.pace != "instant"):
            self.send(after=1.01)

    def skip_the_show(self):
        """A crowd's game leads to it."""
        if self.scene_name == "Show":
            self.scene.back()
            self.send()

    def until_the_scoreboard(self, step=0.1):
        self.until(lambda: self.skip_the_show() or self.scene_name == "Scoreboard", step)

    def control(self, key):
        self.prepare()
        found = [control for control in self.scene.controls if control.key == key]
        assert found, f"{key!r} is not among {[control.key for control in self.scene.controls]}"
        return found[0]

    def press(self, *keys, by=None):
        """Clicks controls by their keys, scrolling to them as needed."""
        for key in keys:
            self.let_the_win_sink_in()
            self.control(key)
            if hasattr(self.scene, "reveal"):
                self.scene.reveal(key)
            (by or self.click)(self.control(key).rect.center)
            while self.scene.chore and not self.scene.in_motion:
                self.send()

    def paste(self, words):
        self.send(Event(pygame.DROPTEXT, text=words))

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send(Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    def play_to_scoreboard(self, press=None):
        for _ in range(5000):
            self.rest()
            self.skip_the_show()
            if self.scene_name == "Scoreboard":
                self.let_the_win_sink_in()
                return
            press() if press else self.key("space")
        raise AssertionError("the game never ended")

    def labels(self):
        """Each piece of text on the screen, with the rectangle of its ink."""
        self.prepare()
        sprites = self.app.picture()[1]
        return [
            (LABELS[picture], picture.get_bounding_rect(64).move(at)) for picture, at in sprites if picture in LABELS
        ]

    def words(self):
        return " ".join(label.text for label, _ in self.labels())

    def records(self):
        paths = sorted(self.evening.library.folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
        return [json.loads(path.read_text(encoding="utf-8")) for path in paths]

    def screenshot(self):
        if self.app.fading:
            self.app.end_fade()
            self.send()
        return self.app.window.surface.copy()


def key_event(kind, name, mod=0):
    return Event(kind, key=pygame.key.key_code(name), mod=mod, unicode=name if len(name) == 1 else "")


def mouse_event(kind, at, button=1, touch=False):
    return Event(kind, pos=at, button=button, touch=touch)


def finger_event(kind, at, size, finger=0):
    return Event(kind, x=at[0] / size[0], y=at[1] / size[1], touch_id=1, finger_id=finger)
