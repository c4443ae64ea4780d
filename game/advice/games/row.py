"""How computers play Lama Dice with the llama row."""

from random import Random

from game.chance import Chance, shuffled
from game.rules import RowState
from game.rules.cards import CARDS, deal, leaders
from game.rules.lama_row import DECK, LIMIT, QUIT_MOVE, ROLL_MOVE, LamaRow, points
from game.rules.moves import Move, Verb
from game.rules.views import View

from ..hints import Why
from .lama import LamaStrategy, Plan
from .lama_futures import Futures, Sheet, finish_turn
from .row_chances import chances
from .row_play import finish_round, worth_rolling

_RULES = LamaRow()
# The easy player rolls for the fun of it, but turns timid with a cheap hand or when left alone.
_CHEAP_HAND = 3
_QUITS_WHEN_TIMID = 0.6
_QUITS_OTHERWISE = 0.12
_LIKELY = 0.7
"""The chance of a discard that the coach calls likely."""


class RowStrategy(LamaStrategy[RowState]):
    most_futures = 1500

    def easy_move(self, view: View[RowState], moves: tuple[str, ...], rng: Random) -> str:
        if ROLL_MOVE not in moves:
            return super().easy_move(view, moves, rng)
        state = view.state
        timid = points(state.hands[state.turn]) <= _CHEAP_HAND or state.alone
        quits = _QUITS_WHEN_TIMID if timid else _QUITS_OTHERWISE
        return QUIT_MOVE if rng.random() < quits else ROLL_MOVE

    def steady_move(self, view: View[RowState], moves: tuple[str, ...]) -> str:
        return _steady_move(view.state, moves)

    def futures(self, view: View[RowState], plan: Plan = ()) -> Futures:
        return RowFutures(view.state, plan)

    def plans(self, view: View[RowState], moves: tuple[str, ...]) -> list[Plan]:
        # After any first discard, steady play sheds the same cards; only stopping early differs.
        steady = self.steady_move(view, moves)
        return [[move] for move in moves if move == steady or not _is_discard(move)]

    def why(self, view: View[RowState], moves: tuple[str, ...], move: str) -> Why:
        state = view.state
        is_steady = move == self.steady_move(view, moves)
        leading = leaders(state.scores)
        match Move.parse(move).verb:
            case Verb.DONE:
                return Why.KEEP_FOR_LATER
            case Verb.TAKE:
                return Why.CHEAPEST if is_steady else Why.BEST_CHANCE
            case Verb.DISCARD:
                return Why.LAST_CARD if len(state.hands[state.turn]) == 1 else Why.FEWER_POINTS
            case Verb.QUIT:
                leads_alone = leading == (state.turn,)
                return Why.KEEP_THE_LEAD if leads_alone and not is_steady else Why.TOO_RISKY
        if chances(view).discard >= _LIKELY:
            return Why.LIKELY_MATCH
        return Why.WORTH_THE_RISK if state.turn in leading else Why.CATCH_UP


def _is_discard(move: str) -> bool:
    return Move.parse(move).verb == Verb.DISCARD


def _steady_move(state: RowState, moves: tuple[str, ...]) -> str:
    if ROLL_MOVE in moves:
        return ROLL_MOVE if worth_rolling(state.hands[state.turn], state.row, state.alone) else QUIT_MOVE
    # The rules list the cheapest card first: shed the dearest, or else take the cheapest.
    for move in reversed(moves):
        if _is_discard(move):
            return move
    return moves[0]


class RowFutures(Futures):
    limit = LIMIT

    def __init__(self, state: RowState, plan: Plan) -> None:
        # No card is hidden, so the plan leads to the same position in every future.
        self._state = finish_turn(_RULES, state, plan, _steady_move)

    def this_round(self, chance: Chance) -> Sheet:
        state = self._state
        sheet = Sheet(list(state.scores), state.turn)
        if state.playing:
            finish_round(sheet, list(state.hands), state.turn, state.row, set(state.quit), chance, state.rolling)
        return sheet

    def next_round(self, sheet: Sheet, chance: Chance) -> None:
        hands, _ = deal(shuffled(DECK, chance), len(sheet.scores))
        finish_round(sheet, list(hands), sheet.starter, row=CARDS, has_quit=set(), chance=chance)
