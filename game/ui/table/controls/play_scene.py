"""A table at which people make the moves, in a game or in a practice: it turns presses into answers."""

from functools import partial
from typing import Any

from game.play.director import THROW, Director
from game.play.feed import Ask
from game.rules import Choose, Roll
from game.rules.moves import Move, Verb
from game.ui.input.intents import Do, Intent
from game.ui.table.buttons import RUN, Answers, Spec, button_row
from game.ui.table.playback.picture import Picture
from game.ui.table.prompts import roll_target
from game.ui.table.stage_scene import StageScene
from game.ui.widgets.boxes import Control, Sheet
from game.words.language import _

STEPS = {Do.LEFT: -1, Do.UP: -1, Do.PREVIOUS: -1, Do.RIGHT: 1, Do.DOWN: 1, Do.NEXT: 1, Do.CYCLE: 1}
_PLAY = "play for them"
_SHOW = "show cards"
_WIDEST = 420


class PlayScene(StageScene):
    director: Director
    _steered_to: tuple[int, str] | None = None
    """The number of an ask, and where its highlight has been moved to."""
    _stand_in = _PLAY
    """The focused one of the buttons that stand in for a hand on a phone."""

    @property
    def _private(self) -> bool:
        return self.director.session.choice_is_private

    @property
    def controls(self) -> list[Control]:
        return self._prompt(self.stage.picture()).controls

    def _prompt(self, now: Picture[Any]) -> Sheet:
        """What there is to press."""
        sheet = Sheet(self.look)
        board = self.stage.board
        ask = now.ask
        if ask and isinstance(ask.prompt, Choose):
            board.draw_choice(sheet, now, ask, self._answers(ask))
        elif ask:
            roll_target(sheet.frame, board, ask.seat, board.roll_box, ask.countdown, up=now.up)
        elif self.stage.presenter.ask and self._private:
            button_row(sheet, board.layout.buttons, self._stand_ins(self.stage.presenter.ask), self._stand_in, _WIDEST)
        return sheet

    def _stand_ins(self, ask: Ask) -> list[Spec]:
        """For cards that are on a phone: the same two buttons whatever they are, so that they tell nothing."""
        # Translators: a button: move for the one player whose cards are on a phone.
        play = Spec(_PLAY, _("Play for them"), None, partial(self._answer, ask, ask.suggestion))
        return [play, Spec(_SHOW, _("Show cards"), None, self._uncover)]

    def _uncover(self) -> None:
        self.gate.close()
        self._stand_in = _PLAY
        self.director.session.uncover()
        self.stage.adopt()

    def _pressed(self, intent: Intent) -> Control | None:
        if intent.do is Do.TAP:
            return next((control for control in reversed(self.controls) if control.rect.collidepoint(intent.at)), None)
        if self._private:
            return self._control(self._stand_in)
        return self._control(RUN) if self._on_run else None

    def _control(self, key: str) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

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
        if letter and ask and isinstance(ask.prompt, Choose) and not self._private:
            for move in ask.prompt.moves:
                if self.stage.view.key_for(Move.parse(move)) == letter:
                    self._answer(ask, move)

    def _steer(self, step: int) -> None:
        ask = self.stage.presenter.ask
        if ask and self._private:
            self._stand_in = _SHOW if self._stand_in == _PLAY else _PLAY
        elif ask and isinstance(ask.prompt, Choose):
            self._steer_choice(ask, ask.prompt.moves, step)

    def _stops(self, moves: tuple[str, ...]) -> list[str]:
        """Where the highlight can be, in order."""
        stops = list(moves)
        if self._run:
            stops.insert(sum(1 for move in moves if Move.parse(move).card), RUN)
        return stops

    @property
    def _choices(self) -> int:
        """How many things the highlight can be on just now."""
        ask = self.stage.presenter.ask
        if ask and self._private:
            return len(self.controls)
        if ask and isinstance(ask.prompt, Choose):
            return len(self._stops(ask.prompt.moves))
        return 0

    def _steer_choice(self, ask: Ask, moves: tuple[str, ...], step: int) -> None:
        stops = self._stops(moves)
        here = RUN if self._on_run else ask.suggestion
        there = stops[(stops.index(here) + step) % len(stops)]
        self._steered_to = (ask.number, there)
        self.director.steer(ask.suggestion if there == RUN else there)

    @property
    def _on_run(self) -> bool:
        """The highlight starts on a run that begins with the suggested move, unless the coach is to name a move."""
        ask = self.stage.presenter.ask
        run = self._run
        if not (ask and run):
            return False
        if self._steered_to and self._steered_to[0] == ask.number:
            return self._steered_to[1] == RUN
        return ask.suggestion in run and not self.settings.coach

    @property
    def _run(self) -> tuple[str, ...]:
        """The moves that one press may make together."""
        return self.stage.board.run(self.stage.presenter.picture())

    def _answer_with_run(self, ask: Ask, moves: tuple[str, ...]) -> None:
        if self.gate.accept():
            self.notices.hurry()
            self.director.submit_run(ask.seat, ask.number, moves)

    def _answers(self, ask: Ask) -> Answers:
        play_run = partial(self._answer_with_run, ask) if self._run else None
        say = self.stage.presenter.narrator.note
        steering = self.clicker.in_use or (self._steered_to is not None and self._steered_to[0] == ask.number)
        return Answers(partial(self._answer, ask), self.director.steer, play_run, self._on_run, say, steering)

    def _answer(self, ask: Ask, move: str) -> None:
        """The laptop may act for whoever is asked."""
        if self.gate.accept():
            self.notices.hurry()
            self._submit(ask, move)

    def _submit(self, ask: Ask, move: str) -> None:
        self.director.submit(ask.seat, ask.number, move)
