"""Everyone whom the game knows, and the one way from a name to a person."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from .names import name_key, without_accents
from .person import Person


class Identity(NamedTuple):
    person: Person
    """The answer where nobody can be asked, as for a list: someone known, or else the stranger."""
    candidates: tuple[Person, ...] = ()
    """Who it might be, the likeliest first. If there are any, someone should be asked."""


class People:
    def __init__(self, known: Iterable[Person] = (), save: Callable[[Person], object] = lambda person: None) -> None:
        """Whoever played last comes last."""
        self._by_id = {person.id: person for person in known}
        self._save = save
        self._by_letters: dict[str, list[Person]] | None = None

    def __iter__(self) -> Iterator[Person]:
        """Whoever played last comes first."""
        return reversed(self._by_id.values())

    def __contains__(self, person_id: object) -> bool:
        return person_id in self._by_id

    def __getitem__(self, person_id: str) -> Person:
        return self._by_id[person_id]

    def now(self, person: Person) -> Person:
        """With their present name and look. A stranger is as they came."""
        return self._by_id.get(person.id, person)

    def keep(self, person: Person) -> None:
        """Someone new, or a new name or look."""
        if self._by_id.get(person.id) != person:
            self._by_id[person.id] = person
            self._by_letters = None
            self._save(person)

    def forget(self, person_id: str) -> None:
        del self._by_id[person_id]
        self._by_letters = None

    def note_playing(self, ids: Iterable[str]) -> None:
        for person_id in ids:
            self._by_id[person_id] = self._by_id.pop(person_id)
        self._by_letters = None

    def identify(self, stranger: Person, seated: Collection[str] = (), left: Collection[str] = ()) -> Identity:
        """Who is meant by the name that `stranger` came with. `left` are the ids of those who have gone home."""
        if stranger.is_stock and not stranger.is_computer:
            return Identity(stranger)
        alike = [
            person
            for person in self._lookalikes(stranger.name)
            if person.id != stranger.id and person.is_computer == stranger.is_computer
        ]
        namesakes = [person for person in alike if name_key(person.name) == name_key(stranger.name)]
        free = [person for person in namesakes if person.id not in seated]
        if len(namesakes) == len(free) == 1 and free[0].id not in left:
            return Identity(free[0])
        return Identity(free[0] if free else stranger, tuple(namesakes or alike))

    def identify_all(self, strangers: Iterable[Person], seated: Iterable[str] = ()) -> list[Person]:
        """For a list, a flag or a record, which can't be asked. A name that comes twice is two people."""
        taken = set(seated)
        found = []
        for stranger in strangers:
            found.append(self.identify(stranger, taken).person)
            taken.add(found[-1].id)
        return found

    def _lookalikes(self, name: str) -> list[Person]:
        """Many have been Fox, so a stock name means nobody."""
        if self._by_letters is None:
            self._by_letters = {}
            for person in self:
                if person.is_computer or not person.is_stock:
                    self._by_letters.setdefault(without_accents(person.name), []).append(person)
        return self._by_letters.get(without_accents(name), [])
