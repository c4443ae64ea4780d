"""People who come and go, in words."""

from typing import Any

from game.people.seat import Table, ids_at
from game.people.teams import without
from game.rules import Event, Kind
from game.rules.core import Obstacle
from game.words.language import N_, _, ngettext

from .teams import seat_names
from .terms import Names

SEAT_EVENTS = (Kind.ARRIVED, Kind.LEFT, Kind.CLOSED_UP)

_REFUSALS = {
    Obstacle.MID_TURN: N_("Someone is in the middle of a turn. People can come and go once it is over."),
    Obstacle.TABLE_FULL: N_("Every seat is taken, but a latecomer can join a team."),
    Obstacle.TOO_MANY_CHIPS: N_("That would be too many chips for a game in which wilds take the pot."),
    Obstacle.TOO_FEW_LEFT: N_("Too few players would be left, so this seat has to stay."),
    Obstacle.LAST_CHIPS: N_("Nobody can leave with the game’s last chips."),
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


def brief_seat_banner(event: Event[Any]) -> str:
    """Where a name doesn't fit. The caption has it."""
    return _("Welcome!") if event.kind is Kind.ARRIVED else _("Goodbye!")


def undone(before: Table, now: Table) -> str:
    """Of an undo that took back an arrival or a departure. Empty for any other."""
    for seat in without(before, ids_at(now)):
        return _("Undone. {name} is no longer dealt in.").format(name=seat_names([seat])[0].subject)
    for seat in without(now, ids_at(before)):
        return _("Undone. {name} is back at the table.").format(name=seat_names([seat])[0].subject)
    return ""
