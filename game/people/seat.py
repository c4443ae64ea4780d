"""A seat, which holds one person, one computer, or a team of up to four people."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from game.rules import RULE_SETS
from game.rules.core import CHIPS

from .person import Person

MOST_MEMBERS = 4
MOST_SEATS = max(rules.seats[-1] for rules in RULE_SETS.values())
MOST_PEOPLE = MOST_SEATS * MOST_MEMBERS


@dataclass(frozen=True)
class Seat:
    members: tuple[Person, ...]
    """In the order of their turns."""
    stakes: tuple[int, ...]
    """Each member's chips. A team plays for the first's, and the others have theirs again when it splits."""
    bot: str | None = None
    """The level at which the computer plays it."""
    away: bool = False
    """The computer is only minding it, for a guest."""
    team_colour: int | None = None
    gone: frozenset[str] = frozenset()
    """The ids of members who have gone home while the team plays on."""
    team_name: str = ""
    """Empty for a team that goes by its members' names."""

    @classmethod
    def of(cls, person: Person, chips: int = CHIPS, bot: str | None = None) -> "Seat":
        return cls((person,), (chips,), bot)

    @property
    def lead(self) -> Person:
        return self.members[0]

    @property
    def mates(self) -> tuple[Person, ...]:
        return self.members[1:]

    @property
    def is_team(self) -> bool:
        """A named team is one even with a single member."""
        return len(self.members) > 1 or bool(self.team_name)

    @property
    def name(self) -> str:
        return self.lead.name

    @property
    def avatar(self) -> str:
        return self.lead.avatar

    @property
    def hat(self) -> str:
        return self.lead.hat

    @property
    def colour(self) -> int:
        return self.lead.colour if self.team_colour is None else self.team_colour

    @property
    def chips(self) -> int:
        return self.stakes[0]

    @property
    def is_guest(self) -> bool:
        return self.away or not self.bot

    def holds(self, person: Person) -> bool:
        return any(member.id == person.id for member in self.members)

    def with_chips(self, chips: int) -> "Seat":
        return replace(self, stakes=(chips, *self.stakes[1:]))

    def minded(self, away: bool) -> "Seat":
        """Handed to the computer, or back to its guest."""
        return replace(self, away=away, bot="steady" if away else None)

    def in_colour(self, place: int) -> "Seat":
        """One member alone, as they are drawn in their team."""
        return Seat.of(replace(self.members[place], colour=self.colour))

    def split(self) -> tuple["Seat", ...]:
        """A seat for each member, without the team's name."""
        if not self.is_team:
            return (self,)
        first, *others = map(Seat.of, self.members, self.stakes)
        return (replace(first, bot=self.bot, away=self.away), *others)

    def recast(self, now: Callable[[Person], Person]) -> "Seat":
        members = tuple(map(now, self.members))
        if members == self.members:
            return self
        gone = frozenset(new.id for old, new in zip(self.members, members, strict=True) if old.id in self.gone)
        return replace(self, members=members, gone=gone)


Table = tuple[Seat, ...]


def everyone(table: Iterable[Seat]) -> tuple[Person, ...]:
    return tuple(member for seat in table for member in seat.members)


def guests(table: Iterable[Seat]) -> tuple[Person, ...]:
    return everyone(seat for seat in table if seat.is_guest)


def ids_at(table: Iterable[Seat]) -> set[str]:
    return {member.id for seat in table for member in seat.members}


def singles(table: Iterable[Seat]) -> Table:
    """Everyone in a seat of their own."""
    return tuple(single for seat in table for single in seat.split())


def find(table: Sequence[Seat], person_id: str) -> tuple[int, int] | None:
    """Their seat, and their place in its team."""
    for number, seat in enumerate(table):
        for place, member in enumerate(seat.members):
            if member.id == person_id:
                return number, place
    return None


def usual_stake(table: Iterable[Seat]) -> int:
    """The chips that most of them start with."""
    stakes = Counter(seat.chips for seat in table)
    return max(stakes, key=lambda stake: (stakes[stake], stake == CHIPS), default=CHIPS)
