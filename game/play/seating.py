"""Ways to rearrange a table, and to take them back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from .players import Player
from .setup import Setup


@dataclass(frozen=True)
class Swap:
    """With whoever has this seat."""

    seat: int


@dataclass(frozen=True)
class Insert:
    """Between this seat and the next."""

    after: int


Drop = Swap | Insert


def dropped(players: Sequence[Player], seat: int, drop: Drop) -> list[Player]:
    """The table once the player of `seat` has been put there."""
    table = list(players)
    if isinstance(drop, Swap):
        table[seat] = players[drop.seat]
        table[drop.seat] = players[seat]
    else:
        mover = table.pop(seat)
        table.insert(table.index(players[drop.after]) + 1, mover)
    return table


def in_order(players: Sequence[Player], names: Sequence[str]) -> list[Player]:
    """Those named, and then the rest as they sat."""
    by_name = {player.name: player for player in players}
    return [by_name[name] for name in names] + [player for player in players if player.name not in names]


def shuffled(players: Sequence[Player], rng: Random) -> list[Player]:
    """Never as they were, which would look like a press that was lost."""
    table = list(players)
    while len(table) > 1 and table == list(players):
        rng.shuffle(table)
    return table


@dataclass(frozen=True)
class _Change:
    before: tuple[Player, ...]
    first: int
    after: tuple[Player, ...]


class SeatingHistory:
    """A change can be undone while the table is as that change left it, so undo never loses later work."""

    def __init__(self) -> None:
        self._changes: list[_Change] = []

    def note(self, before: Setup, after: Setup) -> None:
        if before.players != after.players:
            self._changes.append(_Change(before.players, before.first, after.players))

    def can_undo(self, setup: Setup) -> bool:
        return bool(self._changes) and self._changes[-1].after == setup.players

    def just_removed(self, setup: Setup) -> bool:
        """Whether the change to undo did nothing but take someone away."""
        return self.can_undo(setup) and set(setup.players) < set(self._changes[-1].before)

    def undo(self, setup: Setup) -> Setup:
        change = self._changes.pop()
        return replace(setup, players=change.before, first=change.first)
