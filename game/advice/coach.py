"""The expert's move, with the reason for it."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules import LcrState, PileState, RowState, State
from game.rules.cards import leaders

from .expert import expert_move
from .pile_play import runs
from .row_play import chances
from .steady import steady_move


class Why(Enum):
    RICHEST = auto()
    THEIR_LAST_CHIP = auto()
    FAR_AWAY = auto()
    BEST_CHANCE = auto()
    LAST_CARD = auto()
    STARTS_A_RUN = auto()
    FEWER_POINTS = auto()
    KEEP_FOR_LATER = auto()
    CHEAPEST = auto()
    LIKELY_MATCH = auto()
    CATCH_UP = auto()
    WORTH_THE_RISK = auto()
    KEEP_THE_LEAD = auto()
    TOO_RISKY = auto()


@dataclass(frozen=True)
class Hint:
    move: str
    why: Why


def hint(view: State, moves: tuple[str, ...], seed: int) -> Hint:
    move = expert_move(view, moves, seed)
    return Hint(move, _why(view, moves, move))


def _why(view: State, moves: tuple[str, ...], move: str) -> Why:
    verb, _, what = move.partition(" ")
    plain = move == steady_move(view, moves)
    if isinstance(view, LcrState):
        return _why_victim(view, int(what))
    if verb in ("pass", "done"):
        return Why.KEEP_FOR_LATER
    if verb == "take":
        return Why.CHEAPEST if plain else Why.BEST_CHANCE
    if verb == "discard":
        if len(view.hands[view.turn]) == 1:
            return Why.LAST_CARD
        if isinstance(view, PileState):
            longer = (run for run in runs(view.hands[view.turn], view.top, view.unspent, view.free) if run[1:])
            return Why.STARTS_A_RUN if any(run[0] == what for run in longer) else Why.FEWER_POINTS
        return Why.FEWER_POINTS
    assert isinstance(view, RowState)
    ahead = leaders(view.scores) == (view.turn,)
    if verb == "quit":
        return Why.KEEP_THE_LEAD if ahead and not plain else Why.TOO_RISKY
    if chances(view).discard >= 0.7:
        return Why.LIKELY_MATCH
    return Why.CATCH_UP if view.turn not in leaders(view.scores) else Why.WORTH_THE_RISK


def _why_victim(view: LcrState, victim: int) -> Why:
    seats = len(view.chips)
    if view.chips[victim] == 1:
        return Why.THEIR_LAST_CHIP
    if view.chips[victim] == max(chips for seat, chips in enumerate(view.chips) if seat != view.turn):
        return Why.RICHEST
    return Why.BEST_CHANCE if (victim - view.turn) % seats in (1, seats - 1) else Why.FAR_AWAY
