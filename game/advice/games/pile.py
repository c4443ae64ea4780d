"""How computers play Lama Dice with a discard pile."""

from collections import Counter
from dataclasses import replace
from random import Random

from game.chance import Chance, shuffled
from game.rules import PileState
from game.rules.cards import DISCARD_MOVES, DONE_MOVE, HIDDEN, deal, hand_of, leaders, total
from game.rules.lama_pile import DECK, FITS, LamaPile
from game.rules.moves import Move
from game.rules.views import View

from ..hints import COACH_SEED, Why
from .lama import LamaStrategy, Plan
from .lama_futures import Futures, RunningTotals, finish_turn
from .pile_play import best_run, finish_round, runs_from

_RULES = LamaPile()
_GUESSES = 200
"""At the hidden hands, to see whether going out could lose the game."""
_LOSSES_WORTH_A_WARNING = 10


class PileStrategy(LamaStrategy[PileState]):
    most_futures = 420

    def steady_move(self, view: View[PileState], moves: tuple[str, ...]) -> str:
        return _steady_move(view.state, moves)

    def futures(self, view: View[PileState], plan: Plan = ()) -> Futures:
        return PileFutures(view.state, plan)

    def plans(self, view: View[PileState], moves: tuple[str, ...]) -> list[Plan]:
        # Runs that shed the same cards and leave the same one on top are one plan.
        plans: dict[tuple[str, str], Plan] = {}
        for run in runs_from(view.state):
            discards = [DISCARD_MOVES[card] for card in run]
            stop = DONE_MOVE if run else _stop(moves)
            plans[hand_of(run), run[-1:]] = [*discards, stop]
        return list(plans.values())

    def why(self, view: View[PileState], moves: tuple[str, ...], move: str) -> Why:
        state = view.state
        card = Move.parse(move).card
        if len(moves) == 1:
            return Why.ONLY_MOVE
        if not card:
            return _why_hold_back(state)
        if len(state.hands[state.turn]) == 1:
            return Why.LAST_CARD
        if card not in FITS[state.top]:
            return Why.RESCUE
        if self.will_advise_another(view, move):
            return Why.STARTS_A_RUN
        return Why.FEWER_POINTS


def _why_hold_back(state: PileState) -> Why:
    """For a pass or a stop, when a card could be played."""
    longest = max(runs_from(state), key=len)
    if len(longest) < len(state.hands[state.turn]):
        return Why.HOLD_BACK
    if _going_out_must_lose(state):
        return Why.GOING_OUT_LOSES
    going_out = PileFutures(state, [DISCARD_MOVES[card] for card in longest])
    rng = Random(COACH_SEED)
    losses = 0
    for _ in range(_GUESSES):
        scores = going_out.this_round(rng.random).scores
        if max(scores) >= state.limit and state.turn not in leaders(scores):
            losses += 1
    return Why.GOING_OUT_MAY_LOSE if losses >= _LOSSES_WORTH_A_WARNING else Why.KEEP_THE_ROUND_GOING


def _going_out_must_lose(state: PileState) -> bool:
    """Whether the game would end with another winner, whatever the hidden cards are."""
    unseen = hand_of(_unseen(state))  # the cheapest first
    lowest = list(state.scores)
    highest = list(state.scores)
    for seat, hand in enumerate(state.hands):
        if seat != state.turn:
            lowest[seat] += total(unseen[: len(hand)] if HIDDEN in hand else hand)
            highest[seat] += total(unseen[-len(hand) :] if HIDDEN in hand else hand)
    return max(lowest) >= state.limit and min(highest) < state.scores[state.turn]


def _unseen(state: PileState) -> str:
    seen = Counter("".join(state.hands) + state.pile)
    return "".join((Counter(DECK) - seen).elements())


def _stop(moves: tuple[str, ...]) -> str:
    """The rules list `pass` or `done` last."""
    return moves[-1]


def _steady_move(state: PileState, moves: tuple[str, ...]) -> str:
    run = best_run(runs_from(state))
    return DISCARD_MOVES[run[0]] if run else _stop(moves)


class PileFutures(Futures):
    """Each future guesses the hidden cards afresh."""

    def __init__(self, state: PileState, plan: Plan) -> None:
        self._state = state
        self._plan = plan
        self._unseen = _unseen(state)
        self.limit = state.limit

    def this_round(self, chance: Chance) -> RunningTotals:
        state = self._state
        hands, draw = self._guess(chance)
        if state.faces:
            guessed = replace(state, hands=tuple(hands), draw=draw)
            state = finish_turn(_RULES, guessed, self._plan, _steady_move)
            hands = list(state.hands)
            draw = state.draw
        sheet = RunningTotals(list(state.scores), state.next_starter)
        if state.playing:
            finish_round(sheet, hands, state.turn, state.top, draw, chance, state.rescues, state.passes)
        return sheet

    def next_round(self, sheet: RunningTotals, chance: Chance) -> None:
        hands, rest = deal(shuffled(DECK, chance), len(sheet.scores))
        finish_round(
            sheet, list(hands), sheet.starter, top=rest[0], draw=rest[1:], chance=chance, rescue=self._state.rescues
        )
        if self._state.lead_moves_on:
            sheet.starter = (sheet.starter + 1) % len(hands)

    def _guess(self, chance: Chance) -> tuple[list[str], str]:
        """Every hand, and the draw pile."""
        draw = shuffled(self._unseen, chance)
        hands = list(self._state.hands)
        for seat, hand in enumerate(hands):
            if HIDDEN in hand:
                hands[seat] = hand_of(draw[: len(hand)])
                draw = draw[len(hand) :]
        return hands, draw
