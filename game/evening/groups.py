"""Tables that have been saved under a name."""

from collections.abc import Iterator, Mapping

from game.people.register import People
from game.people.seat import Table
from game.storage.store import Store


class Groups(Mapping[str, Table]):
    def __init__(self, store: Store, people: People) -> None:
        self._store = store
        self._people = people

    def __iter__(self) -> Iterator[str]:
        return iter(self._store.group_names())

    def __len__(self) -> int:
        return len(self._store.group_names())

    def __getitem__(self, name: str) -> Table:
        if name not in self._store.group_names():
            raise KeyError(name)
        return self._store.seats(name, self._people)

    def save(self, name: str, table: Table) -> None:
        self._store.save_seats(name, table)

    def delete(self, name: str) -> None:
        self._store.save_seats(name, ())
