"""One evening's sums: what each person has won or lost since everyone last settled up."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from game.people.person import Person
from game.play.bets import Amount

from .payments import transfers


class Balance(NamedTuple):
    person: Person
    amounts: tuple[Amount, ...]
    """One for each unit that they are up or down in. Sweets and euros are never added together."""


class Payment(NamedTuple):
    payer: Person
    payee: Person
    amount: Amount


@dataclass(frozen=True)
class Ledger:
    evening: str = ""
    games: tuple[str, ...] = ()
    """The ids of those that were played for something."""
    played: float = 0
    """When the first of them was."""
    balances: tuple[Balance, ...] = ()
    """Whoever is furthest up comes first."""
    payment: int | None = None
    """Once the host has said that all is paid. The list can be read until another game is played for something."""

    @property
    def paid(self) -> bool:
        return self.payment is not None

    @property
    def is_owing(self) -> bool:
        return not self.paid and any(balance.amounts for balance in self.balances)

    def balance_of(self, person: Person) -> Balance | None:
        return next((balance for balance in self.balances if balance.person.id == person.id), None)

    @cached_property
    def payments(self) -> tuple[Payment, ...]:
        """Those to one person stand together, the largest first."""
        people = {balance.person.id: balance.person for balance in self.balances}
        places = {person_id: place for place, person_id in enumerate(people)}
        by_unit: dict[str, dict[str, Decimal]] = defaultdict(dict)
        # By id, so that neither the seating nor a change of name alters who pays whom.
        for balance in sorted(self.balances, key=lambda balance: balance.person.id):
            for amount in balance.amounts:
                by_unit[amount.unit][balance.person.id] = amount.value
        return tuple(
            Payment(people[payer], people[payee], Amount(value, unit))
            for unit, nets in sorted(by_unit.items())
            for payer, payee, value in sorted(
                transfers(nets), key=lambda each: (places[each.payee], -each.amount, places[each.payer])
            )
        )
