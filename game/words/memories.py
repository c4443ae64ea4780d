"""The line from their past that players hear as they sit down."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from .language import _, ngettext
from .terms import listed

_IN_WORDS = 10


class Fact(Enum):
    GAME_NUMBER = auto()
    FIRST_WIN = auto()
    WON_LAST = auto()
    WINS = auto()


class Memory(NamedTuple):
    fact: Fact
    people: tuple[str, ...]
    """Their ids. Empty for everyone at the table."""
    number: int = 0


def memory_told(memory: Memory, names: Mapping[str, str]) -> str:
    """`names` are by id."""
    who = [names[person] for person in memory.people]
    if memory.fact is Fact.WON_LAST:
        return ngettext("{who} won last time", "{who} won last time", len(who)).format(who=listed(who))
    if memory.fact is Fact.FIRST_WIN:
        return _("Last time was {name}’s first win").format(name=who[0])
    if memory.fact is Fact.WINS:
        words = ngettext("{name} has won {count} game", "{name} has won {count} games", memory.number)
        return words.format(name=who[0], count=memory.number)
    if not who:
        return _("Game number {number} for everyone").format(number=memory.number)
    if len(who) == 1 and memory.number == _IN_WORDS:
        return _("{name}’s tenth game").format(name=who[0])
    return _("Game number {number} for {who}").format(number=memory.number, who=listed(who))
