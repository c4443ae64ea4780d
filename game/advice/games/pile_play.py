"""Steady play in the pile game, remembered per hand so that whole rounds take microseconds."""

import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product

from game.chance import Chance
from game.rules.cards import hand_of, total, without
from game.rules.lama_pile import DICE, FITS, PASS_POINTS, PileState, face_for, playable

from .lama_futures import RunningTotals

THROWS = [hand_of("".join(faces)) for faces in product(*DICE)]


def runs(hand: str, top: str, faces: str, free: bool, rescue: bool = False) -> Iterator[str]:
    """Every series of discards that the dice and the free card can pay for, the empty one too."""
    yield ""
    for card in playable(hand, top, faces, free, rescue):
        face = face_for(card)
        still_free = free and face in faces
        for rest in runs(without(hand, card), card, without(faces, face), still_free):
            yield card + rest


def runs_from(state: PileState) -> list[str]:
    """The runs of the player on turn."""
    return list(runs(state.hands[state.turn], state.top, state.unspent, state.free, state.rescue_open))


def best_run(choices: Iterable[str]) -> str:
    """The run that sheds the most points, and of equals the most cards."""
    return max(choices, key=lambda run: (total(run), len(run)))


@lru_cache(maxsize=32768)
def _after_turn(hand: str, top: str, faces: str, rescue: bool) -> tuple[str, str]:
    """The hand that is left, and the new top card."""
    for card in best_run(runs(hand, top, faces, free=True, rescue=rescue)):
        hand = without(hand, card)
        top = card
    return sys.intern(hand), top  # equal hands share their memory


@lru_cache(maxsize=4096)
def _useful_throws(hand: str) -> list[str]:
    """Each throw without the dice that the hand can't use, so that far fewer turns need working out."""
    useful_faces = {face_for(card) for card in hand}
    return _throws_of_only(hand_of("".join(useful_faces)))


@cache
def _throws_of_only(faces: str) -> list[str]:
    return [sys.intern("".join(face for face in throw if face in faces)) for throw in THROWS]


def finish_round(
    sheet: RunningTotals,
    hands: list[str],
    turn: int,
    top: str,
    draw: str,
    chance: Chance,
    rescue: bool,
    passes: int = 0,
) -> None:
    """Plays on from the start of a turn, adding to `sheet`."""
    seats = len(hands)
    while True:
        hand = hands[turn]
        throw = int(chance() * len(THROWS))
        sheet.rolls += 1
        fits = FITS[top]
        if rescue or fits[0] in hand or fits[1] in hand:
            hands[turn], top = _after_turn(hand, top, _useful_throws(hand)[throw], rescue)
        if hands[turn] != hand:
            passes = 0
            if not hands[turn]:
                break
        else:
            sheet.scores[turn] += PASS_POINTS
            passes += 1
            if passes == seats:
                if not draw:
                    break
                top = draw[0]
                draw = draw[1:]
                passes = 0
        turn = (turn + 1) % seats
    for seat, hand in enumerate(hands):
        sheet.scores[seat] += _total(hand)


_total = lru_cache(maxsize=4096)(total)
