"""Why a table can't be played. The rules' own messages are for programmers, and are never translated."""

from collections.abc import Sequence

from game.language import _
from game.play.players import Player, everyone
from game.play.setup import Setup
from game.play.teaming import fitted, most_people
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
    cause = crowd_cause(setup.game, setup.players) or seats_cause(setup.game, len(setup.players))
    return cause or TEXTS[setup.game].problem(setup, error)


def crowd_cause(game: str, players: Sequence[Player]) -> str:
    """Why not even teams can seat everyone; empty if they can, or if all are computers."""
    seats = RULE_SETS[game].seats
    people = everyone(players)
    if not any(person.is_guest for person in people) or fitted(players, seats) is not None:
        return ""
    if len(people) > most_people(seats):
        words = _("{game} is for {most} players at most, in {seats} teams of four, not {count}")
    else:
        words = _("{game} has {seats} seats, too few for these teams while each computer has one of its own")
    return words.format(game=_(TEXTS[game].title), most=most_people(seats), seats=seats[-1], count=len(people))


def seats_cause(game: str, count: int) -> str:
    """Empty if the game is for this many players."""
    seats = RULE_SETS[game].seats
    if count in seats:
        return ""
    words = _("{game} needs {fewest} to {most} players, not {count}")
    return words.format(game=_(TEXTS[game].title), fewest=seats[0], most=seats[-1], count=count)
