"""What is printed on a game's dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.core import Die

PIPS = ("p1", "p2", "p3", "p4", "p5", "p6")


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
