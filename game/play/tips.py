"""Backing a winner. A guest's latest tip is the one that counts, at the odds when it was made."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

STAKE = 10
"""The points for backing a certainty."""
MOST_POINTS = 9999
_REMEMBERED = 4
"""Earlier tips are kept only so that an undo can bring one back."""


@dataclass(frozen=True)
class Tip:
    backed: str
    """The id of someone in the seat that is backed."""
    move: int
    """How many moves had been made."""
    points: int = 0
    """Zero until the odds are known. Dice that are in the air count, or a quick eye could back what it has seen."""


Tips = tuple[Tip, ...]
"""One guest's, oldest first."""


def prize(chance: float) -> int:
    """
    >>> prize(0.5), prize(0.04)
    (20, 250)
    """
    return round(STAKE / max(chance, STAKE / MOST_POINTS))


def backed(tips: Tips, person_id: str, move: int) -> Tips:
    if tips and tips[-1].backed == person_id:
        # A second tap mustn't trade a long price for a short one.
        return tips
    earlier = [tip for tip in tips if tip.points and tip.move < move]
    return (*earlier[-_REMEMBERED:], Tip(person_id, move))


def priced(tips: Tips, odds: Mapping[str, float], move: int) -> Tips:
    """`odds` are by id, after this many moves."""
    if not tips:
        return tips
    latest = tips[-1]
    if latest.points or latest.move > move or latest.backed not in odds:
        return tips
    return (*tips[:-1], replace(latest, move=move, points=prize(odds[latest.backed])))


def undone(tips: Tips, moves: int) -> Tips:
    """Without those made after moves that have been taken back."""
    return tuple(tip for tip in tips if tip.move <= moves)


def standing_tip(tips: Tips) -> Tip | None:
    for tip in reversed(tips):
        if tip.points:
            return tip
    return None


def winnings(tips: Tips, winners: Collection[str]) -> int:
    tip = standing_tip(tips)
    return tip.points if tip and tip.backed in winners else 0
