"""Kills the real program at random moments as it plays series for money: python -m tests.support.kills [KILLS] [SEED]

After each kill, a result and its money must both be there or both be absent, and nothing that was shown may be lost.
The host collects first, and the bowl must hold the ticks up to some moment after the last that was saved.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from decimal import Decimal
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.cli.main import main
from game.evening.evening import Evening
from game.people.looks import seat_for
from game.play.bets import Amount, Bet
from game.play.setup import Series, Setup
from game.storage.work import finish
from tests.support.folders import opened, owed, results, run_history

NAMES = ("Ana", "Ben", "Cy")
CHIP = Decimal("0.25")
MOST_FRAMES = 250
"""Before a kill. They are counted, so that a busy machine plays as far as an idle one."""
FRAME = 0.002
DELAYS = (0, 0, 0, 0, 0, 0, 0, 0, 0.005, 0.01, 0.03, 0.15)
"""Of each step of a save, on a disk that stalls. The longest outlasts the program's patience, whose clock runs fast."""


def set_the_table(folder):
    """With one chip each, so that much of the time is spent where one game ends and the next begins."""
    evening = opened(folder)
    seats = tuple(seat_for(name, chips=1) for name in NAMES)
    evening.table.set(Setup("lcr", seats, series=Series(3), bet=Bet(Amount(CHIP, "USD"), collects_first=True)))


def paid_by(line):
    return sum(amount.value for amount in line.paid)


def paid_in(evening):
    """What each has taken out of the bowl, or put in if negative."""
    lines = evening.accounts.bowl(evening.coming).lines
    return dict.fromkeys(NAMES, Decimal(0)) | {line.person.name: paid_by(line) for line in lines}


def stall_the_disk(rng):
    def slowly(action):
        def slow(*arguments, **keywords):
            if threading.current_thread().name == "writer":
                time.sleep(rng.choice(DELAYS))
            return action(*arguments, **keywords)

        return slow

    class Slow(sqlite3.Connection):
        def backup(self, target, progress):
            """A few pages at a time, so that a kill can come in mid-transaction."""
            if threading.current_thread().name == "writer":
                return super().backup(target, pages=12, progress=slowly(progress))
            return super().backup(target, progress=progress)

    os.fsync = slowly(os.fsync)
    sqlite3.connect = partial(sqlite3.connect, factory=Slow)


