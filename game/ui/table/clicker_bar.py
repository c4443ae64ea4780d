"""Where a clicker's light goes once it has been round the table's own choices."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect

from game.ui.art import shapes, text
from game.ui.art.theme import CAPTION, GAP, RADIUS
from game.ui.widgets.boxes import Sheet

from .board import Board
from .buttons import Spec, button_row

PATIENCE = 10.0
"""Seconds without a press after which the light goes back to the game, so that a stray one holds nobody up."""
_TALL = 92
_PAD = 24
_BESIDE_A_LABEL = 110


class ClickerBar:
    """A row of buttons that stands in for the table's prompt while the light is on one of them."""

    def __init__(self, buttons: Callable[[], Sequence[Spec]]) -> None:
        self._make_buttons = buttons
        self._buttons: Sequence[Spec] = ()
        self._lit: int | None = None
        self._idle = 0.0

    @property
    def lit(self) -> Spec | None:
        return None if self._lit is None else self._buttons[self._lit]

    def move_light(self) -> None:
        """On to its first button, along the row, and off its end."""
        self._idle = 0.0
        self._buttons = self._make_buttons()  # afresh, since the language may have changed
        following = 0 if self._lit is None else self._lit + 1
        self._lit = following if following < len(self._buttons) else None

    def close(self) -> None:
        self._lit = None

    def gives_up(self, seconds: float) -> bool:
        """Lets time pass. True once nobody has pressed for too long."""
        self._idle += seconds
        return self._idle > PATIENCE

    def draw(self, sheet: Sheet, board: Board[Any]) -> None:
        assert self.lit
        look = sheet.look
        pad = look.px(_PAD)
        screen = Rect((0, 0), look.size)
        each = max(text.width(button.label, look.em(CAPTION)) for button in self._buttons) + look.em(_BESIDE_A_LABEL)
        width = min(len(self._buttons) * (each + look.px(GAP)), screen.width - 4 * pad)
        panel = Rect(0, 0, width + 2 * pad, look.px(_TALL) + 2 * pad)
        panel = panel.move_to(midbottom=board.layout.buttons.move(0, pad).midbottom).clamp(screen)
        theme = look.theme
        plate = shapes.plate(panel.size, look.px(RADIUS + 10), theme.panel, theme.edge, look.px(3))
        sheet.frame.put(plate, topleft=panel.topleft)
        button_row(sheet, panel.inflate(-2 * pad, -2 * pad), self._buttons, self.lit.key, widest=screen.width)
