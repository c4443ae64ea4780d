"""What a player waits for as the games pile up: python -m tests.bench.library [GAMES...]

Each figure is a new program, on the real main loop. The files are in the system's cache.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.storage.library import Library
from game.storage.past import awards_in
from game.storage.work import finish
from game.storage.writer import Writer
from tests.support.shelf import played, shelve

RUNS = 5
GUESTS = [f"Guest {number}" for number in range(200)]
GAMES = ("lcr", "lcr", "lama-pile", "lama-row")
ONE_UNFINISHED_IN = 20


def fill(folder, count):
    """Whole games of three to six, at 400 different tables. The latest, and one in twenty, are unfinished."""
    rng = Random(1)
    tables = [(rng.sample(GUESTS, rng.randint(3, 6)), rng.choice(GAMES)) for _ in range(400)]
    whole = [played(names, seed, game=game) for seed, (names, game) in enumerate(tables)]
    begun = [played(names, moves=5, game=game) for names, game in tables]
    for number in range(count):
        shelve(folder, f"game-{number}", rng.choice(whole if number % ONE_UNFINISHED_IN else begun), 1 + number)


def wait_for(what, folder):
    """Prints the seconds waited and the longest frame. The window is open before the clock starts."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from game.ui.launch import Launch, open_app
    from game.ui.routes import Routes
    from game.workers.adviser import Adviser

    app = open_app(Launch(folder, size=(1920, 1080)), Adviser(folder))
    go = Routes(app, None)
    step = app.step
    frames = []

    def run_until(done):
        def timed(events, seconds):
            began = time.perf_counter()
            active = step(events, seconds)
            frames.append(time.perf_counter() - began)
            app.running = not done()
            return active

        app.step = timed
        app.running = True
        app.run()

    def shows(key):
        return any(control.key == key for control in app.scene.controls)

    began = time.perf_counter()
    if what == "resume":
        go.resume_last()
        run_until(lambda: type(app.scene).__name__ == "Table")
    else:
        go.menu()
        run_until(lambda: shows("continue"))
    if what == "hall":
        frames.clear()
        began = time.perf_counter()
        go.hall()
        run_until(lambda: shows("older"))
    print(time.perf_counter() - began, max(frames))
    app.close()


def measure(what, folder, prepare, runs):
    waits = []
    for _ in range(runs):
        prepare(folder)
        command = [sys.executable, "-m", "tests.bench.library", what, folder]
        waits.append(tuple(map(float, subprocess.run(command, capture_output=True, check=True).stdout.split())))
    seconds, frame = (statistics.median(figures) for figures in zip(*waits, strict=True))
    return f"{what} {seconds:.2f} s (longest frame {frame * 1000:.0f} ms)"


def first_visit(folder):
    shutil.rmtree(folder / "index", ignore_errors=True)


_AWARDS = {}


def remembered_awards(record, winners):
    game = (record["seed"], len(record["moves"]))
    if game not in _AWARDS:
        _AWARDS[game] = yield from awards_in(record, winners)
    return _AWARDS[game]


def later_visit(folder):
    writer = Writer()
    library = Library(folder, writer)
    games = []
    finish(library.survey(games.extend))
    # Many records are copies, and the awards of each need finding only once.
    with patch("game.storage.library.awards_in", remembered_awards):
        finish(library.find_awards(games))
    writer.wait()


def after_adding_one_by_hand(folder):
    shelve(folder, f"added-{time.time_ns()}", played(), 2)


def main():
    for count in map(int, sys.argv[1:] or (50, 5_000, 50_000)):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            fill(folder, count)
            for prepare in (first_visit, later_visit, after_adding_one_by_hand):
                runs = 1 if prepare is first_visit and count > 5_000 else RUNS
                figures = [measure(what, folder, prepare, runs) for what in ("continue", "resume", "hall")]
                print(f"{count:,} games, {prepare.__name__.replace('_', ' ')}:", "; ".join(figures), flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] in (["continue"], ["resume"], ["hall"]):
        wait_for(sys.argv[1], Path(sys.argv[2]))
    else:
        main()
