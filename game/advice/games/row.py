"""How computers play Lama Dice with the llama row."""

from dataclasses import replace
from random import Random

from game.chance import Chance, shuffled
from game.rules import RowState
from game.rules.cards import CARDS, deal, leaders
from game.rules.lama_row import DECK, QUIT_MOVE, ROLL_MOVE, LamaRow, points
from game.rules.moves import Move, Verb
from game.rules.views import View

from ..hints import Why
from .lama import LamaStrategy, Plan
from .lama_futures import Futures, RunningTotals, finish_turn
from .row_chances import chances
from .row_play import finish_round, roll_gain, worth_rolling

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
        after, _ = _RULES.apply(state, move)
        if state.turn in after.winners:
            return Why.WINS_NOW
        if not after.hands[state.turn]:
            return Why.LAST_CARD
        if len(moves) == 1:
            return Why.ONLY_MOVE
        match Move.parse(move).verb:
            case Verb.ROLL:
                return _why_roll(view)
            case Verb.QUIT:
                return _why_sit_out(state)
            case Verb.DONE:
                return _why_stop(view)
            case Verb.TAKE:
                return Why.CHEAPEST if move == _steady_move(state, moves) else Why.BEST_CHANCE
        if points(after.hands[state.turn]) < points(state.hands[state.turn]):
            return Why.FEWER_POINTS
        return Why.STARTS_A_RUN if self.will_advise_another(view, move) else Why.FEWER_CARDS


def _why_roll(view: View[RowState]) -> Why:
    state = view.state
    sat_out, _ = _RULES.apply(state, QUIT_MOVE)
    if sat_out.winners and state.turn not in sat_out.winners:
        return Why.SITTING_OUT_LOSES
    if chances(view).discard >= _LIKELY:
        return Why.LIKELY_MATCH
    if roll_gain(state.hands[state.turn], state.row, state.alone) > 0:
        return Why.WORTH_THE_RISK
    return Why.BEST_CHANCE if state.turn in _leaders_counting_cards(state) else Why.CATCH_UP


def _why_sit_out(state: RowState) -> Why:
    if roll_gain(state.hands[state.turn], state.row, state.alone) < 0:
        return Why.TOO_RISKY
    return Why.KEEP_THE_LEAD if _leaders_counting_cards(state) == (state.turn,) else Why.BEST_CHANCE


def _why_stop(view: View[RowState]) -> Why:
    state = view.state
    seat = state.turn
    all_played = finish_turn(_RULES, state, (), _steady_move)
    if not all_played.hands[seat]:
        if all_played.winners and seat not in all_played.winners:
            return Why.GOING_OUT_LOSES
        return Why.KEEP_THE_ROUND_GOING
    if points(all_played.hands[seat]) == points(state.hands[seat]):
        return Why.TWINS_COUNT_ONCE
    with_fewer = View(view.game, replace(state, hands=all_played.hands))
    return Why.EASIER_TO_MATCH if chances(view).discard > chances(with_fewer).discard else Why.HOLD_BACK


def _leaders_counting_cards(state: RowState) -> tuple[int, ...]:
    """Who would lead if the round were scored now."""
    return leaders([score + points(hand) for score, hand in zip(state.scores, state.hands, strict=True)])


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
    def __init__(self, state: RowState, plan: Plan) -> None:
        # No card is hidden, so the plan leads to the same position in every future.
        self._state = finish_turn(_RULES, state, plan, _steady_move)
        self.limit = state.limit

    def this_round(self, chance: Chance) -> RunningTotals:
        state = self._state
        sheet = RunningTotals(list(state.scores), state.turn)
        if state.playing:
            finish_round(sheet, list(state.hands), state.turn, state.row, set(state.quit), chance, state.rolling)
        return sheet

    def next_round(self, sheet: RunningTotals, chance: Chance) -> None:
        hands, _ = deal(shuffled(DECK, chance), len(sheet.scores))
        finish_round(sheet, list(hands), sheet.starter, row=CARDS, has_quit=set(), chance=chance)
