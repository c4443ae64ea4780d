"""Whose seat is whose, and what a phone may answer. The server and the game both check by these."""

from collections.abc import Sequence

from game.play.director import THROW
from game.play.players import Player
from game.rules import Choose, Roll
from game.storage.rooms import Guest


def seat_of(guest: Guest, players: Sequence[Player]) -> int | None:
    """Seats go by name, so that a guest keeps theirs when the table is shuffled or the next game begins."""
    if guest.seated:
        for seat, player in enumerate(players):
            if player.is_guest and player.name == guest.player.name:
                return seat
    return None


def offered(prompt: Roll | Choose | None, seat: int | None, real_dice: bool) -> tuple[str, ...]:
    """Real dice are entered at the laptop, since a phone may never name dice."""
    if prompt is None or prompt.seat != seat:
        return ()
    if isinstance(prompt, Choose):
        return prompt.moves
    return () if real_dice else (THROW,)
