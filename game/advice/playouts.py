"""One game of any kind, played to its end through the rules."""

from collections.abc import Callable
from random import Random
from typing import Any

from game import chance
from game.rules import RULE_SETS, Choose, Roll, Shuffle
from game.rules.core import TURN_ENDS, Position
from game.rules.views import View, view_of

MOST_LAPS = 3000
"""A game that may never end is given up after this many laps of the table."""

Chooser = Callable[[View[Any], Choose], str]


def play_game(game: str, state: Position, choose: Chooser, rng: Random, limited: bool) -> tuple[tuple[int, ...], int]:
    """The winners and the number of rolls. A `limited` game that passes MOST_LAPS has no winners."""
    rules = RULE_SETS[game]
    rolls = 0
    laps = 0
    while not state.winners:
        if limited and laps > MOST_LAPS:
            break
        prompt = rules.prompt(state)
        if isinstance(prompt, Choose):
            move = choose(view_of(game, state, prompt.seat), prompt)
        elif isinstance(prompt, Roll):
            move = chance.roll(prompt, rng)
            rolls += 1
        else:
            assert isinstance(prompt, Shuffle)
            move = chance.shuffle(prompt, rng)
        seat = state.turn
        state, events = rules.apply(state, move)
        if state.turn <= seat and events and events[-1].kind in TURN_ENDS:
            laps += 1
    return state.winners, rolls
