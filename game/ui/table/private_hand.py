"""What the laptop offers while a player chooses among cards that are on their phone."""

from collections.abc import Callable
from typing import Any

from game.language import _
from game.ui.widgets.boxes import Sheet

from .board import Board
from .buttons import Spec, button_row

_PLAY = "play for them"
_WIDEST = 420


def draw_stand_in(sheet: Sheet, board: Board[Any], play: Callable[[], None], show: Callable[[], None]) -> None:
    """The same two buttons whatever the hand holds, so that they tell nothing of it."""
    specs = [Spec(_PLAY, _("Play for them"), "robot", play), Spec("show cards", _("Show cards"), "eye", show)]
    button_row(sheet, board.buttons, specs, "", _WIDEST)
