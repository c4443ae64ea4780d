"""The three levels of computer player."""

from random import Random
from typing import Any

from game.rules.views import View

from .games.registry import strategy_for

EASY = "easy"
STEADY = "steady"
EXPERT = "expert"
LEVELS = (EASY, STEADY, EXPERT)


def bot_move(level: str, view: View[Any], moves: tuple[str, ...], seed: int) -> str:
    """The move of a player who sees only `view`. The same arguments give the same move."""
    strategy = strategy_for(view.game)
    if level == EASY:
        return strategy.easy_move(view, moves, Random(seed))
    if level == EXPERT:
        return strategy.expert_move(view, moves, seed)
    return strategy.steady_move(view, moves)


def steady_move(view: View[Any], moves: tuple[str, ...]) -> str:
    """The move of the player who looks one step ahead. It is also the one that the table highlights."""
    return strategy_for(view.game).steady_move(view, moves)
