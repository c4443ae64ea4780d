"""What a player means by a press, whichever device it came from."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto


class Do(Enum):
    CONFIRM = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    AGAIN = auto()
    CYCLE = auto()
    """A clicker's Back: it moves the light on, and round again."""
    LEARN = auto()
    """A button that could be a clicker's, while one is being learned. The text is its name."""
    ERASE = auto()
    PASTE = auto()
    FULLSCREEN = auto()
    KEY = auto()
    TAP = auto()
    POINT = auto()
    RELEASE = auto()
    SCROLL = auto()
    TYPE = auto()
    COMPOSE = auto()
    DROP = auto()


POINTER = "pointer"
PRESSES = frozenset(Do) - {Do.POINT, Do.RELEASE, Do.SCROLL, Do.TYPE, Do.COMPOSE, Do.DROP}


@dataclass(frozen=True)
class Intent:
    do: Do
    source: Hashable = None
    """The key, button or pointer, so that a release can be matched with its press."""
    text: str = ""
    at: tuple[int, int] = (0, 0)
    repeat: bool = False
    clicked: bool = False
    """It came from a clicker."""
