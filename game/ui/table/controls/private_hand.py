"""What the laptop offers while a player chooses among cards that are on their phone."""

from collections.abc import Callable
from typing import Any

from game.ui.table.board import Board
from game.ui.table.buttons import Spec, button_row
from game.ui.widgets.boxes import Sheet
from game.words.language import _

PLAY = "play for them"
_SHOW = "show cards"
_WIDEST = 420


def draw_stand_in(
    sheet: Sheet, board: Board[Any], focus: str, play: Callable[[], None], show: Callable[[], None]
) -> None:
    """The same two buttons whatever the hand holds, so that they tell nothing of it."""
    # Translators: a button: move for the one player whose cards are on a phone.
    specs = [Spec(PLAY, _("Play for them"), None, play), Spec(_SHOW, _("Show cards"), None, show)]
    button_row(sheet, board.layout.buttons, specs, focus, _WIDEST)


def next_stand_in(focus: str) -> str:
    return _SHOW if focus == PLAY else PLAY
