"""Who gets which prize: one each, in the order of the placings, and by lot among those who are level.

It follows from the placings, the prizes and the seed alone, so nothing is stored and a kill can't change it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import chance
from game.people.person import Person
from game.people.seat import Seat, Table, everyone

from .placings import Placing


class Lot(NamedTuple):
    """A draw, which the room is to see."""

    sides: Table
    drawn: int


class Handout(NamedTuple):
    prize: str
    place: int
    side: Seat
    people: tuple[Person, ...]
    """Those of the side who each get one. They are all of it, unless its members have had to draw."""
    lots: tuple[Lot, ...] = ()
    """First among the sides that are level, and then among a team's members."""


class Prizes(NamedTuple):
    handouts: tuple[Handout, ...] = ()
    """The best first."""
    left_over: tuple[str, ...] = ()

    @property
    def won(self) -> dict[str, str]:
        """By person's id."""
        return {person.id: handout.prize for handout in self.handouts for person in handout.people}


def hand_out(placings: Sequence[Placing], prizes: Sequence[str], seed: int) -> Prizes:
    """`prizes` have the best first. Computers get none."""
    left = list(prizes)
    draw = chance.stream(seed, "prizes").random

    def matters(people: int) -> bool:
        """Whether it makes a difference in which order so many people take the next prizes."""
        return len(left) < people or len(set(left[:people])) > 1

    def take_next(sides: list[Seat]) -> tuple[Seat, tuple[Lot, ...]]:
        if len(sides) == 1 or not matters(len(everyone(sides))):
            return sides.pop(0), ()
        lot = Lot(tuple(sides), int(draw() * len(sides)))
        return sides.pop(lot.drawn), (lot,)

    def to_side(place: int, side: Seat, lots: tuple[Lot, ...]) -> Iterator[Handout]:
        members = [Seat.of(member) for member in side.members]
        while left and members:
            if matters(len(members)):
                member, own = take_next(members)
                yield Handout(left.pop(0), place, side, member.members, lots + own)
                lots = ()
            else:
                yield Handout(left[0], place, side, everyone(members), lots)
                del left[: len(members)]
                return

    handouts: list[Handout] = []
    for place, level in placings:
        sides = [side for side in level if not side.lead.is_computer]
        while left and sides:
            handouts += to_side(place, *take_next(sides))
    return Prizes(tuple(handouts), tuple(left))
