"""The order of the show after a game."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.people.seat import Seat
from game.play.bets import Amount
from game.play.match import Match
from game.words.pot import winnings

from .awards import Honour
from .prizes import Handout


class Crowning(NamedTuple):
    champions: Seat


class Winnings(NamedTuple):
    winner: Seat
    kept: Amount


class Raised(NamedTuple):
    cause: str
    total: Amount


class Together(NamedTuple):
    """The last screen."""


Moment = Honour | Winnings | Handout | Crowning | Raised | Together


def award_moments(honours: Sequence[Honour]) -> list[Moment]:
    """They build up to the most interesting."""
    return list(reversed(honours))


def money_moments(match: Match) -> list[Moment]:
    """The pot is a prize too, unless a computer or the cause has it all."""
    won = winnings(match.setup, match.state)
    winner = match.setup.players[match.state.winners[0]]
    return [Winnings(winner, won[0])] if won and won[0].value and winner.is_guest else []


def title_moments(champions: Seat | None, handouts: Sequence[Handout]) -> list[Moment]:
    """Prizes count up to the champion's. Those that are all alike lie on a table, so the best get first pick."""
    crowning: list[Moment] = [Crowning(champions)] if champions else []
    if len({handout.prize for handout in handouts}) <= 1:
        return [*crowning, *handouts]
    # Those who are level keep their order, since each draw is among those whom the last one left.
    places = [list(level) for _place, level in groupby(handouts, key=lambda handout: handout.place)]
    first = places.pop(0) if handouts[0].place == 1 else []
    return [*(handout for level in reversed(places) for handout in level), *crowning, *first]
