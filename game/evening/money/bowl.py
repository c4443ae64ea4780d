"""One evening's money. Nobody pays another guest: each puts into the bowl, or takes out of it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from game.people.person import Person
from game.play.bets import CAUSE, Amount

Amounts = tuple[Amount, ...]
"""One for each unit that doesn't come to zero, since sweets and euros are never added together."""


def total(amounts: Iterable[Amount]) -> Amounts:
    sums: dict[str, Decimal] = defaultdict(Decimal)
    for amount in amounts:
        sums[amount.unit] += amount.value
    return tuple(Amount(value, unit) for unit, value in sorted(sums.items()) if value)


def negated(amounts: Iterable[Amount]) -> Amounts:
    return tuple(amount.times(-1) for amount in amounts)


class Line(NamedTuple):
    """One person's, or a cause's. What comes to them is positive, and what they put in negative."""

    person: Person
    net: Amounts = ()
    """Won or lost in the games that are over."""
    due: Amounts = ()
    """What is left to do."""
    paid: Amounts = ()
    """By all their ticks."""
    last_tick: Amounts = ()

    @property
    def is_ticked(self) -> bool:
        return not self.due and bool(self.last_tick)

    @property
    def shown(self) -> Amounts:
        """The same before a tick and after it."""
        return self.due or self.last_tick

    @property
    def is_cause(self) -> bool:
        return self.person.id.startswith(CAUSE)


@dataclass(frozen=True)
class Bowl:
    evening: str = ""
    games: tuple[str, ...] = ()
    """The ids of those that were played for something, and are over."""
    played: float = 0
    """When the first of them was."""
    lines: tuple[Line, ...] = ()
    """Those who take out come first."""
    games_ahead: int = 0
    """How many games' stakes are being collected, before they are over."""
    is_for_new_game: bool = False
    """Not one of those has begun, so its ticks wait for whichever evening they are played in."""

    @property
    def is_owing(self) -> bool:
        return any(line.due for line in self.lines)

    @property
    def holds(self) -> Amounts:
        """What should be in it now. It is negative if more was taken out than has been put in."""
        return total(negated(amount for line in self.lines for amount in line.paid))

    @property
    def to_come(self) -> Amounts:
        """What has yet to be put in."""
        return total(negated(amount for line in self.lines for amount in line.due if amount.value < 0))

    @property
    def raised(self) -> tuple[tuple[str, Amount], ...]:
        """With each cause's name."""
        return tuple((line.person.name, amount) for line in self.lines if line.is_cause for amount in line.net)

    @property
    def by_net(self) -> list[Line]:
        """Whoever is furthest up comes first."""
        units = sorted({amount.unit for line in self.lines for amount in line.net})

        def how_far_down(line: Line) -> list[Decimal]:
            return [-sum((each.value for each in line.net if each.unit == unit), Decimal(0)) for unit in units]

        return sorted(self.lines, key=how_far_down)

    def due_now(self, lines: Iterable[Line]) -> list[Line]:
        """While stakes are being collected, winnings can wait in the bowl."""
        return [line for line in lines if any(each.value < 0 or not self.games_ahead for each in line.due)]

    @property
    def to_do_first(self) -> list[Line]:
        urgent = {line.person.id for line in self.due_now(self.lines)}
        return sorted(self.lines, key=lambda line: (line.person.id not in urgent, not line.due))

    def line_of(self, person: Person) -> Line | None:
        return self._by_id.get(person.id)

    @cached_property
    def _by_id(self) -> dict[str, Line]:
        return {line.person.id: line for line in self.lines}
