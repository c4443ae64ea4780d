"""What each person won or lost in one game that was played for something."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from game import chance

from .bets import Amount
from .match import Match
from .players import Player


@dataclass(frozen=True)
class Net:
    person: Player
    count: int
    """In the unit that the game was played for. A loss is below zero."""


def game_nets(match: Match, worth: Amount) -> tuple[Net, ...]:
    """Of a finished game. They add up to zero, since the winner has taken the pot."""
    bet = match.setup.bet
    bought = _chips_bought(match)
    held = dict(zip(match.entrants_at(len(match.moves)), match.setup.traits.counts(match.state), strict=True))
    counts: Counter[str] = Counter()
    people = {bet.host.who: bet.host}
    for entrant, seat in enumerate(match.entrants):
        members = _by_lot(seat, match.seed, entrant)
        stakes = _shares(bought[entrant] * worth.count, len(members))
        winnings = _shares(held.get(entrant, 0) * worth.count, len(members))
        for member, stake, won in zip(members, stakes, winnings, strict=True):
            people[member.who] = member
            counts[bet.payer_for(member).who] -= stake
            counts[bet.taker_for(member).who] += won
    return tuple(Net(people[who], count) for who, count in counts.items())


def _chips_bought(match: Match) -> list[int]:
    """By each of `Match.entrants`: those that they sat down with, and every refill while they sat."""
    bought = [player.chips for player in match.entrants]
    for index, (before, after) in enumerate(pairwise(match.states), 1):
        refill = match.setup.traits.refill(before, after)
        if refill:
            for entrant, chips in zip(match.entrants_at(index), refill, strict=True):
                bought[entrant] += chips
    return bought


def _by_lot(seat: Player, seed: int, entrant: int) -> list[Player]:
    """A team in the order in which odd cents fall. It is the same for paying and for winning, so they cancel out."""
    lot = chance.stream(seed, "odd cents", entrant)
    return sorted(seat.members, key=lambda _member: lot.random())


def _shares(count: int, people: int) -> Iterator[int]:
    each, odd = divmod(count, people)
    for place in range(people):
        yield each + 1 if place < odd else each
