"""Random input through every scene: python -m tests.support.monkey [--events N] [--seed N]"""

import argparse
import os
import tempfile
from collections import Counter
from functools import cache
from itertools import islice, product
from pathlib import Path
from random import Random
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = "dummy"

from decimal import Decimal

import pygame
from pygame.event import Event

from game.evening.occasion import GIFT
from game.people.looks import seat_for, told_apart
from game.people.seat import MOST_MEMBERS
from game.people.teams import team_of
from game.play.bets import CAUSE, SWEETS, Amount, Bet, Cause
from game.play.setup import STARTERS, Series, Setup
from game.rules import RULE_SETS, LcrState
from game.storage.records import replay
from game.ui.art import cards
from game.ui.art.frame import flatten
from game.ui.art.pictures import dimmed
from game.ui.games.lama.fan import ANGLES
from game.ui.scenes.seating.table_seats import TableSeats
from game.words.language import _
from game.words.pot import brief
from tests.support.driver import GUESTS, Driver, finger_event, key_event, mouse_event, table_of
from tests.support.gallery import fast_forward
from tests.support.gallery_series import last_game, to_scoreboard
from tests.support.monkey_doors import WAYS, open_page
from tests.support.rough import rough_advice

KEYS = ["space"] * 24 + [
    "return", "page down", "page up", "escape", "left", "right", "up", "down", "tab", "backspace", "f11", "left shift",
    *"123456lcrwuaotpbmhq.xv",
]  # fmt: skip
TEXTS = [
    "Ana",
    " ",
    "奶奶",
    "سارة",
    "\u200b",
    "\0",
    "\ud800",
    "e" + "\u0301" * 200,
    "x" * 10_000,
    "A, B, C",
    "Name\nA\nB",
    "🦄",
]
SIZES = [(640, 480), (800, 600), (854, 480), (1024, 440), (480, 640), (333, 251)]
VISITS = 50
"""To the pages of `WAYS`, in three runs out of four."""
RUN = 2500
"""Events between restarts. Each run has its own seed, so a failure can be repeated alone."""


def with_mates(players, rng):
    mates = (seat_for(f"Mate {number}") for number in range(MOST_MEMBERS * len(players)))
    sizes = [0 if player.bot else rng.randrange(MOST_MEMBERS) for player in players]
    return told_apart(team_of([player, *islice(mates, size)]) for player, size in zip(players, sizes, strict=True))


