"""An evening's sums: the games that have been played for something since everyone last settled up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from .bets import OUTSIDE_HOST, Amount
from .nets import Net
from .payments import transfers
from .players import Player

LONGEST_BREAK = 6 * 60 * 60
"""Seconds without a game, after which it is no longer the same evening."""


@dataclass(frozen=True)
class Entry:
    """One finished game."""

    game: str
    """Stands for it however often it is saved, undone or copied, so that it counts once."""
    ended: float
    unit: str
    nets: tuple[Net, ...]


@dataclass(frozen=True)
class Balance:
    person: Player
    amounts: tuple[Amount, ...]
    """One for each unit that they are up or down in."""


@dataclass(frozen=True)
class Payment:
    payer: Player
    payee: Player
    amount: Amount


def _look(person: Player) -> tuple[str, str, str, int]:
    return person.name, person.avatar, person.hat, person.colour


@dataclass(frozen=True)
class Ledger:
    entries: tuple[Entry, ...] = ()
    """In the order in which the games ended."""
    paid: bool = False
    """The host has said so. The list can still be read, until another game is played for something."""
    series_ended: bool = False
    """Since its latest game was begun."""

    def entry(self, game: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.game == game), None)

    def without(self, game: str) -> "Ledger":
        return replace(self, entries=tuple(entry for entry in self.entries if entry.game != game))

    def counting(self, entry: Entry) -> "Ledger":
        entries = sorted([*self.without(entry.game).entries, entry], key=lambda each: each.ended)
        return replace(self, entries=tuple(entries))

    def calling(self, people: Iterable[Player]) -> "Ledger":
        """With the names and looks that these people have now."""
        now = {person.who: person for person in people}
        if all(_look(now.get(who, person)) == _look(person) for who, person in self._people.items()):
            return self  # with all that has been worked out already
        entries = [
            replace(entry, nets=tuple(Net(now.get(net.person.who, net.person), net.count) for net in entry.nets))
            for entry in self.entries
        ]
        return replace(self, entries=tuple(entries))

    @property
    def is_owing(self) -> bool:
        return not self.paid and any(balance.amounts for balance in self.balances)

    def is_old(self, now: float) -> bool:
        """Its last game was on an earlier evening. A clock that has been set back counts too."""
        return bool(self.entries) and abs(now - self.entries[-1].ended) > LONGEST_BREAK

    def spans_evenings(self, now: float) -> bool:
        times = [*(entry.ended for entry in self.entries), now]
        return any(abs(later - earlier) > LONGEST_BREAK for earlier, later in pairwise(times))

    def is_due(self, now: float) -> bool:
        """It has come to an end unpaid, so no game may be added without asking."""
        return self.is_owing and (self.is_old(now) or self.series_ended)

    def is_done_with(self, now: float) -> bool:
        """Nothing is lost if the next game starts a new one."""
        return self.paid or (self.is_old(now) and not self.is_owing)

    @cached_property
    def _people(self) -> dict[str, Player]:
        """Each as they were in their latest game."""
        return {net.person.who: net.person for entry in self.entries for net in entry.nets}

    @cached_property
    def _totals(self) -> dict[str, Counter[str]]:
        """By unit, and then by person. Sweets and euros are never added together."""
        totals: dict[str, Counter[str]] = {}
        for entry in self.entries:
            total = totals.setdefault(entry.unit, Counter())
            for net in entry.nets:
                total[net.person.who] += net.count
        return totals

    @cached_property
    def balances(self) -> tuple[Balance, ...]:
        """Whoever is furthest up comes first. A host who doesn't play is left out when even."""
        totals = self._totals

        def standing(who: str) -> tuple[list[int], str]:
            return [-total[who] for total in totals.values()], self._people[who].name.casefold()

        balances = []
        for who in sorted(self._people, key=standing):
            amounts = tuple(Amount(total[who], unit) for unit, total in totals.items() if total[who])
            if amounts or who != OUTSIDE_HOST.who:
                balances.append(Balance(self._people[who], amounts))
        return tuple(balances)

    def unpaid_games(self, person: Player) -> int:
        if not self.is_owing:
            return 0
        return sum(1 for entry in self.entries if any(net.person.who == person.who for net in entry.nets))

    def balance_of(self, person: Player) -> Balance | None:
        return next((balance for balance in self.balances if balance.person.who == person.who), None)

    @cached_property
    def payments(self) -> tuple[Payment, ...]:
        """Those to one person stand together, the largest first."""
        places = {balance.person.who: place for place, balance in enumerate(self.balances)}
        payments = []
        for unit, total in self._totals.items():
            # By key, so that neither the seating nor a change of name alters who pays whom.
            made = transfers(dict(sorted(total.items())))
            for payer, payee, count in sorted(made, key=lambda each: (places[each.payee], -each.amount)):
                payments.append(Payment(self._people[payer], self._people[payee], Amount(count, unit)))
        return tuple(payments)
