"""Who plays a series' final."""

from collections.abc import Sequence

from game import chance
from game.people.seat import Seat, usual_stake
from game.play.setup import Setup
from game.rules import RULE_SETS

from .series import Standing, rank_of

MOST_FINALISTS = 6


def with_finalists(setup: Setup, lines: Sequence[Standing], seed: int) -> Setup:
    """The best of its seats, as they sit, with even chips. A team goes by its best member. Equals draw lots."""
    ranks = {line.person.id: rank_of(line) for line in lines}

    def rank(seat: Seat) -> tuple[object, ...]:
        earned = [ranks[member.id] for member in seat.members if member.id in ranks]
        return not earned, min(earned, default=()), chance.stream(seed, f"final {seat.lead.id}").random()

    placed = sum(any(member.id in ranks for member in seat.members) for seat in setup.players)
    # Someone who has yet to play only makes up the numbers.
    count = min(MOST_FINALISTS, max(placed, RULE_SETS[setup.game].seats[0]))
    best = sorted(setup.players, key=rank)[:count]
    return setup.seating([seat.with_chips(usual_stake(setup.players)) for seat in setup.players if seat in best])
