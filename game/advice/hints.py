"""What the coach says: a move, and the kind of reason for it."""

from dataclasses import dataclass
from enum import Enum, auto

COACH_SEED = 0
"""The coach always imagines the same luck. Its hint then depends on the position alone, so it can foresee its next."""


class Why(Enum):
    """A reason is given only where its comment is true of the position."""

    BEST_CHANCE = auto()  # nothing simpler holds, and the move did best in the expert's futures
    ONLY_MOVE = auto()  # no other move is offered
    WINS_NOW = auto()  # the move ends the game, with the player among the winners
    # A wild
    THEIR_LAST_CHIP = auto()  # that rival has one chip
    RICHEST = auto()  # no rival has more chips
    FAR_AWAY = auto()  # that rival is not a neighbour
    # A discard
    LAST_CARD = auto()  # it empties the hand
    RESCUE = auto()  # no card in the hand fits, and a die shows this one
    STARTS_A_RUN = auto()  # the turn goes on, and the coach's next hint is another discard
    FEWER_POINTS = auto()  # the hand counts less afterwards
    FEWER_CARDS = auto()  # the hand is smaller afterwards, though it counts the same
    # A pass or a stop, when the hand could be emptied this turn
    GOING_OUT_LOSES = auto()  # that would end the game with another winner, whatever cards are hidden
    GOING_OUT_MAY_LOSE = auto()  # it would with some of the cards that may be hidden
    KEEP_THE_ROUND_GOING = auto()  # it would end the round, and holding back did better in the futures
    # A pass or a stop, when it could not
    TWINS_COUNT_ONCE = auto()  # discarding all that can go would save no points
    EASIER_TO_MATCH = auto()  # more throws match the hand as it is than after those discards
    HOLD_BACK = auto()  # a card could be played, and keeping it did better in the futures
    # A card from the row
    CHEAPEST = auto()  # no other adds fewer points
    # A roll
    SITTING_OUT_LOSES = auto()  # sitting out would end the game with another winner
    LIKELY_MATCH = auto()  # at least seven throws in ten allow a discard
    WORTH_THE_RISK = auto()  # on average a roll lowers the hand's points
    CATCH_UP = auto()  # if the round were scored now, a rival would have fewer points
    # Sitting out
    TOO_RISKY = auto()  # on average a roll raises the hand's points
    KEEP_THE_LEAD = auto()  # if the round were scored now, every rival would have more points


@dataclass(frozen=True)
class Hint:
    move: str
    why: Why
