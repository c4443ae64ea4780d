"""Every game's view."""

from typing import Any

from game.ui.games.lama.view import PileView, RowView
from game.ui.games.lcr.view import LcrView
from game.ui.table.game_view import GameView

VIEWS: dict[str, GameView[Any]] = {"lcr": LcrView(), "lama-pile": PileView(), "lama-row": RowView()}
