"""The money of every evening. Debts stay with their own."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from game.people.names import name_key
from game.people.register import People
from game.play.bets import OUTSIDE_HOST, Amount
from game.storage.store import Store

from .ledger import Balance, Ledger


class Accounts:
    def __init__(self, store: Store, people: People) -> None:
        self._store = store
        self._games = store.games
        self._people = people
        self._ledgers: dict[str, Ledger] = {}
        self._as_of = store.changes

    def ledger(self, evening: str) -> Ledger:
        """Of its games that are unpaid, or else of those that were paid last. Phones ask every frame."""
        if self._as_of != self._store.changes:
            self._as_of = self._store.changes
            self._ledgers = {}
        if evening not in self._ledgers:
            self._ledgers[evening] = self._add_up(evening)
        return self._ledgers[evening]

    def _add_up(self, evening: str) -> Ledger:
        nets = {game: self._games.nets(game.id) for game in reversed(self._games.of_evening(evening))}
        payments = {game.payment for game, (_unit, amounts) in nets.items() if amounts}
        payment = None if None in payments else max(filter(None, payments), default=None)
        games = [game for game, (_unit, amounts) in nets.items() if amounts and game.payment == payment]
        units = list(dict.fromkeys(nets[game][0] for game in games))
        totals: dict[str, dict[str, Decimal]] = defaultdict(lambda: dict.fromkeys(units, Decimal(0)))
        for unit, amounts in map(nets.__getitem__, games):
            for person_id, amount in amounts.items():
                totals[person_id][unit] += amount
        people = [OUTSIDE_HOST if each == OUTSIDE_HOST.id else self._people[each] for each in totals]
        people.sort(key=lambda person: ([-total for total in totals[person.id].values()], name_key(person.name)))
        balances = []
        for person in people:
            owed = tuple(Amount(total, unit) for unit, total in totals[person.id].items() if total)
            # A host who doesn't play is left out when even.
            if owed or person != OUTSIDE_HOST:
                balances.append(Balance(person, owed))
        played = games[0].played if games else 0
        return Ledger(evening, tuple(game.id for game in games), played, tuple(balances), payment)

    def unpaid(self) -> Iterator[Ledger]:
        """The latest evening first."""
        ledgers = map(self.ledger, self._games.unpaid_evenings())
        return (ledger for ledger in ledgers if ledger.is_owing)

    def mark_paid(self, evening: str, paid: bool) -> None:
        ledger = self.ledger(evening)
        if paid and ledger.games and not ledger.paid:
            self._games.pay(evening, ledger.games)
        elif not paid and ledger.payment is not None:
            self._games.take_back_payment(ledger.payment)
