"""What the game and its workers say to each other. Each message is pickled."""

from typing import Any, NamedTuple


class Alive(NamedTuple):
    """From a worker: it has started, or is still at work."""


class Query(NamedTuple):
    topic: str
    number: int
    call: bytes
    """The work, pickled by itself: if it can't be unpickled, only this question fails."""


class Drop(NamedTuple):
    topic: str


class Finding(NamedTuple):
    topic: str
    number: int
    value: Any


class Finished(NamedTuple):
    """No more answers will come to this question."""

    topic: str
    number: int
    error: str = ""
    """The traceback, if the work raised."""


class Say(NamedTuple):
    number: int
    words: str
    language: str
    country: str


class Said(NamedTuple):
    """The system has taken up this sentence, and those before it are done with."""

    number: int


class Voice(NamedTuple):
    """The search for a voice has ended."""

    found: bool


class Accent(NamedTuple):
    """A voice has been chosen for this language."""

    language: str
    native: bool
