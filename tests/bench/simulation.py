"""LCR games a second beside a plain loop, and how soon the odds settle: python -m tests.bench.simulation"""

import random
import time
from itertools import product

from game import chance
from game.advice.odds import odds
from game.advice.steady import steady_move
from game.play.simulation import Simulation
from game.rules import RULE_SETS, Roll


def plain_game(seats):
    chips, seat = [3] * seats, 0
    while True:
        if chips[seat]:
            for _ in range(min(3, chips[seat])):
                face = random.randrange(6)
                if face < 3:
                    chips[seat] -= 1
                    if face == 0:
                        chips[(seat + 1) % seats] += 1
                    elif face == 1:
                        chips[seat - 1] += 1
            if chips.count(0) == seats - 1:
                return chips.index(max(chips))
        seat = (seat + 1) % seats


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main():
    odds(RULE_SETS["lcr"].start(3))
    for seats in (6, 20):
        plain = 10_000 / seconds(lambda seats=seats: [plain_game(seats) for _ in range(10_000)])
        fast = 1_000_000 / seconds(lambda seats=seats: list(Simulation("lcr", seats).run(1_000_000, 1)))
        print(f"{seats} seats: {fast:,.0f} games a second, plain loop {plain:,.0f}: {fast / plain:.0f} times")
    rules, rng = RULE_SETS["lcr"], random.Random(1)
    for seats, wild, ending in product((12, 30), ("off", "win", "pot"), ("last-holder", "last-chip", "dot")):
        states = [rules.start(seats, 0, {"wild": wild, "ending": ending})]
        while not states[-1].winners:
            prompt = rules.prompt(states[-1])
            move = chance.roll(prompt, rng) if isinstance(prompt, Roll) else steady_move(states[-1], prompt.moves)
            states.append(rules.apply(states[-1], move)[0])
        sample = [*states[:: len(states) // (8 if seats == 12 else 1) or 1], *states[-8:-1:3]]
        slowest = max(seconds(lambda state=state: odds(state)) for state in sample)
        print(f"odds, {seats} seats, wild {wild}, {ending}: at most {slowest:.2f} s in {len(sample)} positions")
    for game in ("lama-pile", "lama-row"):
        print(f"odds, 6 seats, {game}: {seconds(lambda game=game: odds(RULE_SETS[game].start(6))):.2f} s")


if __name__ == "__main__":
    main()
