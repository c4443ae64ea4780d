"""Start-up time, idle CPU and memory: python -m tests.bench.footprint [start|idle|memory]

The bare window starts the same pygame modules. The menu is timed to its first picture, which lacks the room behind it.
Idle CPU and memory count the game and its adviser, with odds and sound on.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.xvfb import xvfb

# Both start the same parts of pygame, and end as their first picture reaches the screen.
# The menu's has everything but the room behind it, which fades in afterwards.
BARE = """import os, pygame
pygame.display.init()
pygame.font.init()
pygame.display.set_mode((1920, 1080)).fill("darkgreen")
pygame.display.flip()
os._exit(0)"""
MENU = """import os, sys
from game.ui.shell.environment import pygame_problem
pygame_problem()
import pygame
update = pygame.display.update
pygame.display.update = lambda areas: update(areas) or os._exit(0)
from game.cli.main import main
os.environ["XDG_DATA_HOME"] = sys.argv[1]
main(["--size", "1920x1080"])"""
# This one ends as its game's record reaches the disk.
TABLE = """import os, sys
replace = os.replace
os.replace = lambda draft, path: replace(draft, path) or os._exit(0)
from game.cli.main import main
main(["--size", "1920x1080", "--game", "lcr", "--data-dir", sys.argv[1]])"""
TURNS_SHOWN = 40
"""Moves of each game in the memory run. The rest are made unseen, but for the win."""
STILL_AFTER = 31
"""Seconds. Until then the animals blink."""


def start(environment, folder):
    programs = {"bare window": [BARE], "menu": [MENU, folder], "--game table saved": [TABLE, folder / "table"]}
    times = {name: [] for name in programs}
    for _ in range(21):
        for name, program in programs.items():
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", *program], env=environment, check=True)
            times[name].append(time.perf_counter() - began)
    bare = statistics.median(times["bare window"])
    for name, runs in times.items():
        print(f"{name}: {statistics.median(runs) * 1000:.0f} ms, {statistics.median(runs) / bare:.2f} times bare")


def family(process):
    return [process, *process.children(recursive=True)]


def idle(environment, folder):
    (folder / "settings.json").write_text('{"format": 1, "odds": true}')
    thirty = ",".join(f"Guest {number}" for number in range(30))
    for name, flags in (("menu", []), ("30 seats with odds", ["--game", "lcr", "--players", thirty])):
        command = [sys.executable, "-m", "game", "--size", "1920x1080", "--data-dir", folder, *flags]
        game = psutil.Popen(command, env=environment)
        time.sleep(STILL_AFTER)
        before = sum(sum(process.cpu_times()[:2]) for process in family(game))
        time.sleep(10)
        used = sum(sum(process.cpu_times()[:2]) for process in family(game)) - before
        print(f"idle {name}: {used * 10:.2f}% of a core over 10 s")
        game.terminate()
        game.wait()


def memory(environment, folder):
    os.environ.update(environment)
    import pygame

    from game.play.setup import Setup
    from game.storage.settings import ROOMS
    from tests.support.driver import Driver, table_of

    def megabytes():
        own, *others = (
            process.memory_info().rss / 1e6 for process in family(psutil.Process()) if process.name() != "Xvfb"
        )
        return f"{own:.0f} + {sum(others):.0f}"

    driver = Driver(folder, size=(1920, 1080), worker=True, odds=True, pace="fast")
    driver.app.sounds.open()
    driver.settle()
    processes = [process for process in family(psutil.Process()) if process.name() != "Xvfb"]
    most = 0
    for number in range(1, 41):
        game, seats = (("lcr", 30), ("lama-pile", 6), ("lama-row", 6), ("lcr", 12))[number % 4]
        driver.change(room=ROOMS[number // 2 % len(ROOMS)])
        driver.new_game(Setup(game, table_of(seats)))
        while driver.scene.chore and not driver.scene.in_motion:
            driver.send()
        while driver.scene_name != "Scoreboard":
            pygame.event.pump()
            driver.key("space")
            driver.skip_the_show()
            if driver.scene_name == "Table" and len(driver.moves) > TURNS_SHOWN and driver.asks_person:
                while not driver.match.state.winners:
                    driver.force(driver.sensible_move())
                    driver.playback.skip()
            most = max(most, sum(process.memory_info().rss for process in processes) / 1e6)
        if number in (1, 4, 12) or number % 20 == 0:
            print(f"after {number} games: {megabytes()} MB (game + adviser), {most:.0f} at most", flush=True)
    driver.new_game(Setup("lcr", table_of(30)))
    for number in range(1, 41):
        driver.resize((1920, 1080) if number % 20 == 0 else (900 + number * 37 % 1000, 620 + number * 53 % 440))
        driver.key("space")
        while driver.scene.chore:
            driver.send(after=0.1)
        if number % 20 == 0:
            print(f"after {number} resizes: {megabytes()} MB", flush=True)
    driver.app.close()
    pygame.quit()


def main():
    with xvfb((1920, 1080)) as environment:
        environment |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
        for part in (start, idle, memory):
            if sys.argv[1:] in ([], [part.__name__]):
                with tempfile.TemporaryDirectory() as folder:
                    part(environment, Path(folder))


if __name__ == "__main__":
    main()
