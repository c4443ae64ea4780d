"""A phone's part in backing a winner."""

from collections.abc import Collection
from typing import Any

from game.people.seat import find, ids_at
from game.play import tips
from game.storage.rooms import Guest
from game.words.language import _, ngettext
from game.words.teams import seat_names

from .room import Room


def is_urged_to_back(room: Room, guest: Guest) -> bool:
    """Whoever only watches a final has nothing else to do."""
    setup = room.sight.setup
    return setup.series.is_final and room.takes_tips and not guest.tips and guest.person.id not in ids_at(setup.players)


def tip_button(room: Room, guest: Guest, winners: Collection[str]) -> dict[str, Any] | None:
    if not room.switches.tips or room.sight.shown is None:
        return None
    if winners:
        return {"open": False, "label": _outcome(guest, winners)} if guest.tips else None
    players = room.sight.setup.players
    found = find(players, guest.tips[-1].backed) if guest.tips else None
    if found is None:
        return {"open": room.takes_tips, "label": _("Back a winner"), "urged": is_urged_to_back(room, guest)}
    points = guest.tips[-1].points
    # Translators: to back is to bet on.
    words = ngettext("You back {name} for {count} point", "You back {name} for {count} points", points)
    label = (words if points else _("You back {name}")).format(name=seat_names(players)[found[0]].name, count=points)
    return {"open": room.takes_tips, "label": label, "id": players[found[0]].lead.id}


def _outcome(guest: Guest, winners: Collection[str]) -> str:
    won = tips.winnings(guest.tips, winners)
    if won:
        # Translators: a tip is a friendly bet on the winner.
        return ngettext("Your tip won {count} point!", "Your tip won {count} points!", won).format(count=won)
    return _("Your tip came too late.") if guest.tips[-1].backed in winners else _("Your tip didn’t come in.")
