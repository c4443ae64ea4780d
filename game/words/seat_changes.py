"""People who come and go, in words."""

from typing import Any

from game.language import N_, _, ngettext
from game.rules import Event, Kind
from game.rules.core import Obstacle

from .terms import Names

SEAT_EVENTS = (Kind.ARRIVED, Kind.LEFT, Kind.CLOSED_UP)

_REFUSALS = {
    Obstacle.MID_TURN: N_("Someone is in the middle of a turn. People can come and go once it is over."),
    Obstacle.TABLE_FULL: N_("Every seat is taken. Tap a player to let the latecomer share their seat."),
    Obstacle.TOO_MANY_CHIPS: N_("That would be too many chips for a game in which wilds take the pot."),
    Obstacle.TOO_FEW_LEFT: N_("Too few players would be left. The computer can mind the seat instead."),
    Obstacle.LAST_CHIPS: N_("Nobody can leave with the game’s last chips. The computer can mind the seat instead."),
}


def refusal(obstacle: Obstacle) -> str:
    return _(_REFUSALS[obstacle])


def seat_caption(event: Event[Any], names: Names) -> str:
    who = names[event.seat]
    if event.other is not None:
        return _("{who} and {other} are neighbours now").format(who=who, other=names[event.other])
    count = event.amount
    if event.kind is Kind.ARRIVED:
        words = ngettext("{who} is dealt in with {count} chip", "{who} is dealt in with {count} chips", count)
    elif count:
        words = ngettext(
            "{who} leaves, and {count} chip goes to the pot", "{who} leaves, and {count} chips go to the pot", count
        )
    else:
        words = _("{who} leaves the table")
    return words.format(who=who, count=count)


def seat_banner(event: Event[Any], names: Names) -> str:
    if event.kind is Kind.CLOSED_UP:
        return _("Move up, everyone!")
    words = _("Welcome, {name}!") if event.kind is Kind.ARRIVED else _("Goodbye, {name}!")
    return words.format(name=names[event.seat])
