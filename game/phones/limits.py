"""How much the server takes before it refuses. docs/files.md states these, and a test holds it to them."""

import time
from collections import OrderedDict
from dataclasses import dataclass

GUESTS = 250
PAGES = 300
"""Open at once. A guest's token gets in even then, and a page without the code counts for nothing."""
CONNECTIONS = 1000
"""A browser opens up to six while it loads the page."""
CONNECTIONS_PER_ADDRESS = 400
"""Many phones share one address behind some Wi-Fi extenders."""
MESSAGE_BYTES = 1024
CHEERS_WAITING = 6
BODY_SECONDS = 5
"""For a message to follow its headers."""
IDLE_SECONDS = 20
"""For a connection that brings no request."""
AWAY_SECONDS = 9
"""A page that has been silent for this long, as under a locked screen, is no longer connected."""


@dataclass(frozen=True)
class Rate:
    burst: int
    seconds: float
    """The time in which a whole burst is earned back."""


MESSAGES = Rate(40, 2)
CHEERS = Rate(3, 1)
PAGE_REQUESTS = Rate(100, 2)
"""Of a page that is in. Any more count against its address, as all others do."""
REQUESTS = Rate(2000, 4)
WRONG_CODES = Rate(5, 60)
ALL_WRONG_CODES = Rate(60, 60)

_ADDRESSES_REMEMBERED = 2000


class Allowance:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._when = time.monotonic()

    @property
    def spent(self) -> bool:
        now = time.monotonic()
        earned = (now - self._when) * self._rate.burst / self._rate.seconds
        self._left = min(self._rate.burst, self._left + earned)
        self._when = now
        return self._left < 1

    def take(self) -> bool:
        if self.spent:
            return False
        self._left -= 1
        return True


class Allowances:
    """One for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._each: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, address: str) -> Allowance:
        if address not in self._each:
            self._each[address] = Allowance(self._rate)
        self._each.move_to_end(address)
        if len(self._each) > _ADDRESSES_REMEMBERED:
            self._each.popitem(last=False)
        return self._each[address]
