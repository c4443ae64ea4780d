"""What each person won or lost in one game that was played for something."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from game import chance
from game.people.person import Person
from game.people.seat import Seat

from .bets import Amount
from .match import Match


def game_nets(match: Match, worth: Amount) -> dict[str, Decimal]:
    """By id, of a finished game. They add up to zero, since the winner has taken the pot."""
    bet = match.setup.bet
    steps = int(worth.value / worth.step)
    bought = _chips_bought(match)
    held = dict(zip(match.entrants_at(len(match.moves)), match.setup.traits.counts(match.state), strict=True))
    counts: Counter[str] = Counter()
    for entrant, seat in enumerate(match.entrants):
        members = _by_lot(seat, match.seed, entrant)
        stakes = _shares(bought[entrant] * steps, len(members))
        winnings = _shares(held.get(entrant, 0) * steps, len(members))
        for member, stake, won in zip(members, stakes, winnings, strict=True):
            counts[bet.payer_for(member).id] -= stake
            counts[bet.taker_for(member).id] += won
    return {person_id: count * worth.step for person_id, count in counts.items()}


def _chips_bought(match: Match) -> list[int]:
    """By each of `Match.entrants`: those that they sat down with, and every refill while they sat."""
    bought = [player.chips for player in match.entrants]
    for index, (before, after) in enumerate(pairwise(match.states), 1):
        refill = match.setup.traits.refill(before, after)
        if refill:
            for entrant, chips in zip(match.entrants_at(index), refill, strict=True):
                bought[entrant] += chips
    return bought


def _by_lot(seat: Seat, seed: int, entrant: int) -> list[Person]:
    """A team in the order in which odd cents fall. It is the same for paying and for winning, so they cancel out."""
    lot = chance.stream(seed, "odd cents", entrant)
    return sorted(seat.members, key=lambda _member: lot.random())


def _shares(count: int, people: int) -> Iterator[int]:
    each, odd = divmod(count, people)
    for place in range(people):
        yield each + 1 if place < odd else each
