"""What a game is played for, if anything."""

from dataclasses import dataclass, replace

from .players import Player

SWEETS = "sweets"
WORTHS = range(1, 10**7 + 1)
"""Of one chip, in smallest units."""
OUTSIDE_HOST = Player("", person=" host")
"""The line of a host who doesn't play. No name starts with a space, so no player has this key."""
_USUAL_SWEETS = (1, 2, 3, 5)
# By the currency's decimal places: coins that people have to hand.
_USUAL_COINS = {0: (5, 10, 50, 100, 500), 2: (5, 10, 20, 50, 100), 3: (50, 100, 250, 500, 1000)}
_WITH_QUARTERS = ("USD", "CAD")
_QUARTER_COINS = (5, 10, 25, 50, 100)


@dataclass(frozen=True)
class Amount:
    count: int
    """Sweets, or the currency's smallest unit, such as cents."""
    unit: str
    """SWEETS, or a currency's code."""

    def times(self, factor: int) -> "Amount":
        return Amount(self.count * factor, self.unit)


def usual_worths(unit: str, places: int) -> tuple[Amount, ...]:
    """Of a chip, for a quick choice. `places` are the currency's decimal places."""
    counts: tuple[int, ...] = _USUAL_COINS.get(places, _USUAL_COINS[2])
    if unit == SWEETS:
        counts = _USUAL_SWEETS
    elif unit in _WITH_QUARTERS:
        counts = _QUARTER_COINS
    return tuple(Amount(count, unit) for count in counts)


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

    def hosted_by(self, person: Player) -> "Bet":
        host = Player(person.name, avatar=person.avatar, hat=person.hat, colour=person.colour, person=person.who)
        return replace(self, host=host)

    def renaming(self, old: Player, new: Player) -> "Bet":
        bet = self.hosted_by(new) if self.host.who == old.who else self
        return replace(bet, free=tuple(sorted({new.who if who == old.who else who for who in self.free})))

    def payer_for(self, person: Player) -> Player:
        if self.plays_free(person) or not person.is_guest:
            return self.host
        return person

    def taker_for(self, person: Player) -> Player:
        return person if person.is_guest else self.host
