"""The cost of every frame from Play to the scoreboard, in floors: python -m tests.bench.frames [--size WxH]

A floor is one full-screen opaque blit and a flip, measured in the same window, at the same pace. The game's own loop
is stepped at 60 frames a second, with its worker and its writer. The first --seconds of turns and the last two turns
are played; the moves between them are made unseen. The last two tables are a prize night's, with money, a cause and a
title. The party has teams of four, a latecomer and a leaver, and after the scoreboard a roll-off and the show,
with prizes. The final has six such teams, with 96 guests watching.
"""

import argparse
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

from tests.support.xvfb import xvfb

TABLES = (
    ("lcr", 4, False),
    ("lcr", 12, False),
    ("lcr", 30, False),
    ("lcr", 30, True),
    ("lama-pile", 6, False),
    ("lama-row", 6, False),
    ("lcr", 29, False, "party"),
    ("lcr", 30, False, "final"),
)
FRAME = 1 / 60
THINKING = 0.5
"""Seconds before each press."""
AFTERWARDS = 4
"""Seconds of the scoreboard."""


def paced(work):
    start = time.perf_counter()
    work()
    spent = time.perf_counter() - start
    time.sleep(max(0, FRAME - spent))
    return spent


class Evening:
    def __init__(self, driver):
        self.driver = driver
        self.app = driver.app
        self.costs = defaultdict(list)
        self.waited = 0

    def stretch(self):
        """Changes of scene, the showdown and the win have a budget of their own."""
        from game.rules import Kind

        if self.driver.scene_name != "Table" or self.app.fading or not self.app.scene.ready:
            return "scenes"
        now = self.driver.now
        if now.interlude or now.kind in (Kind.DEALT, Kind.ARRIVED, Kind.LEFT, Kind.CLOSED_UP):
            return "scenes"
        if now.kind is Kind.WON or self.driver.stage.board.dimness(now):
            return "finish"
        return "turns" if now.beat else "waiting"

    def frame(self, press=False, deed=None):
        import pygame

        from tests.support.driver import key_event

        pygame.event.pump()
        events = [key_event(way, "space") for way in (pygame.KEYDOWN, pygame.KEYUP)] if press else []
        before = self.stretch()
        # As in the real loop, a scene that is getting ready doesn't wait for the next frame.
        start = time.perf_counter()
        if deed:
            deed()
        self.app.step(events, FRAME)
        spent = time.perf_counter() - start
        after = self.stretch()
        stretch = next(kind for kind in ("scenes", "finish", "turns", "waiting") if kind in (before, after))
        self.costs["turns" if press and stretch == "waiting" else stretch].append(spent)
        if self.app.scene.ready:
            time.sleep(max(0, FRAME - spent))

    def wants_a_press(self):
        name = self.driver.scene_name
        if name == "RollOffScene":
            return self.driver.scene.director.ask is not None
        if name == "Show":
            return self.driver.scene.can_go_on
        return name == "RoundScores" or self.driver.asks_person

    def play_until(self, done):
        while not done():
            self.waited = self.waited + FRAME if self.wants_a_press() else 0
            press = self.waited > THINKING
            if press:
                self.waited = 0
            self.frame(press)

    def watch(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def come_and_go(self):
        from game.people.looks import seat_for

        for change in (("arrive 7", seat_for("Late Lucy")), ("leave 12",)):
            self.frame(deed=lambda change=change: self.driver.scene.change_seats(*change))
            self.play_until(lambda: self.driver.asks_person)

    def crown(self, players):
        """At the end of a series in which three seats are level."""
        from game.evening.occasion import GIFT
        from tests.support.gallery_series import last_game, session_of

        self.driver.evening.occasion.set_prizes(["Wine", "Chocolates", *[GIFT] * 8])
        session = session_of(self.driver, last_game(players, 3))
        self.frame(deed=lambda: self.driver.go.title(session))
        self.play_until(lambda: self.driver.scene_name == "Scoreboard")

    def skip_to_the_last_turns(self):
        match = self.driver.match
        first = len(match.moves)
        while not match.state.winners:
            match.play(self.driver.sensible_move())
        for _ in range(2):
            match.rewind(max(first, match.last_turn_start()))
        self.driver.stage.adopt()
        self.driver.presenter.jump()
        self.app.step((), 0)


def measure(size, seconds, game, seats, odds, night=""):
    from game.play.bets import Bet
    from game.play.setup import Setup
    from game.storage.writer import Writer
    from tests.support.driver import FAMILY, Driver, table_of
    from tests.support.gallery_prize_table import DOLLAR, SHELTER, TITLE, before_the_final
    from tests.support.gallery_teams import teams_of

    gc.freeze()  # as the launcher does
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size=size, worker=True, writer=Writer(), odds=odds)
        driver.app.sounds.open()
        players = teams_of([4] * seats) if night else table_of(",".join(FAMILY[:seats]))
        bet = Bet(DOLLAR, cause=SHELTER) if night else Bet()
        driver.set_table(Setup(game, players, bet=bet))
        if night:
            driver.evening.occasion.set_title(TITLE)
        before = before_the_final(driver, players, bet) if night == "final" else None
        driver.evening.hall.has_begun = lambda kind: True  # or Play would offer a practice
        driver.settle()
        screen, picture = driver.app.window.surface, driver.screenshot()
        floor = statistics.median(paced(partial(whole_frame, screen, picture)) for _ in range(120))
        evening = Evening(driver)
        driver.send(after=1)
        began = time.perf_counter()
        evening.frame(press=not before, deed=before and partial(driver.go.play, before))
        while not driver.scene.ready:
            evening.frame()
        opening = time.perf_counter() - began
        seated = len(driver.match.setup.players)

        def played_enough():
            in_showdown = driver.scene_name == "Table" and evening.stretch() == "finish"
            at_rest = driver.scene_name == "Table" and driver.asks_person
            return at_rest and (len(evening.costs["turns"]) > seconds / FRAME or in_showdown)

        evening.play_until(played_enough)
        if night == "party":
            evening.come_and_go()
        evening.skip_to_the_last_turns()
        evening.play_until(lambda: driver.scene_name == "Scoreboard")
        evening.watch(AFTERWARDS)
        if night == "party":
            evening.crown(players)
        driver.app.close()
    floors = {stretch: sorted(cost / floor for cost in costs) for stretch, costs in evening.costs.items()}
    turns = floors["turns"]
    note = "odds" if odds else night
    worst = max(floors, key=lambda stretch: floors[stretch][-1])
    print(
        f"{size[0]}x{size[1]} {game:9} {seated:2} seats {note:5} floor {floor * 1000:5.2f} ms; "
        f"turns: mean {statistics.mean(turns):.2f}, p99 {turns[len(turns) * 99 // 100]:.2f}; "
        f"scenes {statistics.mean(floors['scenes']):.2f}, finish {statistics.mean(floors['finish']):.2f}; "
        f"worst {floors[worst][-1]:.1f} ({worst}); Play to the table {opening * 1000:.0f} ms",
        flush=True,
    )


