"""Whose seat is whose, and what a phone may answer. The server and the game both check by these."""

from collections.abc import Sequence
from dataclasses import replace

from game.people.seat import Seat
from game.people.teams import Up
from game.play.director import THROW
from game.rules import Choose, Roll
from game.storage.rooms import Guest


def seat_of(guest: Guest, players: Sequence[Seat]) -> int | None:
    """Seats go by name, so that a guest keeps theirs when the table is shuffled or the next game begins."""
    if guest.seated:
        for seat, player in enumerate(players):
            if player.is_guest and any(member.name == guest.player.name for member in (player, *player.mates)):
                return seat
    return None


def acting_seat(guest: Guest, players: Sequence[Seat], up: Up) -> int | None:
    """Their seat, unless its turn is a teammate's."""
    seat = seat_of(guest, players)
    if seat is None or (players[seat].mates and guest.player.name not in up):
        return None
    return seat


def people_of(players: Sequence[Seat]) -> list[Seat]:
    """Each of whom a phone can be, in their team's colour. A computer is among them, but is no guest."""
    return [replace(member, colour=seat.colour) if seat.mates else seat for seat in players for member in seat.members]


def offered(prompt: Roll | Choose | None, seat: int | None, real_dice: bool) -> tuple[str, ...]:
    """Real dice are entered at the laptop, since a phone may never name dice."""
    if prompt is None or prompt.seat != seat:
        return ()
    if isinstance(prompt, Choose):
        return prompt.moves
    return () if real_dice else (THROW,)
