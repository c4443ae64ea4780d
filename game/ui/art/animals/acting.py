"""What an animal can be asked to act."""

from dataclasses import dataclass
from enum import Enum

Gaze = tuple[int, int]
"""Where the eyes look: -1, 0 or 1 to the right, and the same downwards."""


class Mood(Enum):
    CONTENT = "content"
    HOPEFUL = "hopeful"
    DELIGHTED = "delighted"
    DISMAYED = "dismayed"
    DOZING = "dozing"
    STARTLED = "startled"


class Arms(Enum):
    RESTING = "resting"
    RAISED = "raised"
    CLAP_OPEN = "clap open"
    CLAP_SHUT = "clap shut"
    CLASPED = "clasped"
    DROOPING = "drooping"
    WAVE_OUT = "wave out"
    WAVE_IN = "wave in"


@dataclass(frozen=True)
class Act:
    mood: Mood = Mood.CONTENT
    arms: Arms = Arms.RESTING
    gaze: Gaze = (0, 0)
    blink: bool = False
    lift: float = 0
    """The height of a hop, in head sizes."""
    slump: float = 0
    """From 0 to 1: how far the head has sunk into the shoulders."""
    peek: bool = False
    """A dozer opens one eye."""
