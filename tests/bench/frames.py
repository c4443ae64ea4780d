"""The cost of an animated frame, in floors: python -m tests.bench.frames [--size WxH] [--seconds N]

A floor is one full-screen opaque blit and a flip, measured in the same window, at the same pace.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.xvfb import xvfb

TABLES = (("lcr", 12, False), ("lcr", 30, False), ("lcr", 30, True), ("lama-pile", 6, False), ("lama-row", 6, False))
FRAME = 1 / 60


def paced(work):
    start = time.perf_counter()
    work()
    spent = time.perf_counter() - start
    time.sleep(max(0, FRAME - spent))
    return spent


def measure(size, game, seats, odds, seconds):
    import pygame

    from game.storage.writer import Writer
    from tests.driver import Driver

    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), game, seats, size=size, worker=True, writer=Writer(), odds=odds)
        driver.app.sounds.open()
        table, screen, picture, costs = driver.scene, driver.app.window.surface, driver.screenshot(), []
        floors = [paced(lambda: (screen.blit(picture), pygame.display.flip())) for _ in range(120)]
        while len(costs) < seconds / FRAME and not table.session.over:
            pygame.event.pump()
            if driver.scene is not table:
                driver.key("space")
            elif driver.asks_person:
                # The press counts too: it saves the game before the dice move.
                costs.append(paced(lambda: driver.key("space")))
            elif driver.resting:
                paced(lambda: driver.send(after=FRAME))
            else:
                costs.append(paced(lambda: driver.send(after=FRAME)))
        driver.app.close()
    floor, ranked = statistics.median(floors), sorted(costs)
    mean, high = statistics.mean(costs), ranked[len(ranked) * 99 // 100]
    print(
        f"{size[0]}x{size[1]} {game:9} {seats:2} seats {'odds' if odds else '    '} floor {floor * 1000:5.2f} ms, "
        f"mean {mean / floor:.2f}, p99 {high / floor:.2f}, first roll {statistics.mean(costs[:66]) / floor:.2f}; "
        f"worst {ranked[-1] * 1000:.1f} ms, {sum(cost > FRAME for cost in costs)} of {len(costs)} late"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--table", type=int, help="one of the tables, in this process and on this display")
    args = parser.parse_args()
    for text in args.size or ("1920x1080", "3840x2160"):
        size = tuple(map(int, text.split("x")))
        if args.table is not None:
            measure(size, *TABLES[args.table], args.seconds)
            return
        with xvfb(size) as environment:
            environment |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            for table in range(len(TABLES)):
                command = [sys.executable, "-m", __spec__.name, "--size", text, "--seconds", str(args.seconds)]
                subprocess.run([*command, "--table", str(table)], env=environment, cwd=os.curdir, check=True)


if __name__ == "__main__":
    main()
