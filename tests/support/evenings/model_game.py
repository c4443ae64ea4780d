"""One game and its series, as a host would keep them on paper. It uses nothing of the game's own."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import permutations, product
from typing import NamedTuple

from .model_bowl import Bet, Stake, added, distinct, less

ENDLESS = 0
LCR = "lcr"
LAMA = "lama-row"


@dataclass(eq=False)
class Guest:
    name: str
    stock: bool = False
    computer: bool = False
    id: str = field(default="", repr=False)
    """The game's, once they have been seen at a table."""


class Chair(NamedTuple):
    members: tuple
    stake: int
    chips: int
    gone: frozenset = frozenset()
    """Members who have gone home while the team plays on."""


class Position(NamedTuple):
    chairs: tuple
    left: tuple = ()
    winners: tuple = ()


@dataclass
class Result:
    """What is left to chance, or is not in question, as it was first seen."""

    places: dict
    points: dict
    awards: Counter
    nets: dict = field(default_factory=dict)
    prizes: tuple = ()
    """The ranks, and who got what by them."""


@dataclass(eq=False)
class Game:
    id: str
    kind: str
    bet: Bet
    evening: str
    earlier: list
    """The games before it in its series."""
    length: int
    has_final: bool
    positions: list
    """One for the start, and one for each thing that Undo takes back."""
    played: float = 0
    result: Result | None = None
    champions: set = field(default_factory=set)
    prizes: tuple = ()
    ending_waits: bool = False
    has_sequel: bool = False

    @property
    def now(self):
        return self.positions[-1]

    @property
    def over(self):
        return bool(self.now.winners)

    @property
    def seated(self):
        return [guest for chair in self.now.chairs for guest in chair.members]

    @property
    def staying(self):
        return [guest for chair in self.now.chairs for guest in chair.members if guest not in chair.gone]

    @property
    def people(self):
        return {guest for chair in self.now.chairs + self.now.left for guest in chair.members}

    @property
    def winners(self):
        return [guest for seat in self.now.winners for guest in self.now.chairs[seat].members]

    @property
    def number(self):
        return len(self.earlier) + 1

    @property
    def is_last(self):
        return self.length != ENDLESS and self.number >= self.length + self.has_final

    @property
    def is_final(self):
        return self.has_final and self.is_last

    @property
    def goes_on(self):
        return not self.has_sequel and not self.is_last

    @property
    def ends_a_series(self):
        return self.over and self.is_last and self.number > 1

    def standings(self):
        """A final's win counts, but it is not one of the games that were open to all."""
        lines = tally([*self.earlier, self])
        played = self.people if self.is_final else ()
        return {guest: (games - (guest in played), wins) for guest, (games, wins) in lines.items()}

    def ranks(self):
        """The lower, the better."""
        if self.is_last and not self.earlier:
            return {guest: (guest not in self.seated, self.result.places.get(guest)) for guest in self.people}
        points = added(*(game.result.points for game in (*self.earlier, self) if game.over))
        ranks = {guest: (2, -wins, -points.get(guest, 0), games) for guest, (games, wins) in self.standings().items()}
        if self.is_final:
            ranks |= {guest: (1, -self.result.points[guest]) for guest in self.people}
        return ranks | dict.fromkeys(self.champions, (0,))

    def leaders(self):
        if self.is_final:
            return set(self.winners)
        lines = self.standings()
        most = max(wins for _games, wins in lines.values())
        return {guest for guest, (_games, wins) in lines.items() if wins == most}

    def undisputed_champions(self):
        """Leaders who didn't share a seat need a roll-off first."""
        leaders = self.leaders() if self.ends_a_series else set()
        seat_of = {guest: chair for chair in self.now.left + self.now.chairs for guest in chair.members}
        return leaders if len({seat_of.get(guest, guest) for guest in leaders}) == 1 else set()

    @property
    def has_stakes(self):
        return bool(self.bet.worth) and self.kind == LCR and not self.is_final

    def stakes(self, only_lost=False):
        """Whoever has gone home has lost theirs already."""
        stakes = [Stake(chair.members, chair.stake, self.bet) for chair in self.now.left]
        for chair in self.now.chairs:
            stakes.append(Stake(chair.members, chair.stake, self.bet, chair.gone if only_lost else None))
        return stakes if self.has_stakes else []

    def possible_nets(self):
        """An odd coin goes by lot, the same way for paying and for winning."""
        bet = self.bet
        chairs = self.now.chairs + self.now.left
        pot = bet.worth * sum(chair.stake for chair in chairs)
        given = bet.share(pot)

        def nets(seat, order):
            won = bet.shared_out(pot - given, order, bet.taker) if seat in self.now.winners else {}
            return less(won, bet.shared_out(bet.worth * chairs[seat].stake, order, bet.payer))

        ways = [
            distinct([nets(seat, order) for order in permutations(chair.members)]) for seat, chair in enumerate(chairs)
        ]
        return [added({(bet.cause, bet.unit): given}, *way) for way in product(*ways)]

    def hand_over(self, old, new):
        def swapped(guests):
            return type(guests)(new if guest is old else guest for guest in guests)

        def chairs(row):
            return tuple(chair._replace(members=swapped(chair.members), gone=swapped(chair.gone)) for chair in row)

        self.positions = [each._replace(chairs=chairs(each.chairs), left=chairs(each.left)) for each in self.positions]
        self.champions = swapped(self.champions)
        self.bet = self.bet.hand_over(old, new)
        if result := self.result:
            for by_guest in (result.places, result.points, result.awards):
                if old in by_guest:
                    by_guest[new] = by_guest.pop(old)
            result.nets = added(
                *({(new if who is old else who, unit): net} for (who, unit), net in result.nets.items())
            )

    # What follows gives the next position.

    def rolled(self, seat, faces):
        chips = [chair.chips for chair in self.now.chairs]
        for face in faces.replace(".", ""):
            chips[seat] -= 1
            if face != "C":
                chips[(seat + (1 if face == "L" else -1)) % len(chips)] += 1
        chairs = tuple(chair._replace(chips=count) for chair, count in zip(self.now.chairs, chips, strict=True))
        return _judged(Position(chairs, self.now.left))

    def with_arrival(self, seat, members, stake):
        chairs = self.now.chairs
        return self.now._replace(chairs=(*chairs[:seat], Chair(tuple(members), stake, stake), *chairs[seat:]))

    def with_departure(self, seat):
        chairs = self.now.chairs
        return _judged(Position(chairs[:seat] + chairs[seat + 1 :], (*self.now.left, chairs[seat]._replace(chips=0))))

    def with_team(self, seat, **changes):
        chairs = self.now.chairs
        return self.now._replace(chairs=(*chairs[:seat], chairs[seat]._replace(**changes), *chairs[seat + 1 :]))


def _judged(position):
    holders = tuple(seat for seat, chair in enumerate(position.chairs) if chair.chips)
    return position._replace(winners=holders if len(holders) == 1 else ())


def tally(games):
    """Each guest's games and wins."""
    played = Counter(guest for game in games if game.over for guest in game.people)
    won = Counter(guest for game in games for guest in game.winners)
    return {guest: (count, won[guest]) for guest, count in played.items()}
