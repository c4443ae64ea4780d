"""A table at which people make the moves, in a game or in a practice: it turns presses into answers."""

from functools import partial
from typing import Any

from game.play.director import THROW, Director
from game.play.feed import Ask
from game.rules import Choose, Roll
from game.rules.moves import Move, Verb
from game.ui.input.intents import Do, Intent
from game.ui.widgets.boxes import Control, Sheet

from .buttons import Answers
from .picture import Picture
from .prompts import roll_target
from .stage_scene import StageScene

STEPS = {Do.LEFT: -1, Do.UP: -1, Do.PREVIOUS: -1, Do.RIGHT: 1, Do.DOWN: 1, Do.NEXT: 1}


class PlayScene(StageScene):
    director: Director

    @property
    def controls(self) -> list[Control]:
        return self._prompt(self.stage.picture()).controls

    def _prompt(self, now: Picture[Any]) -> Sheet:
        """What there is to press."""
        sheet = Sheet(self.look)
        board = self.stage.board
        ask = now.ask
        if ask and isinstance(ask.prompt, Choose):
            board.draw_choice(sheet, now, ask, Answers(partial(self._answer, ask), self.director.steer))
        elif ask:
            roll_target(sheet.frame, board, ask.seat, board.roll_box, ask.countdown)
        return sheet

    def _pressed(self, intent: Intent) -> Control | None:
        for control in reversed(self.controls):
            if intent.do is Do.TAP and control.rect.collidepoint(intent.at):
                return control
        return None

    def _respond(self, ask: Ask, intent: Intent, anywhere: bool) -> None:
        """With `anywhere`, a tap that hits nothing plays the highlighted move."""
        control = self._pressed(intent)
        if control:
            control.action()
        elif isinstance(ask.prompt, Roll):
            self._throw(ask)
        elif anywhere or intent.do is not Do.TAP:
            self._answer(ask, ask.suggestion)
        elif Verb.ROLL in ask.prompt.moves:
            # A tap that misses a card mustn't play another one, but it may roll.
            self._answer(ask, Verb.ROLL)

    def _throw(self, ask: Ask) -> None:
        self._answer(ask, THROW)

    def _play_letter(self, letter: str) -> None:
        ask = self.stage.presenter.ask
        if letter and ask and isinstance(ask.prompt, Choose):
            for move in ask.prompt.moves:
                if self.stage.view.key_for(Move.parse(move)) == letter:
                    self._answer(ask, move)

    def _steer(self, step: int) -> None:
        ask = self.stage.presenter.ask
        if ask and isinstance(ask.prompt, Choose):
            moves = ask.prompt.moves
            self.director.steer(moves[(moves.index(ask.suggestion) + step) % len(moves)])

    def _answer(self, ask: Ask, move: str) -> None:
        """The laptop may act for whoever is asked."""
        if self.gate.accept():
            self.notices.hurry()
            self._submit(ask, move)

    def _submit(self, ask: Ask, move: str) -> None:
        self.director.submit(ask.seat, ask.number, move)
