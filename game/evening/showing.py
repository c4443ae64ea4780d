"""How far the evening has got, as the big screen shows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.people.person import Person
from game.people.seat import Seat

from .roll_off import Round


class Phase(Enum):
    LOBBY = auto()
    RESTING = auto()
    MOVING = auto()
    PAUSED = auto()
    UNDONE = auto()
    ROUND_OVER = auto()
    OVER = auto()


@dataclass(frozen=True)
class Title:
    """The end of a series, and the show."""

    sides: tuple[Seat, ...] = ()
    """Those of the roll-off, while it lasts."""
    round: Round = field(default_factory=lambda: Round(()))
    again: bool = False
    """It is not the first round."""
    roller: int | None = None
    champions: tuple[Person, ...] = ()
    prizes: Mapping[str, str] = field(default_factory=dict)
    """By person's id, those that the room has seen handed out."""
