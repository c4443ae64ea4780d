"""Ways that a game of Lama Dice could go on from a view, if everyone played steadily."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from game.rules import RULE_SETS, Choose, PileState, RowState, lama_pile, lama_row
from game.rules.cards import HIDDEN, hand_of, leaders

from . import pile_play, row_play
from .steady import steady_move

Lama = PileState | RowState
Chance = Callable[[], float]
L = TypeVar("L", PileState, RowState)


def limit(state: Lama) -> int:
    return lama_pile.LIMIT if isinstance(state, PileState) else lama_row.LIMIT


class Futures:
    """Futures of `view` in which the player on turn first makes `moves`."""

    def __init__(self, view: Lama, moves: Sequence[str] = ()) -> None:
        self._view, self._moves, self._unseen = view, moves, ""
        if isinstance(view, RowState):
            self._view = _finish_turn(view, moves)
        else:
            seen = Counter("".join(view.hands) + view.pile)
            self._unseen = "".join((Counter(lama_pile.DECK) - seen).elements())

    def round(self, chance: Chance) -> tuple[list[int], int, int]:
        """The scores when this round ends, who starts the next, and the rolls on the way."""
        if isinstance(self._view, PileState):
            return self._pile_round(self._view, chance)
        return _row_round(self._view, chance)

    def game(self, chance: Chance) -> tuple[tuple[int, ...], int]:
        """The winners, and the rolls on the way."""
        scores, turn, rolls = self.round(chance)
        while max(scores) < limit(self._view):
            if isinstance(self._view, PileState):
                rolls += pile_play.new_round(scores, turn, chance)
            else:
                turn, more = row_play.new_round(scores, turn, chance)
                rolls += more
        return leaders(scores), rolls

    def _pile_round(self, state: PileState, chance: Chance) -> tuple[list[int], int, int]:
        draw, hands = row_play.shuffled(self._unseen, chance), list(state.hands)
        for seat, hand in enumerate(hands):
            if HIDDEN in hand:
                hands[seat], draw = hand_of(draw[: len(hand)]), draw[len(hand) :]
        if state.faces:
            state = _finish_turn(replace(state, hands=tuple(hands), draw=draw), self._moves)
            hands, draw = list(state.hands), state.draw
        scores, rolls = list(state.scores), 0
        if state.playing:
            rolls = pile_play.finish_round(hands, scores, state.turn, state.top, draw, state.passes, chance)
        return scores, state.first, rolls


def _row_round(state: RowState, chance: Chance) -> tuple[list[int], int, int]:
    scores = list(state.scores)
    if not state.playing:
        return scores, state.turn, 0
    return scores, *row_play.finish_round(
        list(state.hands), scores, state.turn, state.row, set(state.quit), chance, state.rolling
    )


def _finish_turn(state: L, moves: Sequence[str]) -> L:
    rules = RULE_SETS["lama-pile" if isinstance(state, PileState) else "lama-row"]
    for move in moves:
        # A turn can end by itself before a planned `done`.
        if move != "done" or state.faces:
            state = rules.apply(state, move)[0]
    while state.faces and isinstance(prompt := rules.prompt(state), Choose):
        state = rules.apply(state, steady_move(state, prompt.moves))[0]
    return state
