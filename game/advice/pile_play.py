"""Steady play in the pile game, remembered per hand so that whole rounds take microseconds."""

import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from game.rules.cards import deal, hand_of, total, without
from game.rules.lama_pile import DECK, DICE, FITS, PASS_POINTS, face_for, playable

from .row_play import shuffled

THROWS = [hand_of("".join(faces)) for faces in product(*DICE)]


def runs(hand: str, top: str, faces: str, free: bool) -> Iterator[str]:
    """Every series of discards that the dice and the free card can pay for, the empty one too."""
    yield ""
    for card in playable(hand, top, faces, free):
        face = face_for(card)
        for rest in runs(without(hand, card), card, without(faces, face), free and face in faces):
            yield card + rest


def best_run(hand: str, top: str, faces: str, free: bool) -> str:
    """The run that sheds the most points."""
    return max(runs(hand, top, faces, free), key=lambda run: (total(run), len(run)))


@lru_cache(32768)
def _turn(hand: str, top: str, faces: str) -> tuple[str, str]:
    for card in best_run(hand, top, faces, True):
        hand, top = without(hand, card), card
    return sys.intern(hand), top


@lru_cache(4096)
def _useful(hand: str) -> list[str]:
    """Each throw without the dice that the hand can't use, so that far fewer turns need working out."""
    return _only(hand_of("".join({face_for(card) for card in hand})))


@lru_cache(None)
def _only(faces: str) -> list[str]:
    return [sys.intern("".join(face for face in throw if face in faces)) for throw in THROWS]


def finish_round(
    hands: list[str], scores: list[int], turn: int, top: str, draw: str, passes: int, chance: Callable[[], float]
) -> int:
    """Plays on from the start of a turn, adding to `scores`. Gives the number of rolls."""
    seats, rolls = len(hands), 0
    while True:
        hand, throw = hands[turn], int(chance() * len(THROWS))
        rolls += 1
        if top in hand or FITS[top][1] in hand:
            hands[turn], top = _turn(hand, top, _useful(hand)[throw])
            passes = 0
            if not hands[turn]:
                break
        else:
            scores[turn] += PASS_POINTS
            passes += 1
            if passes == seats:
                if not draw:
                    break
                top, draw, passes = draw[0], draw[1:], 0
        turn = (turn + 1) % seats
    for seat, hand in enumerate(hands):
        scores[seat] += total(hand)
    return rolls


def new_round(scores: list[int], first: int, chance: Callable[[], float]) -> int:
    hands, rest = deal(shuffled(DECK, chance), len(scores))
    return finish_round(list(hands), scores, first, rest[0], rest[1:], 0, chance)
