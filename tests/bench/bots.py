"""How often each computer player wins, and how long the expert thinks: python -m tests.bench.bots [SHARE]"""

import math
import sys
import time

from game.advice.strategy import Strategy
from game.play.simulation import Simulation

STANDARD_ERRORS = 1.96
"""For a 95% margin."""
MATCHES = (
    ("lama-row", {}, "expert,steady,steady,steady", 1200),
    ("lama-row", {}, "expert,steady", 1200),
    ("lama-pile", {}, "expert,steady", 600),
    ("lama-pile", {}, "expert,steady,steady,steady", 600),
    ("lcr", {"wild": "win"}, "expert,steady,steady,steady", 12_000),
    ("lama-row", {}, "easy,steady", 4000),
    ("lama-pile", {}, "easy,steady", 4000),
    ("lcr", {"wild": "win"}, "easy,steady,steady,steady", 20_000),
)


def main():
    share = float(sys.argv[1]) if sys.argv[1:] else 1
    thoughts = []
    think = Strategy.expert_move

    def timed(strategy, view, moves, seed):
        start = time.process_time()
        move = think(strategy, view, moves, seed)
        if len(moves) > 1:
            thoughts.append(time.process_time() - start)
        return move

    Strategy.expert_move = timed
    for game, options, bots, games in MATCHES:
        thoughts.clear()
        levels = bots.split(",")
        *_, results = Simulation(game, len(levels), options, bots=levels).run(math.ceil(games * share), seed=2)
        won = results.wins[0] / results.games
        margin = 100 * STANDARD_ERRORS * math.sqrt(won * (1 - won) / results.games)
        pace = f", {1000 * sum(thoughts) / len(thoughts):.0f} ms a choice" if thoughts else ""
        print(f"{game} {options or ''} {bots}: {100 * won:.1f}% ± {margin:.1f} in {results.games}{pace}", flush=True)


if __name__ == "__main__":
    main()
