"""Steady play in the llama row, remembered per hand so that whole rounds take microseconds."""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from game.rules import Kind, RowState
from game.rules.cards import CARDS, HAND, deal, hand_of, kinds, without
from game.rules.lama_row import DECK, DICE, chip_to_return, matching, outcome, points

THROWS = [hand_of("".join(faces)) for faces in product(*DICE)]
_WAYS = Counter(THROWS)


@dataclass(frozen=True)
class Chances:
    """The exact chance of each outcome of one roll."""

    discard: float
    take: float
    bust: float
    three_llamas: float


def chances(state: RowState) -> Chances:
    ways = Counter(outcome(state.hands[state.turn], state.row, faces, state.alone) for faces in THROWS)
    order = (Kind.DISCARDED, Kind.TOOK_CARD, Kind.BUST, Kind.THREE_LLAMAS)
    return Chances(*(ways[kind] / len(THROWS) for kind in order))


@lru_cache(2048)
def _hits(hand: str) -> tuple[dict[str, str], int]:
    """The hand left by each throw that discards, and the points saved over all throws."""
    left, saved = {}, 0
    for faces, ways in _WAYS.items():
        if outcome(hand, "", faces, True) is Kind.DISCARDED:
            rest = hand
            for face in faces:
                rest = without(rest, face)
            left[faces] = sys.intern(rest)
            saved += ways * (points(hand) - points(rest))
    return left, saved


@lru_cache(None)
def _taken(row: str, faces: str, alone: bool) -> str:
    """The row cards that a throw costs when it matches nothing in the hand."""
    kind = outcome("", row, faces, alone)
    return matching(row, faces)[0] if kind is Kind.TOOK_CARD else row if kind is Kind.BUST else ""


@lru_cache(8192)
def _risk(held: str, row: str, alone: bool) -> int:
    hits = _hits(held)[0]
    misses = ((faces, ways) for faces, ways in _WAYS.items() if faces not in hits)
    return sum(ways * (points(held + _taken(row, faces, alone)) - points(held)) for faces, ways in misses)


@lru_cache(16384)
def worth_rolling(hand: str, row: str, alone: bool) -> bool:
    """Whether the hand's expected points after one roll are no more than now."""
    return _risk(kinds(hand), row, alone) <= _hits(hand)[1]


_points = lru_cache(4096)(points)


def finish_round(
    hands: list[str],
    scores: list[int],
    turn: int,
    row: str,
    quit: set[int],
    chance: Callable[[], float],
    rolling: bool = False,
) -> tuple[int, int]:
    """Plays on from the start of a turn, adding to `scores`. Gives the last seat to act, and the rolls."""
    seats, rolls = len(hands), 0
    while True:
        if turn not in quit:
            hand, alone = hands[turn], len(quit) == seats - 1
            if rolling or worth_rolling(hand, row, alone):
                rolls, rolling = rolls + 1, False
                faces = THROWS[int(chance() * len(THROWS))]
                left = _hits(hand)[0].get(faces)
                taken = ""
                if left is not None:
                    hands[turn] = left
                elif taken := _taken(row, faces, alone):
                    hands[turn] = hand_of(hand + taken)
                    row = row.replace(taken, "")
                if not (left or taken):
                    scores[turn] -= chip_to_return(scores[turn])
                if not (row and hands[turn]):
                    break
            else:
                quit.add(turn)
                if alone:
                    break
        turn = (turn + 1) % seats
    for seat, hand in enumerate(hands):
        scores[seat] += _points(hand)
    return turn, rolls


def new_round(scores: list[int], turn: int, chance: Callable[[], float]) -> tuple[int, int]:
    hands, _ = deal(shuffled(DECK, chance)[: HAND * len(scores)], len(scores))
    return finish_round(list(hands), scores, turn, CARDS, set(), chance)


def shuffled(cards: str, chance: Callable[[], float]) -> str:
    return "".join(sorted(cards, key=lambda _: chance()))
