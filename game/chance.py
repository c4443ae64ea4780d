"""Dice and shuffles. Each derives from the seed and a count, so undo can't change what comes next."""

import os
from collections.abc import Callable, Iterator
from random import Random

from game.rules import Roll, Shuffle
from game.rules.core import dice_move
from game.rules.moves import Verb, move_text

Chance = Callable[[], float]
"""A generator's `random`: its only method that is promised to give the same numbers in every Python version."""

_SEED_BYTES = 6
"""48 bits survive any JSON reader."""


def new_seed() -> int:
    return int.from_bytes(os.urandom(_SEED_BYTES))


def seeds(first: int | None) -> Iterator[int]:
    """One for each game. All follow from the `first`, if there is one."""
    seed = first
    while True:
        yield new_seed() if seed is None else seed
        seed = None if seed is None else stream(seed, "next game").getrandbits(48)


def stream(seed: int, purpose: str, count: int = 0) -> Random:
    return Random(f"{seed} {purpose} {count}")


def roll(prompt: Roll, rng: Random) -> str:
    return dice_move([die[int(rng.random() * len(die))] for die in prompt.dice])


def shuffle(prompt: Shuffle, rng: Random) -> str:
    return move_text(Verb.DEAL, shuffled(prompt.deck, rng.random))


def shuffled(cards: str, chance: Chance) -> str:
    return "".join(sorted(cards, key=lambda _: chance()))