def play(folder, stalls, seed):
    """Ticks each line of the bowl, and else presses Space, for ever.

    It prints what it found, each tick before it is made, and each win and title that it shows without a warning.
    """
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    from game.ui.shell.app import App
    from game.workers.adviser import Adviser
    from tests.support.driver import key_event, mouse_event
    from tests.support.rough import rough_advice, unpainted

    step = App.step
    told = set()
    warned = set()

    def tell(key, **facts):
        if key not in told:
            told.add(key)
            print(json.dumps(facts), flush=True)

    def press_for(scene):
        lines = scene.bowl.lines if type(scene).__name__ == "BowlPage" else ()
        for line in lines:
            if line.due:
                print(json.dumps({"ticks": line.person.name, "to": str(paid_by(line) + line.due[0].value)}), flush=True)
                (at,) = [control.rect.center for control in scene.controls if control.key == f"tick {line.person.id}"]
                return [mouse_event(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
        return [key_event(kind, "space") for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def pressing(app, _events, _seconds):
        if not told:
            found = {fame.person.name: (fame.games, fame.wins) for fame in app.evening.hall.ranking()}
            tell("opened", found=found, notice=app.evening.notice)
        step(app, press_for(app.scene), 1.1)
        paid = {name: str(amount) for name, amount in paid_in(app.evening).items()}
        print(
            json.dumps({"warns": bool(app.saving.trouble), "saving": app.evening.is_saving, "paid": paid}), flush=True
        )
        game = app.evening.latest
        if game and app.saving.trouble:
            warned.add(game.id)
        scene = type(app.scene).__name__
        if scene in ("Scoreboard", "Show") and app.scene.session.id not in warned:
            session = app.scene.session
            (seat,) = session.match.state.winners
            tell(session.id, game=session.id, winner=session.match.setup.players[seat].name)
            if scene == "Show":
                (champion,) = app.evening.series_after(session).champions
                tell((session.id, scene), series=session.id, champion=champion.name)
        return True

    fsync = os.fsync
    with (
        unpainted(),
        rough_advice(),
        patch("os.fsync", fsync),
        patch.object(App, "step", pressing),
        patch("game.ui.shell.app.FRAME", FRAME),
        patch("game.play.length.FEWEST_GAMES", 1),
        patch("game.ui.launch.Adviser", partial(Adviser, in_process=True)),
    ):
        if stalls:
            stall_the_disk(Random(seed))
        main(["--data-dir", str(folder), "--resume", "--pace", "instant", "--size", "960x540", "--seed", str(seed)])


def run_and_kill(folder, stalls, rng):
    """Gives the lines that it had printed."""
    command = [sys.executable, "-m", "tests.support.kills", "play", folder, str(int(stalls)), str(rng.getrandbits(32))]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as run:
        try:
            first = b"".join(run.stdout.readline() for _ in range(rng.randint(1, MOST_FRAMES)))
            time.sleep(rng.uniform(0, 5 * FRAME))
            was_running = run.poll() is None
        finally:
            run.kill()
        lines, complaints = first + run.stdout.read(), run.stderr.read()
    assert was_running and not complaints, complaints.decode()
    return [json.loads(line) for line in lines.splitlines(keepends=True) if line.endswith(b"\n")]


def as_left(folder):
    """From a copy, so that the next run too meets whatever the kill left."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "data"))
        status, out, complaints = run_history(copy, "--json")
        evening = Evening(copy, None)
        finish(evening.load())
    assert (status, complaints) == (0, "")
    return json.loads(out), paid_in(evening)


def may_have_been_paid(paid, shown):
    """As it stood when the program last had all saved, or after any later tick."""
    possible = [paid]
    for line in shown:
        if "ticks" in line:
            possible.append({**possible[-1], line["ticks"]: Decimal(line["to"])})
        elif "paid" in line:
            now = {name: Decimal(amount) for name, amount in line["paid"].items()}
            possible = [*possible, now] if line["warns"] or line["saving"] else [now]
    return possible


def kill_repeatedly(folder, stalls, kills, seed):
    """Gives counts of what happened."""
    rng = Random(seed)
    set_the_table(folder)
    counts = Counter()
    wins, titles = {}, {}
    before = {}
    paid = dict.fromkeys(NAMES, Decimal(0))
    for _ in range(kills):
        found, *shown = run_and_kill(folder, stalls, rng)
        assert not found["notice"] and {name: tuple(each) for name, each in found["found"].items()} == before
        wins |= {line["game"]: line["winner"] for line in shown if "game" in line}
        titles |= {line["series"]: line["champion"] for line in shown if "series" in line}
        counts["kills"] += 1
        counts["while it warned"] += any(line["warns"] for line in shown[-1:] if "warns" in line)
        counts["in mid-transaction"] += any(folder.glob("*-journal"))
        counts["in mid-record"] = len(list(folder.glob("games/*.tmp")))

        possible = may_have_been_paid(paid, shown)
        told, paid = as_left(folder)
        assert paid in possible
        counts["ticks"] += sum("ticks" in line for line in shown)
        counts["in mid-tick"] += any(each != paid for each in possible)
        after = results(told)
        nets = {name: CHIP * (len(NAMES) * won - games) - paid[name] for name, (games, won) in after.items()}
        assert owed(told) == sorted((name, "USD", net) for name, net in nets.items() if net)
        assert all(after[name][1] >= won for name, (_games, won) in before.items())
        records = [json.loads(path.read_bytes()) for path in folder.glob("games/*.json")]
        recorded = {each["game_id"]: NAMES[each["result"]["winners"][0]] for each in records if "result" in each}
        assert wins.items() <= recorded.items()
        won = Counter({name: won for name, (_games, won) in after.items()})
        series_won = Counter({person["name"]: person["series_won"] for person in told["people"]})
        assert Counter(recorded.values()) <= won and Counter(titles.values()) <= series_won
        assert series_won.total() <= won.total() // 3 and len(told["evenings"]) <= 1
        before = after
    return {**counts, "games": won.total(), "series": series_won.total(), "wins shown": len(wins)}


def long_run(kills=150, seed=1):
    for stalls in (False, True):
        folder = Path(tempfile.mkdtemp(prefix="kills-"))
        print("A disk that stalls:" if stalls else "A healthy disk:", folder, flush=True)
        print(" ", kill_repeatedly(folder, stalls, kills, seed), flush=True)
        shutil.rmtree(folder)


if __name__ == "__main__":
    if sys.argv[1:2] == ["play"]:
        play(Path(sys.argv[2]), *map(int, sys.argv[3:]))
    else:
        long_run(*map(int, sys.argv[1:]))
