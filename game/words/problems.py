"""Why a table can't be played. The rules' own messages are for programmers, and are never translated."""

from game.language import _
from game.play.setup import Setup
from game.rules import RULE_SETS

from .games.registry import TEXTS


def setup_problem(setup: Setup) -> str:
    """With a capital and no full stop; empty if the table can be played."""
    cause = setup_cause(setup)
    return cause[:1].upper() + cause[1:]


def setup_cause(setup: Setup) -> str:
    """The same, as it reads after a colon."""
    error = setup.problem()
    if error is None:
        return ""
    return seats_cause(setup.game, len(setup.players)) or TEXTS[setup.game].problem(setup, error)


def seats_cause(game: str, count: int) -> str:
    """Empty if the game is for this many players."""
    seats = RULE_SETS[game].seats
    if count in seats:
        return ""
    words = _("{game} needs {fewest} to {most} players, not {count}")
    return words.format(game=_(TEXTS[game].title), fewest=seats[0], most=seats[-1], count=count)
