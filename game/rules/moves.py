"""A move's text, taken apart in one place."""

from dataclasses import dataclass
from enum import StrEnum


class Verb(StrEnum):
    DICE = "dice"
    DEAL = "deal"
    TAKE = "take"
    DISCARD = "discard"
    DONE = "done"
    PASS = "pass"
    ROLL = "roll"
    """Chooses to throw; the dice follow as a move of their own."""
    QUIT = "quit"
    ARRIVE = "arrive"
    """A newcomer takes this seat, and then their chips if they are not the usual three."""
    LEAVE = "leave"


SEAT_CHANGES = (Verb.ARRIVE, Verb.LEAVE)
"""The host's moves, which no prompt offers. Each numbers the seats afresh."""


@dataclass(frozen=True, slots=True)
class Move:
    verb: str
    arguments: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Move":
        verb, *arguments = text.split()
        return cls(verb, tuple(arguments))

    @property
    def text(self) -> str:
        return " ".join((self.verb, *self.arguments))

    @property
    def faces(self) -> tuple[str, ...]:
        return self.arguments if self.verb == Verb.DICE else ()

    @property
    def card(self) -> str:
        """The card that is discarded or taken, if there is one."""
        return self.arguments[0] if self.verb in (Verb.DISCARD, Verb.TAKE) else ""

    @property
    def seat(self) -> int:
        """The seat that a wild takes from, that a newcomer takes or that a leaver had."""
        return int(self.arguments[0])


def changes_seats(move: str) -> bool:
    """Any text will do, even one that is no move."""
    words = move.split()
    return bool(words) and words[0] in SEAT_CHANGES


def move_text(verb: Verb, *arguments: str | int) -> str:
    return Move(verb, tuple(str(argument) for argument in arguments)).text
