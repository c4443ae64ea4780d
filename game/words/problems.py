"""Why a table can't be played. The rules' own messages are for programmers, and are never translated."""

from game.language import _
from game.play.setup import Setup
from game.rules import RULE_SETS
from game.rules.core import WrongSeats

from .games.registry import TEXTS


def setup_problem(setup: Setup) -> str:
    """With no full stop; empty if the table can be played."""
    error = setup.problem()
    if error is None:
        return ""
    text = TEXTS[setup.game]
    if isinstance(error, WrongSeats):
        seats = RULE_SETS[setup.game].seats
        words = _("{game} needs {fewest} to {most} players, not {count}")
        return words.format(game=_(text.title), fewest=seats[0], most=seats[-1], count=len(setup.players))
    return text.problem(setup, error)
