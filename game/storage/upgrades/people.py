"""Who was who, when a person was known by a name and a key. It follows each from the oldest game on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from game.people.looks import ANIMALS, BOT_NAMES, animal_name
from game.people.names import unnumbered
from game.people.person import Person
from game.storage.records import digest_of
from game.words.language import codes, speaking

from .records import id_for

_Label = tuple[str, bool]
"""A name or a key, and whether it is a computer's: a person and a computer may share one."""


@dataclass(eq=False)
class OldPerson:
    person: Person
    """With their newest name and look."""
    id: str
    keys: set[str] = field(default_factory=set)
    games: dict[str, str] = field(default_factory=dict)
    """The key that they have in each game's record, the oldest game first."""
    joined: "OldPerson | None" = None
    """The one that they turned out to be."""

    @property
    def present(self) -> "OldPerson":
        return self.joined.present if self.joined else self


def _name(person: Person) -> _Label:
    return id_for(person.name), person.is_computer


@cache
def _names_of(animal: str) -> set[str]:
    """In every language, since a record doesn't say which it was played in."""
    names = set()
    for code in codes():
        with speaking(code):
            names.add(animal_name(animal))
    return names


def is_stock(person: Person) -> bool:
    """Whether the name came with the seat."""
    name = unnumbered(person.name)
    if person.is_computer and name in BOT_NAMES.values():
        return True
    return person.avatar in ANIMALS and name in _names_of(person.avatar)


class OldPeople:
    """A name meant whoever had it last, until they gave it up."""

    def __init__(self) -> None:
        self.all: list[OldPerson] = []
        self._by_name: dict[_Label, OldPerson] = {}
        self._by_key: dict[_Label, OldPerson] = {}

    def person(self, shelf: OldPerson) -> Person:
        shelf = shelf.present
        return replace(shelf.person, id=shelf.id, is_stock=is_stock(shelf.person))

    def find(self, person: Person) -> OldPerson | None:
        """The `id` of such a person is their key."""
        named = self._by_name.get(_name(person))
        if person.id == id_for(person.name) or (named and person.id in named.keys):
            return named
        return self._with_key(person.id, person.is_computer)

    def with_key(self, key: str) -> OldPerson | None:
        """For standings, champions and sums, which don't say who is a computer."""
        return self._with_key(key, False) or self._with_key(key, True)

    def _with_key(self, key: str, is_computer: bool) -> OldPerson | None:
        shelf = self._by_key.get((key, is_computer)) or self._by_name.get((key, is_computer))
        return shelf.present if shelf else None

    def meet(self, people: Sequence[Person], game: str, series_games: Sequence[str] = ()) -> list[OldPerson]:
        """Who each of the people at one table is. `game` is empty for a table that wasn't played at."""
        # All are found before any is renamed, since two may have swapped names.
        found = [self.find(person) for person in people]
        table: dict[int, OldPerson] = {}
        # A key is a better claim than a name.
        for place in sorted(range(len(people)), key=lambda place: people[place].id == id_for(people[place].name)):
            person = people[place]
            shelf = found[place]
            if shelf is None or shelf in table.values():
                shelf = self.add(person)
            elif is_stock(shelf.person) and not is_stock(person) and _name(shelf.person) != _name(person):
                # Many have been Fox. One who typed a name in mid-series took the games of that series alone.
                taken = {each: shelf.games.pop(each) for each in series_games if each in shelf.games}
                shelf = self.add(person)
                shelf.games = taken
            if self._by_name.get(_name(shelf.person)) is shelf:
                del self._by_name[_name(shelf.person)]
            table[place] = shelf
        for place, shelf in table.items():
            self._take_name(shelf, people[place])
            if game:
                shelf.games[game] = people[place].id
        return [table[place] for place in range(len(people))]

    def add(self, person: Person) -> OldPerson:
        # The same ids each time, so that a database that has to be made again agrees with the later records.
        self.all.append(OldPerson(person, digest_of([len(self.all), person.id])))
        return self.all[-1]

    def _take_name(self, shelf: OldPerson, person: Person) -> None:
        """One name is one person, unless the two have played each other, or a key such as bob#2 tells them apart."""
        other = self._by_name.get(_name(person))
        earlier, _mark, number = person.id.rpartition("#")
        if other and other.games.keys().isdisjoint(shelf.games):
            told_apart = number.isdigit() and earlier in other.keys and not is_stock(person)
            if not told_apart:
                shelf.games = other.games | shelf.games
                shelf.keys |= other.keys
                other.joined = shelf
        shelf.person = person
        shelf.keys.add(person.id)
        self._by_name[_name(person)] = shelf
        self._by_key[person.id, person.is_computer] = shelf
