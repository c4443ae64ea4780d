"""What a game is played for, if anything."""

from dataclasses import dataclass, replace
from decimal import Decimal

from game.people.names import is_correction, name_key
from game.people.person import Person

SWEETS = "sweets"
MOST_STEPS = 10**7
"""Of one chip's worth, in sweets or smallest coins."""
PERCENTS = range(1, 101)
CAUSE = "cause:"
"""Begins the id of a cause."""
OUTSIDE_HOST = Person("", id="host")
"""A host who doesn't play."""
_USUAL_PERCENT = 10
_USUAL_SWEETS = (1, 2, 3, 5)
# By the currency's decimal places: coins that people have to hand.
_USUAL_COINS = {0: (5, 10, 50, 100, 500), 2: (5, 10, 20, 50, 100), 3: (50, 100, 250, 500, 1000)}
_WITH_QUARTERS = ("USD", "CAD")
_QUARTER_COINS = (5, 10, 25, 50, 100)


@dataclass(frozen=True)
class Amount:
    value: Decimal
    """In whole sweets, euros or yen, so that it means the same whatever a library takes the smallest coin to be."""
    unit: str
    """SWEETS, or a currency's code."""

    @property
    def step(self) -> Decimal:
        """Its last decimal place, which is as fine as it is ever shared out."""
        return Decimal(1).scaleb(min(0, int(self.value.as_tuple().exponent)))

    def times(self, factor: int) -> "Amount":
        return Amount(self.value * factor, self.unit)


def usual_worths(unit: str, places: int) -> tuple[Amount, ...]:
    """Of a chip, for a quick choice. `places` are the currency's decimal places."""
    counts: tuple[int, ...] = _USUAL_COINS.get(places, _USUAL_COINS[2])
    if unit == SWEETS:
        counts = _USUAL_SWEETS
    elif unit in _WITH_QUARTERS:
        counts = _QUARTER_COINS
    return tuple(Amount(Decimal(count).scaleb(-places), unit) for count in counts)


@dataclass(frozen=True)
class Cause:
    """It gets a share of each pot."""

    name: str
    percent: int
    id: str
    """It stays when the name is corrected."""

    def share_of(self, pot: Amount) -> Amount:
        """An odd cent stays with the winner."""
        return Amount(pot.value / pot.step * self.percent // 100 * pot.step, pot.unit)


@dataclass(frozen=True)
class Bet:
    worth: Amount | None = None
    """Of one chip; None when the game is played for nothing."""
    free: frozenset[str] = frozenset()
    """The ids of those whose stakes the host pays. They keep what they win."""
    host: Person = OUTSIDE_HOST
    cause: Cause | None = None
    collects_first: bool = False
    """Stakes go into the bowl before they are played for."""

    def split(self, pot: Amount) -> tuple[Amount, Amount]:
        """Of all that a winner ends with: what they keep, and what the cause gets."""
        given = self.cause.share_of(pot) if self.cause else pot.times(0)
        return Amount(pot.value - given.value, pot.unit), given

    def giving_to(self, name: str) -> "Bet":
        """A corrected name is the same cause, and keeps what it has raised. Another starts from nothing."""
        cause = self.cause
        if cause and is_correction(cause.name, name):
            return replace(self, cause=replace(cause, name=name))
        return replace(self, cause=Cause(name, cause.percent if cause else _USUAL_PERCENT, CAUSE + name_key(name)))

    def toggling_free(self, person: Person) -> "Bet":
        return replace(self, free=self.free ^ {person.id})

    def payer_for(self, person: Person) -> Person:
        return self.host if person.id in self.free or person.is_computer else person

    def taker_for(self, person: Person) -> Person:
        return self.host if person.is_computer else person
