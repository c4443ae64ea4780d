"""LCR games a second beside a plain loop, and how soon the odds settle: python -m tests.bench.simulation

The plain loop draws one random number a turn and looks the throw up in a table; both must give the same win shares.
The time to settle is the slowest over all options.
"""

import math
import random
import time
from collections import Counter
from itertools import product

from game import chance
from game.advice.bots import steady_move
from game.advice.odds import odds
from game.play.simulation import Simulation
from game.rules import RULE_SETS, Roll
from game.rules.lcr import OPTIONS
from game.rules.views import view_of

PLAIN_GAMES = 50_000
BATCH_GAMES = 1_000_000
REPEATS = 3
MOST_STANDARD_ERRORS = 4
POSITIONS_BY_SEATS = {12: 8, 30: 1}

# What each throw of one, two or three dice does: (to the left, to the right, lost in all).
THROWS = {
    dice: [(faces.count("L"), faces.count("R"), dice - faces.count(".")) for faces in product("LCR...", repeat=dice)]
    for dice in (1, 2, 3)
}


def plain_wins(seats, games):
    """Classic LCR in plain Python: one random number a turn, a table of throws, and a running count of holders."""
    draw = random.Random(1).random
    throws_for = [THROWS.get(min(chips, 3)) for chips in range(3 * seats + 1)]
    circle = [(seat, (seat + 1) % seats, (seat - 1) % seats) for seat in range(seats)]
    wins = Counter()
    for _ in range(games):
        chips = [3] * seats
        holders = seats
        while holders > 1:
            for seat, left, right in circle:
                mine = chips[seat]
                if not mine:
                    continue
                throws = throws_for[mine]
                to_left, to_right, lost = throws[math.floor(draw() * len(throws))]
                if not lost:
                    continue
                if to_left:
                    if not chips[left]:
                        holders += 1
                    chips[left] += to_left
                if to_right:
                    if not chips[right]:
                        holders += 1
                    chips[right] += to_right
                chips[seat] = mine - lost
                if mine == lost:
                    holders -= 1
                    if holders == 1:
                        break
        wins[chips.index(max(chips))] += 1
    return [wins[seat] for seat in range(seats)]


def batch_wins(seats, games):
    *_, results = Simulation("lcr", seats).run(games, 1)
    return results.wins


def seconds(work, *arguments):
    """Processor time, which other programs disturb less than they do the clock."""
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def check_plain_loop(seats):
    for plain, batch in zip(plain_wins(seats, PLAIN_GAMES), batch_wins(seats, BATCH_GAMES), strict=True):
        share = batch / BATCH_GAMES
        standard_error = math.sqrt(share * (1 - share) / PLAIN_GAMES)
        assert abs(plain / PLAIN_GAMES - share) < MOST_STANDARD_ERRORS * standard_error


def compare_with_plain_loop(seats):
    check_plain_loop(seats)
    plain = PLAIN_GAMES / min(seconds(plain_wins, seats, PLAIN_GAMES) for _ in range(REPEATS))
    fast = BATCH_GAMES / min(seconds(batch_wins, seats, BATCH_GAMES) for _ in range(REPEATS))
    print(f"{seats} seats: {fast:,.0f} games a second, plain loop {plain:,.0f}: {fast / plain:.0f} times")


def whole_game(seats, options, rng):
    """A view of each position in a game between steady players."""
    rules = RULE_SETS["lcr"]
    state = rules.start(seats, 0, options)
    views = [view_of("lcr", state)]
    while not state.winners:
        prompt = rules.prompt(state)
        move = chance.roll(prompt, rng) if isinstance(prompt, Roll) else steady_move(views[-1], prompt.moves)
        state, _ = rules.apply(state, move)
        views.append(view_of("lcr", state))
    return views


def time_odds():
    rng = random.Random(1)
    for seats, wild, ending in product(POSITIONS_BY_SEATS, OPTIONS["wild"], OPTIONS["ending"]):
        views = whole_game(seats, {"wild": wild, "ending": ending}, rng)
        stride = max(1, len(views) // POSITIONS_BY_SEATS[seats])
        near_the_end = views[-8:-1:3]
        sample = views[::stride] + near_the_end
        slowest = max(seconds(odds, view) for view in sample)
        print(f"odds, {seats} seats, wild {wild}, {ending}: at most {slowest:.2f} s in {len(sample)} positions")
    for game in ("lama-pile", "lama-row"):
        print(f"odds, 6 seats, {game}: {seconds(odds, view_of(game, RULE_SETS[game].start(6))):.2f} s")


def main():
    for seats in (6, 20):
        compare_with_plain_loop(seats)
    time_odds()


if __name__ == "__main__":
    main()
