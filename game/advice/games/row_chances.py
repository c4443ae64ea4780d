"""The exact chances of one roll in the llama row."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from game.rules import Kind, RowState
from game.rules.cards import hand_of
from game.rules.lama_row import DICE, outcome
from game.rules.views import View

THROWS = [hand_of("".join(faces)) for faces in product(*DICE)]


@dataclass(frozen=True)
class Chances:
    discard: float
    take: float
    bust: float
    three_llamas: float


def chances(view: View[RowState]) -> Chances:
    state = view.state
    ways = Counter(outcome(state.hands[state.turn], state.row, faces, state.alone) for faces in THROWS)
    return Chances(
        discard=ways[Kind.DISCARDED] / len(THROWS),
        take=ways[Kind.TOOK_CARD] / len(THROWS),
        bust=ways[Kind.BUST] / len(THROWS),
        three_llamas=ways[Kind.THREE_LLAMAS] / len(THROWS),
    )
