"""What a game is played for, if anything."""

from dataclasses import dataclass, replace

from .players import Player

SWEETS = "sweets"
WORTHS = range(1, 10**9 + 1)
"""Of one chip, in smallest units."""
OUTSIDE_HOST = Player("", person=" host")
"""The line of a host who doesn't play. No name starts with a space, so no player has this key."""


@dataclass(frozen=True)
class Amount:
    count: int
    """Sweets, or the currency's smallest unit, such as cents."""
    unit: str
    """SWEETS, or a currency's code."""

    def times(self, factor: int) -> "Amount":
        return Amount(self.count * factor, self.unit)


@dataclass(frozen=True)
class Bet:
    worth: Amount | None = None
    """Of one chip; None when the game is played for nothing."""
    free: tuple[str, ...] = ()
    """`Player.who` of those whose stakes the host pays. They keep what they win."""
    host: Player = OUTSIDE_HOST

    def plays_free(self, person: Player) -> bool:
        return person.who in self.free

    def toggling_free(self, person: Player) -> "Bet":
        return replace(self, free=tuple(sorted(set(self.free) ^ {person.who})))

    def payer_for(self, person: Player) -> Player:
        if self.plays_free(person) or not person.is_guest:
            return self.host
        return person

    def taker_for(self, person: Player) -> Player:
        return person if person.is_guest else self.host
