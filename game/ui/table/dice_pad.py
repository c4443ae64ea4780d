"""Entering the faces of real dice."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules import LcrState, Roll
from game.rules.core import arrange, dice_move
from game.ui.art import shapes, text
from game.ui.art.pictures import die, die_mark
from game.ui.input.intents import Do, Intent
from game.ui.widgets.boxes import Control, Sheet
from game.words.terms import spelled

from .board import Board
from .host import Host
from .prompts import Spec, button_row


class DicePad:
    def __init__(self, host: Host, prompt: Roll, play: Callable[[str], None]) -> None:
        self._host, self._play, self.prompt = host, play, prompt
        self._lcr = isinstance(host.match.state, LcrState)
        self.entered: list[tuple[str, int | None]] = []
        """Each face, and for an ordinary die which side it was."""
        self.focus = ""

    @property
    def full(self) -> bool:
        return len(self.entered) == len(self.prompt.dice)

    @property
    def _order(self) -> tuple[str, ...] | None:
        return arrange([face for face, _ in self.entered], self.prompt.dice)

    @property
    def caption(self) -> str:
        if self.full:
            return "Is that right?" if self._order else "These dice can’t show that; check them again"
        count = len(self.prompt.dice)
        return "Throw one die and enter it" if count == 1 else f"Throw {spelled(count)} dice and enter what they show"

    def _keys(self) -> list[tuple[str, int | None]]:
        sides = self.prompt.dice[0]
        if self._lcr and self._host.app.settings.pips:
            return [(face, side) for side, face in enumerate(sides)]
        faces = {face for each in self.prompt.dice for face in each}
        return [(face, None) for face in ("LCR.W" if self._lcr else "123456L") if face in faces]

    def _mark(self, face: str, side: int | None) -> str:
        pips = self._lcr and self._host.app.settings.pips
        side = self.prompt.dice[0].index(face) if pips and side is None else side
        return f"p{side + 1}" if pips and side is not None else die_mark(self._host.match.setup.game, face)

    def add(self, face: str, side: int | None = None) -> None:
        if not self.full:
            self.entered.append((face, side))
            self._host.app.sounds.play("tick")
        if self.full:
            self.focus = "confirm"

    def erase(self, index: int = -1) -> None:
        if self.entered:
            del self.entered[index]
        self.focus = "" if self.focus == "confirm" else self.focus

    def confirm(self) -> None:
        if order := self._order:
            sides = tuple(-1 if side is None else side for _, side in self.entered)
            self._host.pips[len(self._host.match.moves)] = sides
            self._play(dice_move(order))

    def key(self, intent: Intent) -> bool:
        """True if the key was one for the dice."""
        letter = "." if intent.text in ("d", "0", ",") else intent.text.upper()
        if intent.do is Do.ERASE:
            self.erase()
        elif intent.do is not Do.KEY:
            return False
        elif self._lcr and letter in list("123456"):
            self.add(self.prompt.dice[0][int(letter) - 1], int(letter) - 1)
        elif any(letter in sides for sides in self.prompt.dice):
            self.add(letter)
        elif letter == "L":
            self.add("6")  # in the pile game the llama shares the six's face
        else:
            return False
        return True

    def draw(self, sheet: Sheet, board: Board) -> None:
        look, size, count = board.look, board.die_size, len(self.prompt.dice)
        for index in range(count):
            slot = Rect(0, 0, size * 0.9, size).move_to(center=board.die_spot(index, count))
            if index < len(self.entered):
                sheet.frame.put(die(self._mark(*self.entered[index]), size), center=slot.center)
                sheet.controls.append(Control(f"table die {index}", slot, partial(self.erase, index)))
                continue
            edge = board.theme.gold if index == len(self.entered) else board.theme.edge
            sheet.frame.put(shapes.plate(slot.size, size // 6, board.theme.panel, edge, look.px(5)), center=slot.center)
            sheet.frame.put(text.line("?", max(look.px(30), size // 2), board.theme.soft), center=slot.center)
        erase: Spec = ("erase", "Erase" * self.full, "backspace", self.erase)
        if self.full:
            button_row(sheet, board.buttons, [erase, ("confirm", "Confirm", "check", self.confirm)], self.focus)
            return
        marks = {self._mark(*key): key for key in self._keys()}
        faces: list[Spec] = [
            (f"face {mark}", "", partial(die, mark), partial(self._tap, *key)) for mark, key in marks.items()
        ]
        button_row(sheet, board.buttons, [*faces, erase], self.focus, 150)

    def _tap(self, face: str, side: int | None) -> None:
        self.add(face, side)
        if self.full:
            self._host.app.gate.close()  # Confirm appears under the finger
