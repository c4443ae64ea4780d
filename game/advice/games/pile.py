"""How computers play Lama Dice with a discard pile."""

from collections import Counter
from dataclasses import replace

from game.chance import Chance, shuffled
from game.rules import PileState
from game.rules.cards import DISCARD_MOVES, DONE_MOVE, HIDDEN, deal, hand_of
from game.rules.lama_pile import DECK, LIMIT, LamaPile
from game.rules.moves import Move, Verb
from game.rules.views import View

from ..hints import Why
from .lama import LamaStrategy, Plan
from .lama_futures import Futures, Sheet, finish_turn
from .pile_play import best_run, finish_round, runs

_RULES = LamaPile()


class PileStrategy(LamaStrategy[PileState]):
    most_futures = 420

    def steady_move(self, view: View[PileState], moves: tuple[str, ...]) -> str:
        return _steady_move(view.state, moves)

    def futures(self, view: View[PileState], plan: Plan = ()) -> Futures:
        return PileFutures(view.state, plan)

    def plans(self, view: View[PileState], moves: tuple[str, ...]) -> list[Plan]:
        # Runs that shed the same cards and leave the same one on top are one plan.
        plans: dict[tuple[str, str], Plan] = {}
        for run in _runs(view.state):
            discards = [DISCARD_MOVES[card] for card in run]
            stop = DONE_MOVE if run else _stop(moves)
            plans[hand_of(run), run[-1:]] = [*discards, stop]
        return list(plans.values())

    def why(self, view: View[PileState], moves: tuple[str, ...], move: str) -> Why:
        state = view.state
        parsed = Move.parse(move)
        if parsed.verb != Verb.DISCARD:
            return Why.KEEP_FOR_LATER
        if len(state.hands[state.turn]) == 1:
            return Why.LAST_CARD
        if any(len(run) > 1 and run[0] == parsed.card for run in _runs(state)):
            return Why.STARTS_A_RUN
        return Why.FEWER_POINTS


def _runs(state: PileState) -> list[str]:
    return list(runs(state.hands[state.turn], state.top, state.unspent, state.free))


def _stop(moves: tuple[str, ...]) -> str:
    """The rules list `pass` or `done` last."""
    return moves[-1]


def _steady_move(state: PileState, moves: tuple[str, ...]) -> str:
    run = best_run(state.hands[state.turn], state.top, state.unspent, state.free)
    return DISCARD_MOVES[run[0]] if run else _stop(moves)


class PileFutures(Futures):
    """Each future guesses the hidden cards afresh."""

    limit = LIMIT

    def __init__(self, state: PileState, plan: Plan) -> None:
        self._state = state
        self._plan = plan
        seen = Counter("".join(state.hands) + state.pile)
        self._unseen = "".join((Counter(DECK) - seen).elements())

    def this_round(self, chance: Chance) -> Sheet:
        state = self._state
        hands, draw = self._guess(chance)
        if state.faces:
            guessed = replace(state, hands=tuple(hands), draw=draw)
            state = finish_turn(_RULES, guessed, self._plan, _steady_move)
            hands = list(state.hands)
            draw = state.draw
        sheet = Sheet(list(state.scores), state.first)
        if state.playing:
            finish_round(sheet, hands, state.turn, state.top, draw, chance, state.passes)
        return sheet

    def next_round(self, sheet: Sheet, chance: Chance) -> None:
        hands, rest = deal(shuffled(DECK, chance), len(sheet.scores))
        finish_round(sheet, list(hands), sheet.starter, top=rest[0], draw=rest[1:], chance=chance)

    def _guess(self, chance: Chance) -> tuple[list[str], str]:
        """Every hand, and the draw pile."""
        draw = shuffled(self._unseen, chance)
        hands = list(self._state.hands)
        for seat, hand in enumerate(hands):
            if HIDDEN in hand:
                hands[seat] = hand_of(draw[: len(hand)])
                draw = draw[len(hand) :]
        return hands, draw