class Monkey:
    def __init__(self, folder, seed):
        self.rng, self.seen = Random(seed), Counter()
        self.driver = Driver(folder, seed=seed, size=SIZES[0])
        self._checked = None

    def deal_a_table(self):
        rng = self.rng
        rules = rng.choice(list(RULE_SETS.values()))
        seats = rng.choice([rules.seats[0], 4, 5, rules.seats[-1]])
        players = [
            seat_for(name, bot=rng.choice([None] * 4 + ["easy", "steady"]), chips=rng.randint(1, 2))
            for name in GUESTS[:seats]
        ]
        if rng.random() < 0.3:
            players = with_mates(players, rng)
        options = {key: rng.choice(values) for key, values in rules.options.items()}
        setup = Setup(
            rules.name,
            tuple(players),
            options,
            0,
            rng.choice(STARTERS),
            rng.random() < 0.15,
            rng.random() < 0.3,
            Series(rng.randrange(3), has_final=rng.random() < 0.3),
            Bet(
                rng.choice([None, None, Amount(Decimal("0.25"), "EUR"), Amount(Decimal(1), SWEETS)]),
                frozenset([players[1].lead.id]),
                cause=rng.choice([None, Cause("Shelter", 33, CAUSE + "shelter")]),
                collects_first=rng.random() < 0.3,
            ),
        )
        self.driver.change(
            pace=rng.choice(["instant", "instant", "fast", "normal"]),
            text_size=rng.choice([100, 100, 150, 200]),
            **{
                key: rng.random() < 0.15
                for key in ("child_lock", "odds", "coach", "pips", "reduced_motion", "auto_roll")
            },
        )
        occasion = self.driver.evening.occasion
        occasion.set_title(rng.choice(["", "", "{Office} party"]))
        occasion.set_prizes(rng.choice([[], [], ["Wine", "Socks", GIFT], [GIFT] * 40]))
        self.driver.new_game(setup)

    def end_a_series(self):
        rng = self.rng
        to_scoreboard(self.driver, last_game(table_of(5), rng.choice([1, 2, 3]), rng.getrandbits(32)))
        self.driver.go.title(self.driver.scene.session)

    def events(self):
        rng, size = self.rng, self.driver.app.look.size
        at, kind = (rng.randrange(size[0]), rng.randrange(size[1])), rng.random()
        if (controls := self.driver.scene.controls) and rng.random() < 0.8:
            at = rng.choice(controls).rect.center
        if kind < 0.5:
            # In the menus, Space would mostly lead straight back to the table.
            name = rng.choice(KEYS if self.driver.scene_name == "Table" else KEYS[23:])
            mod = rng.choice([0] * 20 + [pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
            down, up = (key_event(way, name, mod) for way in (pygame.KEYDOWN, pygame.KEYUP))
        elif kind < 0.75:
            button = rng.choice([1] * 9 + [3, 4])
            down, up = (mouse_event(way, at, button) for way in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        elif kind < 0.87:
            finger = rng.randrange(3)
            down, up = (finger_event(way, at, size, finger) for way in (pygame.FINGERDOWN, pygame.FINGERUP))
        elif kind < 0.91:
            button = rng.choice([0, 0, 0, 1, 2, 3, 5, 13])
            # A pad that SDL knows, or one that it doesn't.
            known = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
            ways = known if button % 2 else (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
            down, up = (Event(way, instance_id=0, button=button) for way in ways)
        else:
            return [rng.choice(self._other_events(at))]
        return rng.choice([[down, up]] * 18 + [[down], [up]])

    def _other_events(self, at):
        text = self.rng.choice(TEXTS)
        return [
            *[Event(pygame.MOUSEMOTION, pos=at)] * 4,
            finger_event(pygame.FINGERMOTION, at, self.driver.app.look.size),
            Event(pygame.MOUSEWHEEL, y=self.rng.randint(-3, 3)),
            Event(pygame.TEXTINPUT, text=text),
            Event(pygame.TEXTEDITING, text=text),
            Event(pygame.DROPTEXT, text=text),
            Event(pygame.DROPFILE, file=str(self.driver.app.folder / "settings.json")),
            Event(pygame.JOYHATMOTION, value=(self.rng.randint(-1, 1), self.rng.randint(-1, 1))),
            Event(pygame.JOYAXISMOTION, instance_id=0, axis=self.rng.randrange(4), value=self.rng.uniform(-1, 1)),
            Event(pygame.JOYDEVICEREMOVED, instance_id=0),
            Event(pygame.WINDOWFOCUSLOST),
        ]

    # Rougher odds and no drawing ahead: they take most of the time, and change nothing that is checked here.
    @rough_advice()
    @patch("game.ui.table.stage.Stage._warm_up", lambda *_arguments: iter(()))
    def play(self, count, pages=()):
        """It is let loose on each of `pages` in turn, with an even share of the events."""
        rng, driver = self.rng, self.driver
        unvisited = list(pages)
        while self.seen.total() < count:
            chance = rng.random()
            if self.seen.total() >= count - count * len(unvisited) / max(1, len(pages)):
                open_page(driver, unvisited.pop(0), rng)
            elif chance < 0.002:
                driver.resize(rng.choice(SIZES))
            elif chance < 0.005:
                self.deal_a_table()
            elif chance < 0.008:
                driver.go.menu(guarded=False)
            elif chance < 0.010 and driver.scene_name == "Table":
                fast_forward(driver, lambda: False)
            elif chance < 0.014 and driver.scene_name == "Table":
                driver.scene.open(TableSeats, driver.scene)
            elif chance > 0.999:
                self.end_a_series()
            events = self.events()
            self.seen[driver.scene_name] += len(events)
            driver.send(*events, after=rng.choice([0, 0.016, 0.1, 0.31, 0.31, 0.31, 0.5, 3600]))
            self.check()
        driver.app.close()
        for path in driver.evening.library.folder.glob("*.json"):
            replay(driver.evening.library.read(path))
        return self.seen

    def check(self):
        driver = self.driver
        if driver.scene_name != "Table" or not driver.asks_person or driver.app.blank:
            return
        match, board = driver.match, driver.scene.stage.board
        if self._checked == (match, match.moves, board):
            return
        self._checked = (match, match.moves[:], board)
        evening = driver.evening
        saved = evening.library.read(evening.archive.path_of(evening.game(driver.scene.session)))
        assert replay(saved).state == match.state
        check_table_shows_the_rules(driver)
        driver.send()
        shown = driver.screenshot()
        drawn = flatten(*driver.app.picture())
        if not driver.app.adviser.busy and driver.scene_name == "Table" and driver.asks_person:
            assert pixels(shown) == pixels(drawn)


def pixels(picture):
    return hash(pygame.image.tobytes(picture, "RGB"))


@cache
def _held_cards(heights):
    known = {}
    for face, *way in product("123456L?", heights, (False, True), ANGLES):
        picture = cards.held(face, *way)
        known |= {pixels(picture): face, pixels(cards.dull(picture)): face}
    return known


def fanned_cards(driver):
    """The cards of the large hand, known by their pixels."""
    fan = driver.scene.stage.board.hands.fan
    known = _held_cards(frozenset(fan.spread("?" * count)[0].box.height for count in range(1, 8)))
    sprites = driver.app.picture()[1]
    here = [picture for picture, at in sprites if fan.room.collidepoint(picture.get_rect(topleft=at).center)]
    return "".join(known.get(pixels(picture), "") for picture in here)


def check_table_shows_the_rules(driver):
    """Reads the counts and the cards off the picture, seat by seat."""
    state, board, labels = driver.match.state, driver.scene.stage.board, driver.labels()
    counts = driver.match.setup.traits.counts(state)
    for place, count in zip(board.layout.places, counts, strict=True):
        assert [label.text for label, ink in labels if place.count.collidepoint(ink.center)] == [str(count)]
    if isinstance(state, LcrState):
        worth = driver.match.setup.worth
        told = brief(worth.times(state.pot)) if worth else _("Pot {count}").format(count=state.pot)
        assert told in [label.text for label, _ink in labels]
        return
    sprites, height = driver.app.picture()[1], board.hands.card_height
    plain = [(cards.lying(face, height, tucked), face) for face in "123456L?" for tucked in (False, True)]
    faces = {pixels(one): face for picture, face in plain for one in (picture, dimmed(picture))}
    for seat, holding in enumerate(board.layout.holdings):
        box = holding.inflate(4, holding.height).move(0, -holding.height // 2)
        here = [picture for picture, at in sprites if picture.height == height and box.collidepoint(at[0], at[1] + 1)]
        lying = "".join(faces.get(pixels(picture), "") for picture in here)
        if driver.match.setup.game == "lama-row":
            hidden = seat in state.quit
        else:
            hidden = not (driver.match.setup.open_hands or (seat == state.turn and state.faces))
        if seat == board.holder(state):
            assert not lying
            lying = fanned_cards(driver)
        assert lying == ("?" * len(state.hands[seat]) if hidden else state.hands[seat]), seat


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args, seen = parser.parse_args(), Counter()
    for seed in range(args.seed, args.seed + -(-args.events // RUN)):
        print(f"seed {seed}, {seen.total():,} events so far", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            pages = Random(seed).choices(list(WAYS), k=VISITS) if seed % 4 else ()
            seen += Monkey(Path(folder), seed).play(RUN, pages)
    print(f"{seen.total():,} events:", dict(seen.most_common()))


if __name__ == "__main__":
    main()
