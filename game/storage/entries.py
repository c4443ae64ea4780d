"""One game's line in the ledger, as JSON."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from game.play.ledger import Entry
from game.play.nets import Net

from .setups import is_unit, optional, person_json, read_person

_LARGEST_NET = 10**18
_LATEST = 2**34
"""Seconds since 1970. Some systems can't write a later date."""


def entry_json(entry: Entry) -> dict[str, Any]:
    return {
        "game": entry.game,
        "ended": datetime.fromtimestamp(entry.ended, UTC).isoformat(),
        "unit": entry.unit,
        "nets": [{**person_json(net.person), "net": net.count} for net in entry.nets],
    }


def read_entry(data: Mapping[str, Any]) -> Entry | None:
    """None for a game that is unfinished, and for sums that can't be right."""
    lines = optional(data, "nets", list[object]())
    nets = tuple(Net(read_person(line), optional(line, "net", 0)) for line in lines)
    unit = optional(data, "unit", "")
    if not nets or sum(net.count for net in nets) != 0 or not is_unit(unit):
        return None
    if any(abs(net.count) > _LARGEST_NET for net in nets):
        return None
    try:
        ended = datetime.fromisoformat(optional(data, "ended", "")).timestamp()
    except (ValueError, OverflowError, OSError):
        return None
    if not 0 < ended < _LATEST:
        return None
    return Entry(optional(data, "game", ""), ended, unit, nets)
