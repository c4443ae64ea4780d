"""A person stays one person, whatever they are called.

Someone who has never been renamed goes by their name. Renaming leaves the old name behind as their `Player.person`,
and whoever has that name next gets a numbered key instead.
"""

import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count, groupby

from .players import BOT_NAMES, Player, has_stock_name, is_animal_name

Known = Mapping[str, str]
"""The key of each person who has been renamed, by their present name."""

_NUMBERED = "#"
_LONG_NAME = 6
"""In a shorter name one letter makes another person: Tim and Tom, Jenny and Jonny."""


def renamed(player: Player, name: str, same_person: bool) -> Player:
    """The `same_person` keeps their wins. Anyone else has only what is already under the new name."""
    if same_person:
        return replace(player, name=name, person=player.who)
    return replace(player, name=name, person="")


def is_unnamed(player: Player) -> bool:
    """Whether the name came with the seat. A person may really be called Pip or Sage."""
    if player.is_guest:
        return is_animal_name(player.name)
    return has_stock_name(player)


def is_correction(old: str, new: str) -> bool:
    """Whether `new` is plainly `old`, better spelt or more fully given."""
    old_words = _plain_words(old)
    new_words = _plain_words(new)
    before = "".join(old_words)
    after = "".join(new_words)
    if not before or not after or any(letter.isdigit() for letter in before + after):
        return old.casefold() == new.casefold()
    if _undoubled(before) == _undoubled(after):
        return True
    if set(old_words) < set(new_words) or set(new_words) < set(old_words):
        # "Ben Junior" is not Ben, but an initial only tells him from another.
        return all(len(word) == 1 for word in set(old_words) ^ set(new_words))
    return before[0] == after[0] and (_two_swapped(before, after) or _one_slip_inside(before, after))


def is_replaced(old: Player, new: Player) -> bool:
    """Whether a seat's new name is known to be somebody else's."""
    if not new.person or new.who == old.who:
        return False
    return not is_unnamed(old) and not is_correction(old.name, new.name)


def _plain_words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if letter.isalnum() or letter == " ").split()


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _run in groupby(word))


def _two_swapped(before: str, after: str) -> bool:
    return any(before[:at] + before[at + 1] + before[at] + before[at + 2 :] == after for at in range(len(before) - 1))


def _one_slip_inside(before: str, after: str) -> bool:
    """Not in the last letter, which is all that parts Daniel from Daniela."""
    short, long = sorted((before, after), key=len)
    if len(long) < _LONG_NAME or short[-1] != long[-1]:
        return False
    return any(long[:at] + long[at + 1 :] in (short, short[:at] + short[at + 1 :]) for at in range(len(long)))


def remembering(known: Known, person: Player) -> Known:
    """With `person` under their new name alone."""
    name = person.name.casefold()
    others = {other: key for other, key in known.items() if key != person.who and other.casefold() != name}
    return {**others, person.name: person.who}


def recognised(table: Sequence[Player], present: Iterable[Player], known: Known) -> tuple[Player, ...]:
    """`table`, where each person who came with only a name has a key that is theirs and nobody else's.

    Those `present`, at the table before or in its series, keep the key that they have.
    """
    people = [person for seat in table for person in seat.members]
    keys = {name.casefold(): key for name, key in known.items()}
    keys |= {person.name.casefold(): person.who for person in present if person.is_guest}
    seated = {person.person for person in people if person.person}
    taken = {*known.values(), *keys.values()}

    def keyed(person: Player) -> Player:
        if person.person:
            return person
        name = person.name.casefold()
        key = keys.get(name) if person.is_guest else name
        if key is None and person.name.title() in BOT_NAMES.values():
            key = f"{name}{_NUMBERED}guest"
        if key is None or key in seated:
            key = _free_key(name, taken | seated)
        seated.add(key)
        return person if key == name else replace(person, person=key)

    return _each(table, keyed)


def _free_key(name: str, taken: Collection[str]) -> str:
    if name not in taken:
        return name
    return next(key for number in count(2) if (key := f"{name}{_NUMBERED}{number}") not in taken)


def with_own_keys(table: Sequence[Player]) -> tuple[Player, ...]:
    """For a table from a file, which may give two people one key."""
    keys = Counter(person.who for seat in table for person in seat.members)
    if all(users == 1 for users in keys.values()):
        return tuple(table)

    def own(person: Player) -> Player:
        return person if keys[person.who] == 1 else replace(person, person="")

    return _each(table, own)


def namesake_of(key: str) -> str:
    """The key of the earlier person whom a numbered key tells its owner from. Empty for any other key."""
    name, _mark, number = key.rpartition(_NUMBERED)
    return name if number.isdigit() else ""


def called_as(table: Sequence[Player], now: Sequence[Player]) -> tuple[Player, ...]:
    """`table`, with the names that its people have at the table as it is `now`."""
    names = {person.who: person.name for seat in now for person in seat.members}

    def called(person: Player) -> Player:
        name = names.get(person.who, person.name)
        return person if name == person.name else replace(person, name=name, person=person.who)

    return _each(table, called)


def with_person(table: Sequence[Player], old: Player, new: Player) -> tuple[Player, ...]:
    """`table`, with the name and the key of `new` for whoever is `old`, alone or in a team."""

    def changed(person: Player) -> Player:
        if person.name == old.name and person.is_guest == old.is_guest:
            return replace(person, name=new.name, person=new.person)
        return person

    return _each(table, changed)


def _each(table: Sequence[Player], change: Callable[[Player], Player]) -> tuple[Player, ...]:
    return tuple(replace(change(seat), mates=tuple(map(change, seat.mates))) for seat in table)
