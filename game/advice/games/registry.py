"""Every game's Strategy, by the name that its rules have."""

from typing import Any

from ..strategy import Strategy
from .lcr import LcrStrategy
from .pile import PileStrategy
from .row import RowStrategy

STRATEGIES: dict[str, Strategy[Any]] = {"lcr": LcrStrategy(), "lama-pile": PileStrategy(), "lama-row": RowStrategy()}
_THROUGH_THE_RULES: Strategy[Any] = Strategy()


def strategy_for(game: str) -> Strategy[Any]:
    """A game that has no Strategy of its own is played through its rules alone."""
    return STRATEGIES.get(game, _THROUGH_THE_RULES)
