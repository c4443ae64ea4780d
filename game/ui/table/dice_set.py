"""What is printed on a game's dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.core import Die

PIPS = ("p1", "p2", "p3", "p4", "p5", "p6")
ORDINARY_SAMPLE = ("p5", "p3", "p1")
_SIDE_KEYS = ("1", "2", "3", "4", "5", "6")


class EnteredDie(NamedTuple):
    """A real die, as somebody has read it."""

    face: str
    side: int | None = None
    """Of an ordinary die, if it is known which."""


@dataclass(frozen=True)
class DiceSet:
    faces: str
    """Every face of the rules, in the order in which they are listed."""
    sample: tuple[str, str, str]
    """The marks of the die on the roll target."""
    printed: Mapping[str, str] = field(default_factory=dict)
    """The mark of each face that isn't printed as itself."""
    typed: Mapping[str, str] = field(default_factory=dict)
    """Other keys that enter a face."""
    ordinary: bool = False
    """Dice with pips can stand in for these, side for side."""

    def mark(self, face: str) -> str:
        return self.printed.get(face, face)

    def marks(self, sides: Die, pips: bool) -> tuple[str, ...]:
        if pips and self.ordinary:
            return PIPS
        return tuple(self.mark(face) for face in sides)

    def entry_for(self, key: str, dice: Sequence[Die]) -> EnteredDie | None:
        """What a key means for a throw of these dice, if anything."""
        if self.ordinary and key in _SIDE_KEYS:
            side = _SIDE_KEYS.index(key)
            return EnteredDie(dice[0][side], side)
        face = self.typed.get(key, key.upper())
        return EnteredDie(face) if any(face in sides for sides in dice) else None
