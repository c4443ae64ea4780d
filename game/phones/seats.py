"""Whose seat is whose, and what a phone may answer. The server and the game both check by these."""

from collections.abc import Sequence
from dataclasses import replace

from game.people.person import Person
from game.people.seat import Seat, find
from game.people.teams import Up
from game.play.director import THROW
from game.rules import Choose, Roll
from game.storage.rooms import Guest

RUN = "play all"
"""Stands for several discards, which the game's `PhonePart` names."""


def seat_of(guest: Guest, players: Sequence[Seat]) -> int | None:
    found = find(players, guest.person.id) if guest.holds else None
    return found[0] if found and players[found[0]].is_guest else None


def acting_seat(guest: Guest, players: Sequence[Seat], up: Up) -> int | None:
    """Their seat, unless its turn is a teammate's."""
    seat = seat_of(guest, players)
    if seat is None or (players[seat].mates and guest.person.id not in up):
        return None
    return seat


def people_of(players: Sequence[Seat]) -> list[Person]:
    """Each of whom a phone can be, in their team's colour."""
    return [replace(member, colour=seat.colour) for seat in players if seat.is_guest for member in seat.members]


def offered(prompt: Roll | Choose | None, seat: int | None, real_dice: bool) -> tuple[str, ...]:
    """Real dice are entered at the laptop, since a phone may never name dice."""
    if prompt is None or prompt.seat != seat:
        return ()
    if isinstance(prompt, Choose):
        return prompt.moves
    return () if real_dice else (THROW,)
