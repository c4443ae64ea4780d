"""What a press chooses under the child lock, where most presses are strays."""

from game.play.feed import Ask
from game.rules import Choose
from game.rules.moves import Move, Verb
from game.ui.widgets.boxes import Control

from .buttons import RUN

_GIVING_UP = (Verb.PASS, Verb.QUIT, Verb.DONE)


def stray_move(ask: Ask) -> str:
    """The highlighted move, unless it would pass, sit out or stop when there is something else to do."""
    assert isinstance(ask.prompt, Choose)
    for move in (ask.suggestion, *ask.prompt.moves):
        if Move.parse(move).verb not in _GIVING_UP:
            return move
    return ask.suggestion


def makes_a_move(control: Control, ask: Ask) -> bool:
    """A tap on anything else, such as a card that can't be played, is a stray: it must not leave a child stuck."""
    assert isinstance(ask.prompt, Choose)
    return control.key == RUN or control.key.removeprefix("table ") in ask.prompt.moves
