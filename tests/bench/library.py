"""What a player waits for as the games pile up: python -m tests.bench.library [GAMES...]

Each figure is the median of new programs, on the real main loop. The files are in the system's cache. The games are an
earlier release's, of all three kinds. SDL's dummy display is used, and the opening of the window is left out.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.evening.awards import Awards
from game.evening.evening import Evening
from game.play.setup import Setup
from game.storage.work import finish
from game.storage.writer import Writer
from tests.support.shelf import played, shelve

RUNS = 7
SAVES = 21
GUESTS = [f"Guest {number}" for number in range(200)]
GAMES = ("lcr", "lcr", "lama-pile", "lama-row")
ONE_UNFINISHED_IN = 20


def fill(folder, count):
    """An earlier release's games of three to six, at 400 tables. The latest, and one in twenty, are unfinished."""
    rng = Random(1)
    tables = [(rng.sample(GUESTS, rng.randint(3, 6)), rng.choice(GAMES)) for _ in range(400)]
    whole = [played(names, seed, game=game) for seed, (names, game) in enumerate(tables)]
    begun = [played(names, moves=5, game=game) for names, game in tables]
    for number in range(count):
        match = rng.choice(whole if number % ONE_UNFINISHED_IN else begun)
        shelve(folder, f"game-{number}", match, 1 + number, released=True)


class Stopwatch:
    def __init__(self):
        self.seconds = 0.0
        self.processor = 0.0

    @contextmanager
    def running(self):
        began, used = time.perf_counter(), time.thread_time()
        yield
        self.seconds += time.perf_counter() - began
        self.processor += time.thread_time() - used


def wait_for(what, folder):
    """The seconds waited, the processor's share of them, and the longest frame. Opening the window is left out."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from game.ui.flow import Flow
    from game.ui.launch import Launch, first_scene, open_app
    from game.workers.adviser import Adviser

    watch = Stopwatch()
    request = Launch(folder, resume="" if what == "resume" else None, size=(1920, 1080))
    with patch("game.ui.launch.Evening", watch.running()(Evening)):
        app = open_app(request, Adviser(folder))
    step = app.step
    frames = []

    def run_until(done):
        def timed(events, seconds):
            began = time.perf_counter()
            active = step(events, seconds)
            frames.append(time.perf_counter() - began)
            app.running = not done()
            return active

        frames.clear()
        app.step = timed
        app.running = True
        app.run()

    def control(key):
        return next((control for control in app.scene.controls if control.key == key), None)

    with watch.running():
        first_scene(app, Flow(app, None), request)
        run_until(lambda: type(app.scene).__name__ == "Table" if what == "resume" else control("continue"))
    if what == "hall":
        run_until(lambda: not app.scene.chore and not app.services.errand)
        watch = Stopwatch()
        with watch.running():
            control("hall").action()
            run_until(lambda: type(app.scene).__name__ == "Hall" and app._drew)
    app.close()
    return watch.seconds, watch.processor, max(frames)


def opened(folder):
    writer = Writer()
    evening = Evening(folder, writer)
    finish(evening.load())
    return evening, writer


def find_awards(folder):
    """Many records are copies, and the awards of each need finding only once."""
    evening, writer = opened(folder)
    find = Awards._awards_in
    known = {}

    def remembered(awards, game, so_far):
        seed = json.loads(evening.archive.path_of(game).read_bytes())["seed"]
        if seed not in known:
            known[seed] = yield from find(awards, game, so_far)
        return known[seed]

    with patch.object(Awards, "_awards_in", remembered):
        finish(evening.awards.find())
    writer.wait()


def cost_of_saves(folder):
    """To the frame in which they are made. The database is saved when a game begins or ends, and not for a move."""
    evening, writer = opened(folder)
    costs = {"a game's start": [], "a move": [], "a game's end": []}
    for seed in range(SAVES):
        with (watch := Stopwatch()).running():
            session = evening.begin(Setup("lcr", evening.table.setup.players), seed)
        costs["a game's start"].append(watch.processor)
        while not session.over:
            writer.wait()
            with (watch := Stopwatch()).running():
                session.play(session.match.chance_move())
            costs["a game's end" if session.over else "a move"].append(watch.processor)
        writer.wait()
    return "; ".join(f"{what} {statistics.median(seconds) * 1000:.1f} ms" for what, seconds in costs.items())


def measure(what, folder, runs=RUNS):
    command = [sys.executable, "-m", "tests.bench.library", what, folder]
    waits = [json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout) for _ in range(runs)]
    seconds, processor, frame = (statistics.median(figures) for figures in zip(*waits, strict=True))
    return f"{seconds:.3f} s (processor {processor:.3f} s, longest frame {frame * 1000:.0f} ms)"


def main():
    for count in map(int, sys.argv[1:] or (50, 5_000)):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            fill(folder, count)
            print(f"{count:,} games")
            print("  the upgrade, once:", measure("continue", folder, runs=1), flush=True)
            print("  the hall, before awards are found:", measure("hall", folder), flush=True)
            find_awards(folder)
            for what, name in (("hall", "the hall"), ("continue", "Continue in the menu"), ("resume", "--resume")):
                print(f"  {name}:", measure(what, folder), flush=True)
            print("  saving:", cost_of_saves(folder))


if __name__ == "__main__":
    if sys.argv[1:2] in (["continue"], ["resume"], ["hall"]):
        print(json.dumps(wait_for(sys.argv[1], Path(sys.argv[2]))))
    else:
        main()
