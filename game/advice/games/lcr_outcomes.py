"""What each throw of Left Center Right does, found by asking the rules and packed into a byte."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.rules import Kind
from game.rules.core import dice_move
from game.rules.lcr import MOST_DICE, PLAIN_DIE, Lcr

THROWS = list(product(range(len(PLAIN_DIE)), repeat=MOST_DICE))
"""Which side of each die is up. A player with fewer dice uses the first of them."""

# An outcome holds four counts of two bits each. These are their places.
LEFT = 0
RIGHT = 2
POT = 4
WILDS = 6
COUNT_MASK = 0b11

ALL_DOTS = 0
THREE_WILDS = MOST_DICE << WILDS


@cache
def outcomes(wild: str) -> NDArray[np.uint8]:
    """The outcome of each throw of 0 to 3 dice, at `dice * len(THROWS) + throw`."""
    table = np.zeros((MOST_DICE + 1, len(THROWS)), np.uint8)
    for dice in range(1, MOST_DICE + 1):
        table[dice] = [_outcome(wild, throw[:dice]) for throw in THROWS]
    return table.ravel()


@cache
def _outcome(wild: str, sides: tuple[int, ...]) -> int:
    rules = Lcr()
    # The roller sits between two neighbours who are too rich for one roll to end the game.
    stakes = (MOST_DICE, len(sides), MOST_DICE)
    before = rules.start(len(stakes), first=1, options={"wild": wild}, stakes=stakes)
    after, events = rules.apply(before, dice_move([before.die[side] for side in sides]))
    if any(event.kind is Kind.THREE_WILDS for event in events):
        return THREE_WILDS
    right = after.chips[0] - before.chips[0]
    left = after.chips[-1] - before.chips[-1]
    return (left << LEFT) | (right << RIGHT) | (after.pot << POT) | (len(after.wilds) << WILDS)
