"""Which games leave a parcel, what is in it and who opens it.

That is settled once for each game, together with its result, so no undo, copy or restart can change it.
"""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from game.people.looks import FOUND_HATS
from game.people.person import Person
from game.people.register import People
from game.people.seat import guests, ids_at
from game.play.bets import SWEETS
from game.play.match import Match
from game.play.session import Session
from game.play.setup import Setup
from game.play.story import Story
from game.storage.parcel_store import ParcelRow
from game.storage.settings import FOUND_CHIPS, FOUND_DICE
from game.storage.store import Store

LARGEST_FAMILY = 8
TOYS = ("duck", "train", "dinosaur", "jack", "rocket", "horse", "parrot", "drum")
_GAMES_APART = (2, 2, 3, 2, 3)
"""Uneven, so that a parcel is a surprise."""


class Sort(Enum):
    HAT = auto()
    TOY = auto()
    CHIPS = auto()
    DICE = auto()


class Thing(NamedTuple):
    sort: Sort
    name: str


def _in_turn() -> dict[str, Thing]:
    """A hat, a toy, and then chips or dice."""
    names = {
        Sort.HAT: iter(FOUND_HATS),
        Sort.TOY: iter(TOYS),
        Sort.CHIPS: iter(FOUND_CHIPS),
        Sort.DICE: iter(FOUND_DICE),
    }
    sorts = (Sort.HAT, Sort.TOY, Sort.CHIPS, Sort.HAT, Sort.TOY, Sort.DICE) * len(FOUND_DICE)
    things = [Thing(sort, next(names[sort])) for sort in sorts]
    return {thing.name: thing for thing in things}


THINGS = _in_turn()


class Parcel(NamedTuple):
    game: str
    thing: Thing
    person: Person
    """Who opens it."""


def is_family(match: Match) -> bool:
    """A crowd stays one however many go home, or watch its final."""
    people = ids_at(seat for seat in (*match.setup.players, *match.leavers) if seat.is_guest)
    return bool(guests(match.setup.players)) and len(people) <= LARGEST_FAMILY and not match.setup.series.is_final


def _can_be_seen(thing: Thing, setup: Setup) -> bool:
    if thing.sort is Sort.CHIPS:
        return setup.traits.staked and not (setup.worth and setup.worth.unit == SWEETS)
    return thing.sort is not Sort.DICE or not setup.real_dice


class Parcels:
    def __init__(self, store: Store, people: People) -> None:
        self._store = store.parcels
        self._occasions = store.occasions
        self._people = people

    def _rows(self) -> list[ParcelRow]:
        """A later release may have put other things in."""
        return [row for row in self._store.all() if row.thing in THINGS]

    def note_end(self, game_id: str, match: Match) -> None:
        """A game that ends again after an undo keeps its parcel, for whoever is last now."""
        if not is_family(match):
            return
        rows = self._rows()
        if self._store.has_counted(game_id):
            if any(row.game == game_id and not row.opened for row in rows):
                self._store.address(game_id, self._last(match).id)
            return
        packed = {row.thing for row in rows}
        left = [thing for thing in THINGS.values() if thing.name not in packed]
        apart = _GAMES_APART[(len(rows) - 1) % len(_GAMES_APART)]
        if rows and self._store.games_since_the_last() + 1 < apart:
            self._store.count(game_id)
        elif left:
            # What this table would never see can wait for another game.
            thing = next((thing for thing in left if _can_be_seen(thing, match.setup)), left[0])
            self._store.count(game_id, thing.name, self._last(match).id)

    def _last(self, match: Match) -> Person:
        """Of the people who are here. Of equals, or of a team, whoever has had the fewest parcels."""
        had = Counter(row.person for row in self._rows() if row.opened)
        table = match.setup.players
        claims = [
            ((table[seat].away or person.id in table[seat].gone, -place, had[person.id]), person)
            for place, seat in Story(match).places()
            for person in guests([table[seat]])
        ]
        return min(claims, key=lambda claim: claim[0])[1]

    def waiting(self) -> list[Parcel]:
        """The oldest first."""
        rows = self._rows()
        return [Parcel(row.game, THINGS[row.thing], self._people[row.person]) for row in rows if not row.opened]

    def after(self, session: Session) -> Parcel | None:
        """This finished game's own, or one that was left. If its owner isn't here, whoever came last has it."""
        match = session.match
        # Beside real prizes it would look like one more.
        waiting = self.waiting() if is_family(match) and not self._occasions.prizes(session.id) else []
        if not waiting:
            return None
        parcel = min(waiting, key=lambda parcel: parcel.game != session.id)
        if parcel.person.id in ids_at(match.setup.players):
            return parcel
        return parcel._replace(person=self._last(match))

    def open(self, parcel: Parcel) -> None:
        self._store.open(parcel.game, parcel.person.id)

    def things(self) -> list[Thing]:
        """Those that have been found, the oldest first."""
        return [THINGS[row.thing] for row in sorted(self._rows(), key=lambda row: row.opened) if row.opened]

    def found(self, sort: Sort) -> tuple[str, ...]:
        return tuple(thing.name for thing in self.things() if thing.sort is sort)

    def toys(self) -> tuple[str, ...]:
        return self.found(Sort.TOY)
