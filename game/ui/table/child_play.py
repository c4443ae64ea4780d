"""What a press chooses under the child lock, where most presses are strays."""

from game.play.feed import Ask
from game.rules import Choose
from game.rules.moves import Move, Verb

_GIVING_UP = (Verb.PASS, Verb.QUIT, Verb.DONE)


def stray_move(ask: Ask) -> str:
    """The highlighted move, unless it would pass, sit out or stop when there is something else to do."""
    assert isinstance(ask.prompt, Choose)
    for move in (ask.suggestion, *ask.prompt.moves):
        if Move.parse(move).verb not in _GIVING_UP:
            return move
    return ask.suggestion
