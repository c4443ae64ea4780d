"""How computers play Left Center Right, where the only choice is whom a wild takes from."""

import math
from collections.abc import Iterator
from random import Random

from game.rules import RULE_SETS, LcrState
from game.rules.lcr import TAKE_MOVES
from game.rules.moves import Move
from game.rules.views import View

from ..hints import Why
from ..results import WinCounts
from ..strategy import Strategy

GLIMPSE = 3000
"""Games for a first forecast, which also tells how many more are needed."""
SURE = 3.8 / 0.01
"""Standard errors to the point: a seat is out by more than a point about once in 7,000 times."""

WILD_EFFORT = 2_400_000
"""Chips times seats times games: roughly what one choice of a wild may cost."""
WILD_RIVALS = 4
_MOST_FUTURES = 20_000
_FEWEST_FUTURES = 1500
"""Fewer can't tell skill from luck."""
_MOST_CHIPS_WITH_POT = 30
"""With more, games in which wilds win the pot back last too long to try."""
_FUTURES_PER_STRAGGLER = 50

_LARGEST_BATCH = 200_000
_SMALLEST_BATCH = 10_000
_CHIPS_PER_BATCH = 12_000_000
"""Long games go in smaller batches, to keep the progress bar moving."""
_SEED_BITS = 64


class LcrStrategy(Strategy[LcrState]):
    def steady_move(self, view: View[LcrState], moves: tuple[str, ...]) -> str:
        """Takes from the richest, and of equals from the one who rolls soonest."""
        state = view.state
        rivals = [(state.turn + step) % state.seats for step in range(1, state.seats)]
        return TAKE_MOVES[max(rivals, key=lambda seat: state.chips[seat])]

    def search(self, view: View[LcrState], moves: tuple[str, ...], seed: int) -> str:
        from .lcr_batch import play_out  # numpy is slow to load, and the first table shouldn't wait for it

        state = view.state
        steady = self.steady_move(view, moves)
        plans = _plans(state, steady)
        games = _affordable_futures(state, len(plans))
        if games < _FEWEST_FUTURES:
            return steady
        wins = {}
        for move in plans:
            after, _ = RULE_SETS[view.game].apply(state, move)
            if state.turn in after.winners:
                return move
            results = play_out(after, games, seed, stragglers=games // _FUTURES_PER_STRAGGLER)
            wins[move] = results.wins[state.turn]
        wins[steady] += math.sqrt(wins[steady])  # a lead smaller than the noise is no reason to stray
        return max(plans, key=lambda move: wins[move])

    def why(self, view: View[LcrState], moves: tuple[str, ...], move: str) -> Why:
        state = view.state
        victim = Move.parse(move).seat
        after, _ = RULE_SETS[view.game].apply(state, move)
        if state.turn in after.winners:
            return Why.WINS_NOW
        if state.chips[victim] == 1:
            return Why.THEIR_LAST_CHIP
        if state.chips[victim] == max(state.chips[seat] for seat in _victims(state)):
            return Why.RICHEST
        if _is_neighbour(state, victim):
            return Why.BEST_CHANCE
        return Why.FAR_AWAY

    def glimpse(self, view: View[LcrState], rng: Random, results: WinCounts) -> Iterator[None]:
        return _sample(view.state, GLIMPSE, rng, results)

    def refine(self, view: View[LcrState], rng: Random, results: WinCounts) -> Iterator[None]:
        shares = [won / results.games for won in results.wins]
        variance = max(share * (1 - share) for share in shares)
        needed = round(variance * SURE**2)
        return _sample(view.state, max(GLIMPSE, needed - results.games), rng, results)

    def steady_games(self, view: View[LcrState], games: int, rng: Random, results: WinCounts) -> Iterator[None]:
        from .lcr_batch import play_out  # numpy is slow to load

        size = _CHIPS_PER_BATCH // sum(view.state.chips)
        size = max(_SMALLEST_BATCH, min(_LARGEST_BATCH, size))
        for done in range(0, games, size):
            results.merge(play_out(view.state, min(size, games - done), rng.getrandbits(_SEED_BITS)))
            yield

    def has_choices(self, view: View[LcrState]) -> bool:
        return view.state.wild != "off"

    def may_never_end(self, view: View[LcrState]) -> bool:
        return view.state.chips_can_grow


def _sample(state: LcrState, games: int, rng: Random, results: WinCounts) -> Iterator[None]:
    from .lcr_batch import sample  # numpy is slow to load

    yield from sample(state, games, rng.getrandbits(_SEED_BITS), results)


def _victims(state: LcrState) -> list[int]:
    return [seat for seat in state.holders if seat != state.turn]


def _is_neighbour(state: LcrState, seat: int) -> bool:
    return (seat - state.turn) % state.seats in (1, state.seats - 1)


def _plans(state: LcrState, steady: str) -> list[str]:
    """The moves worth trying, the steady one first."""
    # A neighbour's chips may come our way by themselves, so look across the table first.
    victims = sorted(_victims(state), key=lambda seat: (_is_neighbour(state, seat), state.chips[seat]))
    others = [TAKE_MOVES[seat] for seat in victims if TAKE_MOVES[seat] != steady]
    return [steady, *others][:WILD_RIVALS]


def _affordable_futures(state: LcrState, plans: int) -> int:
    """How many futures each plan can have. A game lasts about as long as it has chips to lose."""
    chips = sum(state.chips)
    effort = WILD_EFFORT
    if state.ending == "dot":
        chips += sum(state.stakes)
    if state.wild == "pot":
        chips += state.pot
        effort //= 2  # chips that come back from the pot must be lost again
        if chips > _MOST_CHIPS_WITH_POT:
            return 0
    return min(effort // (chips * state.seats * plans), _MOST_FUTURES)
