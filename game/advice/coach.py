"""The expert's move, with the reason for it."""

from typing import Any

from game.rules.views import View

from .games.registry import strategy_for
from .hints import Hint


def hint(view: View[Any], moves: tuple[str, ...], seed: int) -> Hint:
    strategy = strategy_for(view.game)
    move = strategy.expert_move(view, moves, seed)
    return Hint(move, strategy.why(view, moves, move))
