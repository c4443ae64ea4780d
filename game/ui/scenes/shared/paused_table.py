"""What the pages that lie over a game in play may ask of its table."""

from typing import Protocol

from game.people.seat import Seat
from game.play.director import Director


class PausedTable(Protocol):
    @property
    def director(self) -> Director: ...

    def undo(self) -> None: ...

    def change_seats(self, move: str, arriving: Seat | None = None) -> None:
        """An arrival or a departure that nothing stands in the way of."""

    def announce(self, words: str) -> None:
        """Shows them, and has them said."""
