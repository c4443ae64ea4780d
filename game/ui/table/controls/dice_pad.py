"""Entering the faces of real dice."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.rules import Roll
from game.rules.core import arrange, dice_move
from game.ui.art.pictures import die
from game.ui.art.text import text
from game.ui.art.theme import SMALL
from game.ui.input.gate import Gate
from game.ui.input.intents import Do, Intent
from game.ui.shell.sound import Sounds
from game.ui.table.board import Board
from game.ui.table.buttons import Spec, button_row
from game.ui.table.dice_set import PIPS, DiceSet, EnteredDie
from game.ui.widgets.boxes import Control, Sheet
from game.words.language import _, ngettext, pgettext

_CONFIRM = "confirm"


class DicePad:
    def __init__(
        self,
        prompt: Roll,
        dice: DiceSet,
        pips: bool,
        sounds: Sounds,
        gate: Gate,
        done: Callable[[str, tuple[int | None, ...]], None],
    ) -> None:
        """`done` is given the move, and the side of each die."""
        self.prompt = prompt
        self.pips = pips
        self.entered: list[EnteredDie] = []
        self.focus = ""
        self._dice = dice
        self._sides = prompt.dice[0]
        self._sounds = sounds
        self._gate = gate
        self._done = done

    @property
    def full(self) -> bool:
        return len(self.entered) == len(self.prompt.dice)

    @property
    def _order(self) -> tuple[str, ...] | None:
        return arrange([entry.face for entry in self.entered], self.prompt.dice)

    @property
    def _shows_pips(self) -> bool:
        return self.pips and self._dice.ordinary

    @property
    def caption(self) -> str:
        if self.full:
            return _("Is that right?") if self._order else _("These dice can’t show that; check them again")
        count = len(self.prompt.dice)
        spelled = {2: pgettext("dice", "two"), 3: pgettext("dice", "three")}
        # Translators: {count} is "two" or "three", as translated for dice.
        words = ngettext("Throw one die and enter it", "Throw {count} dice and enter what they show", count)
        return words.format(count=spelled.get(count, count))

    def _can_show(self, face: str) -> bool:
        return any(face in sides for sides in self.prompt.dice)

    def _choices(self) -> list[EnteredDie]:
        if self._shows_pips:
            return [EnteredDie(face, side) for side, face in enumerate(self._sides)]
        return [EnteredDie(face) for face in self._dice.faces if self._can_show(face)]

    def _mark(self, entry: EnteredDie) -> str:
        if not self._shows_pips:
            return self._dice.mark(entry.face)
        return PIPS[self._sides.index(entry.face) if entry.side is None else entry.side]

    def add(self, entry: EnteredDie) -> None:
        if not self.full:
            self.entered.append(entry)
            self._sounds.play("tick")
        if self.full:
            self.focus = _CONFIRM

    def erase(self, index: int = -1) -> None:
        if self.entered:
            del self.entered[index]
        if self.focus == _CONFIRM:
            self.focus = ""

    def confirm(self) -> None:
        order = self._order
        if order:
            self._done(dice_move(order), tuple(entry.side for entry in self.entered))

    def key(self, intent: Intent) -> bool:
        """True if the key was one for the dice."""
        if intent.do is Do.ERASE:
            self.erase()
            return True
        entry = self._dice.entry_for(intent.text, self.prompt.dice) if intent.do is Do.KEY else None
        if entry:
            self.add(entry)
        return entry is not None

    def draw(self, sheet: Sheet, board: Board[Any]) -> None:
        for index in range(len(self.prompt.dice)):
            self._draw_slot(sheet, board, index)
        if self.full:
            specs = [
                Spec("erase", _("Erase"), "backspace", self.erase),
                Spec(_CONFIRM, _("Confirm"), "check", self.confirm),
            ]
            button_row(sheet, board.pad_box, specs, self.focus)
            return
        specs = []
        for entry in self._choices():
            mark = self._mark(entry)
            specs.append(Spec(f"face {mark}", "", partial(die, mark), partial(self._tap, entry), dark=True))
        button_row(sheet, board.pad_box, [*specs, Spec("erase", "", "backspace", self.erase)], self.focus, 150)

    def _draw_slot(self, sheet: Sheet, board: Board[Any], index: int) -> None:
        look = board.look
        theme = look.theme
        size = min(board.layout.die_size, board.layout.tray.height)
        across = (index - (len(self.prompt.dice) - 1) / 2) * size * 1.15
        slot = Rect(0, 0, size * 0.9, size).move_to(center=board.layout.tray.move(across, 0).center)
        if index < len(self.entered):
            sheet.frame.put(die(self._mark(self.entered[index]), size), center=slot.center)
            sheet.controls.append(Control(f"table die {index}", slot, partial(self.erase, index)))
            return
        edge = theme.gold if index == len(self.entered) else theme.edge
        sheet.frame.plate(slot, size // 6, theme.panel, edge, look.px(5))
        sheet.frame.put(text.line("?", max(look.px(SMALL), size // 2), theme.soft), center=slot.center)

    def _tap(self, entry: EnteredDie) -> None:
        self.add(entry)
        if self.full:
            self._gate.close()  # Confirm appears under the finger
