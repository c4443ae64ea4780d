"""Steady play in the llama row, remembered per hand so that whole rounds take microseconds."""

import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

from game.chance import Chance
from game.rules import Kind
from game.rules.cards import hand_of, kinds, without
from game.rules.lama_row import chip_to_return, matching, outcome, points

from .lama_futures import RunningTotals
from .row_chances import THROWS

_WAYS = Counter(THROWS)
_points = lru_cache(maxsize=4096)(points)


@dataclass(frozen=True, slots=True)
class _Hits:
    """The throws that let a hand discard."""

    hand_left: dict[str, str]
    """By the faces thrown."""
    saved: int
    """The points shed, added up over all throws."""


@lru_cache(maxsize=2048)
def _hits(hand: str) -> _Hits:
    hand_left = {}
    saved = 0
    for faces, ways in _WAYS.items():
        if outcome(hand, "", faces, alone=True) is Kind.DISCARDED:
            rest = hand
            for face in faces:
                rest = without(rest, face)
            hand_left[faces] = sys.intern(rest)  # equal hands share their memory
            saved += ways * (_points(hand) - _points(rest))
    return _Hits(hand_left, saved)


@cache
def _taken(row: str, faces: str, alone: bool) -> str:
    """The row cards that a throw costs when it matches nothing in the hand."""
    kind = outcome("", row, faces, alone)
    if kind is Kind.TOOK_CARD:
        return matching(row, faces)[0]  # the cheapest
    if kind is Kind.BUST:
        return row
    return ""


@lru_cache(maxsize=8192)
def _risk(held: str, row: str, alone: bool) -> int:
    """The points gained by a hand of these kinds, added up over all throws."""
    hits = _hits(held).hand_left
    points_now = points(held)
    risk = 0
    for faces, ways in _WAYS.items():
        if faces not in hits:
            risk += ways * (points(held + _taken(row, faces, alone)) - points_now)
    return risk


def roll_gain(hand: str, row: str, alone: bool) -> int:
    """The points that a roll takes off the hand, less those that it adds, over all throws."""
    return _hits(hand).saved - _risk(kinds(hand), row, alone)


@lru_cache(maxsize=16384)
def worth_rolling(hand: str, row: str, alone: bool) -> bool:
    """Whether the hand's expected points after one roll are no more than now."""
    return roll_gain(hand, row, alone) >= 0


def finish_round(
    sheet: RunningTotals,
    hands: list[str],
    turn: int,
    row: str,
    has_quit: set[int],
    chance: Chance,
    must_roll: bool = False,
) -> None:
    """Plays on from the start of a turn, adding to `sheet`. With `must_roll`, the first player has chosen to roll."""
    seats = len(hands)
    while True:
        hand = hands[turn]
        alone = len(has_quit) == seats - 1
        if must_roll or worth_rolling(hand, row, alone):
            must_roll = False
            sheet.rolls += 1
            faces = THROWS[int(chance() * len(THROWS))]
            hand_left = _hits(hand).hand_left.get(faces)
            if hand_left is not None:
                hands[turn] = hand_left
                if not hand_left:
                    _return_chip(sheet, turn)
                    break
            else:
                taken = _taken(row, faces, alone)
                if taken:
                    hands[turn] = hand_of(hand + taken)
                    row = row.replace(taken, "")
                    if not row:
                        break
                else:
                    _return_chip(sheet, turn)  # three llamas
        else:
            has_quit.add(turn)
            if alone:
                break
        turn = (turn + 1) % seats
        while turn in has_quit:
            turn = (turn + 1) % seats
    sheet.starter = turn
    for seat, hand in enumerate(hands):
        sheet.scores[seat] += _points(hand)


def _return_chip(sheet: RunningTotals, seat: int) -> None:
    sheet.scores[seat] -= chip_to_return(sheet.scores[seat])
