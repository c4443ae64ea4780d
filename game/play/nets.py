"""What each person stakes, wins and loses in a game that is played for something."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from game import chance
from game.people.person import Person
from game.people.seat import Seat

from .bets import Amount
from .match import Match
from .setup import Setup


def game_nets(match: Match, worth: Amount) -> dict[str, Decimal]:
    """By id, of a finished game. With the cause's share they add up to zero, since the winner has taken the pot."""
    bet = match.setup.bet
    nets = _added_up((person_id, -stake) for person_id, stake, _has_left in game_stakes(match, worth))
    counts = match.setup.traits.counts(match.state)
    held = {entrant: worth.times(counts[seat]) for seat, entrant in enumerate(match.entrants_at(len(match.moves)))}
    for seat in match.state.winners:
        entrant = match.entrants_at(len(match.moves))[seat]
        held[entrant], given = bet.split(held[entrant])
        if bet.cause:
            nets[bet.cause.id] += given.value
    for entrant, team in enumerate(match.entrants):
        for member, share in _shares(held.get(entrant, worth.times(0)), team, _lot(match), entrant):
            nets[bet.taker_for(member).id] += share
    return dict(nets)


def game_stakes(match: Match, worth: Amount) -> Iterator[tuple[str, Decimal, bool]]:
    """So far: who pays, how much, and whether they have gone home."""
    seated = match.entrants_at(len(match.moves))
    for entrant, (seat, chips) in enumerate(zip(match.entrants, _chips_bought(match), strict=True)):
        for member, stake in _shares(worth.times(chips), seat, _lot(match), entrant):
            yield match.setup.bet.payer_for(member).id, stake, entrant not in seated or member.id in seat.gone


def opening_stakes(setup: Setup, worth: Amount, lot: int) -> dict[str, Decimal]:
    """By id, for a game that has not begun."""
    return _added_up(
        (setup.bet.payer_for(member).id, stake)
        for entrant, seat in enumerate(setup.players)
        for member, stake in _shares(worth.times(seat.chips), seat, lot, entrant)
    )


def _added_up(amounts: Iterator[tuple[str, Decimal]]) -> defaultdict[str, Decimal]:
    sums: defaultdict[str, Decimal] = defaultdict(Decimal)
    for person_id, amount in amounts:
        sums[person_id] += amount
    return sums


def _lot(match: Match) -> int:
    return match.seed if match.setup.lot is None else match.setup.lot


def _chips_bought(match: Match) -> list[int]:
    """By each of `Match.entrants`: those that they sat down with, and every refill while they sat."""
    bought = [player.chips for player in match.entrants]
    for index, (before, after) in enumerate(pairwise(match.states), 1):
        refill = match.setup.traits.refill(before, after)
        if refill:
            for entrant, chips in zip(match.entrants_at(index), refill, strict=True):
                bought[entrant] += chips
    return bought


def _shares(amount: Amount, seat: Seat, lot: int, entrant: int) -> Iterator[tuple[Person, Decimal]]:
    """Odd cents fall by lot, the same way for paying and for winning, so that they cancel out."""
    draw = chance.stream(lot, "odd cents", entrant)
    each, odd = divmod(int(amount.value / amount.step), len(seat.members))
    for place, member in enumerate(sorted(seat.members, key=lambda _member: draw.random())):
        yield member, (each + (place < odd)) * amount.step
