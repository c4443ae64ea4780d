"""The expert's move, with the reason for it."""

from typing import Any

from game.rules.views import View

from .games.registry import strategy_for
from .hints import COACH_SEED, Hint


def hint(view: View[Any], moves: tuple[str, ...]) -> Hint:
    strategy = strategy_for(view.game)
    move = strategy.expert_move(view, moves, COACH_SEED)
    return Hint(move, strategy.why(view, moves, move))
