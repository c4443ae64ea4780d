"""An evening's title, and the prizes. Each is used once, so neither turns up at the next family game."""

import re
from collections.abc import Callable, Sequence

from game.people.names import LONGEST, clean_name
from game.people.seat import MOST_PEOPLE
from game.storage.database import COMING
from game.storage.store import Store
from game.words.language import _

GIFT = ""
"""A prize that has no name."""
_BULLET = re.compile(r"\s*(?:[-*•–]|[0-9]{1,3}[.)])\s+")


class BadPrizes(ValueError):
    """Its message is for the host."""


def read_prizes(pasted: str, room: int) -> tuple[list[str], int]:
    """One a line, and how many of them had to be shortened. Raises BadPrizes."""
    lines = [line for line in pasted.splitlines() if line.strip()]
    if len(lines) > room:
        raise BadPrizes(_("There can be {most} prizes at most.").format(most=MOST_PEOPLE))
    bare = [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines]
    prizes = list(filter(None, map(clean_name, bare)))
    if not prizes:
        raise BadPrizes(_("Copy a list first, with one prize on each line."))
    return prizes, sum(len(clean_name(line, LONGEST + 2)) > LONGEST for line in bare)


def counted(prizes: Sequence[str], count: int) -> tuple[str, ...]:
    """Made up with gifts, or cut short."""
    return (*prizes, *[GIFT] * count)[:count]


class Occasion:
    def __init__(self, store: Store, coming_evening: Callable[[], str]) -> None:
        self._store = store.occasions
        self._coming_evening = coming_evening

    @property
    def title(self) -> str:
        """Of the next game's evening."""
        return self.title_of(self._coming_evening())

    def title_of(self, evening: str) -> str:
        typed = self._store.title(COMING)
        if typed is not None and evening == self._coming_evening():
            return typed
        return self._store.title(evening) or ""

    @property
    def last_title(self) -> str:
        """To offer again, as after a rehearsal."""
        return self._store.last_title()

    def set_title(self, title: str) -> None:
        """It goes to whichever evening is played in next."""
        self._store.save_title(title)

    @property
    def prizes(self) -> tuple[str, ...]:
        """Those that the next end of a series or of a single game hands out, the best first."""
        return self.prizes_of(COMING)

    def prizes_of(self, game_id: str) -> tuple[str, ...]:
        """Those that its end handed out."""
        return self._store.prizes(game_id)

    @property
    def last_prizes(self) -> tuple[str, ...]:
        return self._store.last_prizes()

    def set_prizes(self, prizes: Sequence[str]) -> None:
        self._store.save_prizes(prizes)
