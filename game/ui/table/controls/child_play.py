"""What a press chooses under the child lock, where most presses are strays."""

from game.play.feed import Ask
from game.rules import Choose
from game.rules.moves import Move, Verb
from game.ui.input.intents import Do, Intent
from game.words.language import _

from .play_scene import STEPS, PlayScene

_GIVING_UP = (Verb.PASS, Verb.QUIT, Verb.DONE)


def stray_move(ask: Ask) -> str:
    """The highlighted move, unless it would pass, sit out or stop when there is something else to do."""
    assert isinstance(ask.prompt, Choose)
    for move in (ask.suggestion, *ask.prompt.moves):
        if Move.parse(move).verb not in _GIVING_UP:
            return move
    return ask.suggestion


class ChildPlayScene(PlayScene):
    _steered_at: int | None = None
    """The number of the ask at which the arrows were last used under the lock."""

    def _child_chooses(self, ask: Ask, intent: Intent) -> None:
        rhythm = self.gate.rhythm
        control = self._pressed(intent) if intent.do is Do.TAP else None
        steered_to_give_up = self._steered_at == ask.number and ask.suggestion != stray_move(ask)
        if rhythm.drumming:
            self._play_stray(ask)
        elif control:
            control.action()
        elif intent.do in STEPS:
            if rhythm.after_a_pause:
                self._steered_at = ask.number
                self._steer(STEPS[intent.do])
        elif intent.do is not Do.CONFIRM or self._on_run or not steered_to_give_up:
            self._play_stray(ask)
        elif rhythm.after_a_pause:
            self._answer(ask, ask.suggestion)
        else:
            self.notices.add(_("Child lock is on. To choose that, wait a second and press again."), urgent=True)

    def _play_stray(self, ask: Ask) -> None:
        if self._on_run:
            self._answer_with_run(ask, self._run)
        else:
            self._answer(ask, stray_move(ask))

    def _highlight_what_a_press_plays(self) -> None:
        ask = self.director.ask
        if ask and isinstance(ask.prompt, Choose) and self._steered_at != ask.number:
            stray = stray_move(ask)
            if stray != ask.suggestion:
                self.director.steer(stray)
