"""Which chip is where, so that each keeps its colour wherever it goes. The rules only count them."""

from typing import NamedTuple

from game.people.seat import Table
from game.play.renumbering import inserted, removed
from game.rules import Event, Kind, LcrState
from game.ui.table.playback.props import Props

Pile = tuple[int, ...]
"""Each chip's colour, from the bottom up."""


class Piles(NamedTuple):
    held: tuple[Pile, ...]
    pot: Pile

    def at(self, seat: int | None) -> Pile:
        return self.pot if seat is None else self.held[seat]


def _without_leaver(held: tuple[Pile, ...], chips: tuple[int, ...]) -> tuple[Pile, ...]:
    """The leaver's is the first pile that is out of step, and it is empty by now."""
    out_of_step = (seat for seat, count in enumerate(chips) if len(held[seat]) != count)
    return removed(held, next(out_of_step, len(chips)))


class ChipColours(Props):
    """Everyone starts with chips of their own colour, and the game mixes them."""

    def first(self, state: LcrState, players: Table) -> Piles:
        held = tuple((player.colour,) * count for player, count in zip(players, state.chips, strict=True))
        return Piles(held, tuple(players[chip % len(players)].colour for chip in range(state.pot)))

    def after(self, props: Piles, event: Event[LcrState], players: Table) -> Piles:
        if event.kind is Kind.ARRIVED:
            return Piles(inserted(props.held, event.seat, (players[event.seat].colour,) * event.amount), props.pot)
        if event.kind is Kind.CLOSED_UP:
            return Piles(_without_leaver(props.held, event.after.chips), props.pot)
        piles = [*props.held, props.pot]
        counts = [*event.after.chips, event.after.pot]
        changed = [index for index, pile in enumerate(piles) if len(pile) != counts[index]]
        if not changed:
            return props
        moving: list[int] = []
        for index in changed:
            moving += piles[index][counts[index] :]
            piles[index] = piles[index][: counts[index]]
        for index in changed:
            while len(piles[index]) < counts[index]:
                # A chip that came from nowhere is a fresh one, from a refill.
                piles[index] += (moving.pop() if moving else players[index].colour,)
        return Piles(tuple(piles[:-1]), piles[-1])
