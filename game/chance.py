"""Dice and shuffles. Each derives from the seed and a count, so undo can't change what comes next."""

import os
from random import Random

from game.rules import Roll, Shuffle
from game.rules.core import dice_move


def new_seed() -> int:
    # 48 bits survive any JSON reader.
    return int.from_bytes(os.urandom(6))


def stream(seed: int, purpose: str, count: int = 0) -> Random:
    return Random(f"{seed} {purpose} {count}")


# Only random() is promised to give the same numbers in every Python version.
def roll(prompt: Roll, rng: Random) -> str:
    return dice_move([die[int(rng.random() * len(die))] for die in prompt.dice])


def shuffle(prompt: Shuffle, rng: Random) -> str:
    return "deal " + "".join(sorted(prompt.deck, key=lambda _: rng.random()))
