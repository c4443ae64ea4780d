"""A real bowl, and what has gone between it and each wallet. It uses nothing of the game's own.

Sums are dictionaries of amounts by (who, unit). What is positive goes to the wallet.
"""

from dataclasses import dataclass
from decimal import Decimal
from itertools import count, permutations
from typing import NamedTuple

HOST = "The host"
SMALLEST = {"USD": Decimal("0.01"), "sweets": Decimal(1)}


class Bet(NamedTuple):
    worth: Decimal | None = None
    unit: str = ""
    free: frozenset = frozenset()
    host: object = HOST
    cause: str = ""
    percent: int = 10
    collects_first: bool = False

    def payer(self, guest):
        return self.host if guest.computer or guest in self.free else guest

    def taker(self, guest):
        return self.host if guest.computer else guest

    def share(self, pot):
        """The cause's."""
        coin = SMALLEST[self.unit]
        return pot * self.percent / 100 // coin * coin if self.cause else 0

    def shared_out(self, amount, members, who):
        """The first of the `members` have the odd coins."""
        coin = SMALLEST[self.unit]
        each, odd = divmod(amount / coin, len(members))
        return added(*({(who(one), self.unit): (each + (place < odd)) * coin} for place, one in enumerate(members)))

    def hand_over(self, old, new):
        free = frozenset(new if guest is old else guest for guest in self.free)
        return self._replace(free=free, host=new if self.host is old else self.host)


def added(*sums):
    total = {}
    for each in sums:
        for key, amount in each.items():
            total[key] = total.get(key, 0) + amount
    return {key: amount for key, amount in total.items() if amount}


def less(sums, *others):
    return added(sums, *({key: -amount for key, amount in each.items()} for each in others))


def by_unit(sums):
    return added(*({unit: amount} for (_who, unit), amount in sums.items()))


def distinct(ways):
    return [way for index, way in enumerate(ways) if way not in ways[:index]]


class Stake(NamedTuple):
    """One seat's, for one game."""

    members: tuple
    chips: int
    bet: Bet
    only: frozenset | None = None
    """Those members whose shares count, if not all."""

    def ways(self):
        """An odd coin goes by lot."""

        def payer(guest):
            return self.bet.payer(guest) if self.only is None or guest in self.only else None

        ways = (self.bet.shared_out(self.bet.worth * self.chips, order, payer) for order in permutations(self.members))
        return distinct([{(who, unit): share for (who, unit), share in way.items() if who} for way in ways])


def could_be(sums, stakes):
    """Whether some fall of the lots makes the `stakes` come to these sums."""
    rests = [sums]
    # Seat by seat, so that a wrong lot is soon ruled out.
    for stake in sorted(stakes, key=lambda stake: (len(stake.members), [guest.id for guest in stake.members])):
        ways = stake.ways()
        rests = distinct([less(rest, way) for rest in rests for way in ways])
        rests = [rest for rest in rests if all(amount > 0 for amount in rest.values())]
    return {} in rests


@dataclass
class Tick:
    number: int
    evening: str | None
    """None while it waits for a game to begin."""
    who: object
    unit: str
    amount: Decimal


def moved(ticks):
    return added(*({(tick.who, tick.unit): tick.amount} for tick in ticks))


def last_of_each(ticks):
    last = {tick.who: tick.number for tick in ticks}
    return [tick for tick in ticks if tick.number == last[tick.who]]


class Bowl:
    def __init__(self):
        self._ticks = []
        self._numbers = count(1)

    def ticks_in(self, *evenings):
        return [tick for tick in self._ticks if tick.evening in evenings]

    def has_ticks(self, guest):
        return any(tick.who is guest for tick in self._ticks)

    def tick(self, sums_by_evening):
        number = next(self._numbers)
        for evening, sums in sums_by_evening.items():
            self._ticks += [Tick(number, evening, who, unit, amount) for (who, unit), amount in sums.items()]

    def take_back(self, ticks):
        self._ticks = [tick for tick in self._ticks if tick not in ticks]

    def take_back_the_last(self):
        self.take_back([tick for tick in self._ticks if tick.number == self._ticks[-1].number])

    def begin(self, evening, people):
        """What was collected goes to the game that follows, unless that is other people's."""
        if any(tick.who in people for tick in self.ticks_in(None)):
            self.stop_waiting(evening)

    def stop_waiting(self, evening, people=None):
        for tick in self.ticks_in(None):
            if people is None or tick.who in people:
                tick.evening = evening

    def hand_over(self, old, new, evenings=None):
        for tick in self._ticks if evenings is None else self.ticks_in(*evenings):
            if tick.who is old:
                tick.who = new
