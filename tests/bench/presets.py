"""Passes, length and the first player's share under each preset of the pile game: python -m tests.bench.presets [GAMES]

Steady players play every game through the rules.
"""

import math
import sys
from collections import Counter
from random import Random

from game.advice.bots import steady_move
from game.advice.playouts import play_game
from game.play.games.registry import TRAITS
from game.rules import RULE_SETS

GAME = "lama-pile"
GAMES = 2000
STANDARD_ERRORS = 1.96
"""For a 95% margin."""


def measure(options, seats, games):
    made = Counter()

    def choose(view, prompt):
        move = steady_move(view, prompt.moves)
        made[move] += 1
        return move

    rng = Random(1)
    turns = 0
    wins = 0.0
    for _ in range(games):
        winners, rolls = play_game(GAME, RULE_SETS[GAME].start(seats, 0, options), choose, rng, limited=False)
        turns += rolls
        if 0 in winners:
            wins += 1 / len(winners)
    won = wins / games
    margin = STANDARD_ERRORS * math.sqrt(won * (1 - won) / games)
    return (
        f"{made['pass'] / turns:.0%} of turns are passes, {turns / games:.0f} turns a game, "
        f"the first player wins {won * seats:.2f} ± {margin * seats:.2f} times a fair share"
    )


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    for name, options in TRAITS[GAME].presets.items():
        for seats in (2, 4, 6):
            print(f"{name}, {seats} seats: {measure(options, seats, games)}", flush=True)


if __name__ == "__main__":
    main()
