"""Where a clicker's light goes at the table, besides each choice in turn."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from game.rules.moves import Move
from game.ui.art.text import text
from game.ui.art.theme import BODY, GAP, SMALL, TARGET, Look
from game.ui.table.board import Board
from game.ui.table.buttons import Spec
from game.ui.widgets.boxes import Sheet
from game.ui.widgets.buttons import clicker_light

PATIENCE = 10.0
"""Seconds without a press after which the light goes back to the game, so that a stray one holds nobody up."""
_TALL = 92
_ROUND_A_LABEL = 40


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
        """In the prompt's own room. Where that is narrow, only the lit button has its word, or only it is shown."""
        look = sheet.look
        area = board.layout.buttons
        if area.height < look.px(TARGET):
            area = board.roll_box.move_to(height=look.px(_TALL)).move_to(centery=board.roll_box.centery)
        gap = look.px(GAP)
        buttons = self._buttons
        room = area.width - gap * (len(buttons) - 1)
        size = min(look.em(BODY), area.height // 2)
        widths = [_width(look, button, size) for button in buttons]
        all_fit = sum(widths) <= room
        if not all_fit:
            plain = look.px(TARGET)
            lit = min(max(widths), room - plain * (len(buttons) - 1))
            if any(_width(look, button, look.px(SMALL)) > lit for button in buttons):
                buttons = [button for button in buttons if button is self.lit]
                lit = area.width
            widths = [lit if button is self.lit else plain for button in buttons]
        x = area.centerx - (sum(widths) + gap * (len(widths) - 1)) // 2
        for button, width in zip(buttons, widths, strict=True):
            is_lit = button is self.lit
            button.draw(sheet, area.move_to(left=x, width=width), size, is_lit, worded=all_fit or is_lit)
            x += width + gap


def _width(look: Look, button: Spec, size: int) -> int:
    return text.width(button.label, size) + size + look.px(_ROUND_A_LABEL)


class Victims:
    """More players to choose from than the light could visit in turn, so it goes to them in groups."""

    def __init__(self, moves: Sequence[str]) -> None:
        size = math.ceil(math.sqrt(len(moves)))
        self._groups = [moves[start : start + size] for start in range(0, len(moves), size)]
        self._member: int | None = None

    @property
    def group(self) -> Sequence[str]:
        """The moves of the group that is lit as a whole, if one is."""
        return self._groups[0] if self._member is None else ()

    @property
    def move(self) -> str:
        return self._groups[0][self._member or 0]

    def enter(self) -> None:
        self._member = 0

    def move_light(self) -> bool:
        """False when it has left the last group."""
        if self._member is not None and self._member + 1 < len(self._groups[0]):
            self._member += 1
        else:
            self._member = None
            del self._groups[0]
        return bool(self._groups)

    def draw(self, sheet: Sheet, board: Board[Any]) -> None:
        """In place of the prompt, while a group is lit."""
        seats = [Move.parse(move).seat for move in self.group]
        sheet.frame += [clicker_light(sheet.look, board.layout.holdings[seat]) for seat in seats]
        label = " – ".join(board.cast.teams[seat] for seat in dict.fromkeys((seats[0], seats[-1])))
        area = board.layout.buttons
        Spec("group", label, "people", self.enter).draw(sheet, area, min(sheet.look.em(BODY), area.height // 2), True)
