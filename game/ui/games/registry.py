"""Every game's view, in the order of the menu."""

from typing import Any

from game.ui.table.game_view import GameView

from .lama import PileView, RowView
from .lcr import LcrView

VIEWS: dict[str, GameView[Any]] = {"lcr": LcrView(), "lama-pile": PileView(), "lama-row": RowView()}
