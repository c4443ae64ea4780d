"""Something that runs beside whichever scene is showing, as the phones do."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.people.person import Person
from game.ui.art.frame import Frame


class Watcher(NamedTuple):
    """A guest with a phone and no seat."""

    person: Person
    seat: Callable[[Person], object]
    """Tells their phone that it now plays as this person."""


class Companion(Protocol):
    def sleep(self, seconds: float) -> None:
        """Between two frames. It may wake early, for something that mustn't wait."""

    def update(self, seconds: float, blank: bool) -> bool:
        """True if there is something new to draw."""

    def draw(self, frame: Frame) -> None: ...

    def watchers(self) -> list[Watcher]: ...

    def close(self) -> None: ...
