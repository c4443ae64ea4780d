"""What a game tells a phone. As it stands, it serves any game: the dice, and a button for each move."""

from dataclasses import dataclass
from typing import Generic

from game.play.setup import Setup
from game.rules.core import S
from game.rules.moves import Move
from game.rules.views import View
from game.words.games.registry import TEXTS


@dataclass(frozen=True)
class Piece:
    picture: str
    label: str
    """For a screen reader; empty if the shelf's title says it all."""
    move: str = ""
    """What a tap on it plays."""
    dim: bool = False
    caption: str = ""
    badge: str = ""
    """A small picture on its top edge."""


@dataclass(frozen=True)
class Shelf:
    kind: str
    """How the page lays it out: chips, cards, small, dice or faces."""
    title: str
    pieces: tuple[Piece, ...] = ()


@dataclass(frozen=True)
class Outlook(Generic[S]):
    """What one phone may know."""

    setup: Setup
    view: View[S]
    seat: int | None
    """None for someone who is watching."""
    moves: tuple[str, ...]
    """Those that it is being offered."""
    chip_style: str

    @property
    def state(self) -> S:
        """Without the cards that it may not see."""
        return self.view.state


class PhonePart(Generic[S]):
    def shelves(self, outlook: Outlook[S]) -> list[Shelf]:
        """An offered move that no piece plays gets a button."""
        if outlook.seat is None:
            return []
        count = outlook.setup.traits.counts(outlook.state)[outlook.seat]
        return [Shelf("chips", TEXTS[outlook.setup.game].figure(count, [count], True))]

    def run(self, setup: Setup, view: View[S]) -> tuple[str, ...]:
        """Two or more moves that whoever is asked may make with one tap, if there are such."""
        return ()

    def button_label(self, outlook: Outlook[S], move: str) -> str:
        return TEXTS[outlook.setup.game].move_label(Move.parse(move))

    def spent_dice(self, state: S) -> tuple[int, ...]:
        return ()

    def skipped(self, state: S, seat: int) -> str:
        """Why the turn will pass this seat by, as things stand; empty if it won't."""
        return ""