def cpu_a_frame(frame, frames):
    """The process's own CPU time, which leaves out the wait for the X server and counts the writer's thread."""
    began = time.process_time()
    for _ in range(frames):
        paced(frame)
    return (time.process_time() - began) / frames


def measure_cpu(size, seconds):
    """Twelve computers at fast pace, with the sound muted and then with it on."""
    import pygame

    from game.storage.writer import Writer
    from tests.support.driver import Driver

    gc.freeze()
    for mute in (True, False):
        with tempfile.TemporaryDirectory() as folder:
            players = ",".join(["bot"] * 12)
            driver = Driver(
                Path(folder), "lcr", players, size=size, worker=True, writer=Writer(), pace="fast", mute=mute
            )
            app = driver.app
            app.sounds.open()
            list(app.services.errand)  # the imports that are done while the menu waits
            screen, picture = app.window.surface, driver.screenshot()
            floor = cpu_a_frame(partial(whole_frame, screen, picture), 240)
            cost = cpu_a_frame(lambda app=app: app.step(pygame.event.get(), FRAME), round(seconds / FRAME))
            assert driver.scene_name == "Table", "the game ended too soon"
            app.close()
        note = "muted" if mute else "with sound"
        title = f"{size[0]}x{size[1]} 12 computers, fast, {note}"
        print(f"{title}: CPU floor {floor * 1000:.2f} ms; {cost / floor:.2f} floors")


def whole_frame(screen, picture):
    import pygame

    screen.blit(picture)
    pygame.display.flip()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append")
    parser.add_argument("--seconds", type=int, default=15)
    parser.add_argument(
        "--table", type=int, action="append", help="only this one of the tables; the last is by CPU time"
    )
    parser.add_argument("--here", action="store_true", help="in this process and on this display")
    args = parser.parse_args()
    for text in args.size or ("1920x1080", "3840x2160"):
        size = tuple(map(int, text.split("x")))
        if args.here and args.table[0] == len(TABLES):
            measure_cpu(size, args.seconds)
            return
        if args.here:
            measure(size, args.seconds, *TABLES[args.table[0]])
            return
        with xvfb(size) as environment:
            environment |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            for table in args.table or range(len(TABLES) + 1):
                command = [sys.executable, "-m", __spec__.name, "--size", text, "--seconds", str(args.seconds)]
                subprocess.run([*command, "--table", str(table), "--here"], env=environment, check=True)


if __name__ == "__main__":
    main()
