"""What the coach says: a move, and the kind of reason for it."""

from dataclasses import dataclass
from enum import Enum, auto


class Why(Enum):
    RICHEST = auto()
    THEIR_LAST_CHIP = auto()
    FAR_AWAY = auto()
    BEST_CHANCE = auto()
    LAST_CARD = auto()
    STARTS_A_RUN = auto()
    FEWER_POINTS = auto()
    KEEP_FOR_LATER = auto()
    CHEAPEST = auto()
    LIKELY_MATCH = auto()
    CATCH_UP = auto()
    WORTH_THE_RISK = auto()
    KEEP_THE_LEAD = auto()
    TOO_RISKY = auto()


@dataclass(frozen=True)
class Hint:
    move: str
    why: Why
