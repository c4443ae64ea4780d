"""Something that runs beside whichever scene is showing, as the phones do."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pygame import Rect

from game.evening.showing import Phase, Title
from game.people.person import Person
from game.people.seat import Seat
from game.people.teams import Up
from game.play.session import Session
from game.rules import Event
from game.rules.core import Position
from game.ui.art.frame import Frame
from game.ui.input.intents import Intent

if TYPE_CHECKING:  # for start-up time
    from game.play.feed import Ask


class Glimpse(NamedTuple):
    """The table's own picture."""

    state: Position
    seating: int
    """Its seats are those after so many moves."""
    last_turn: tuple[Event[Any], ...]
    is_latest: bool


class Showing(NamedTuple):
    """What a scene has shown the room, and what it is asking."""

    phase: Phase = Phase.PAUSED
    session: Session | None = None
    has_shown_all: bool = False
    sets_table: bool = False
    """The next game's seats can be changed."""
    title: Title | None = None
    ask: "Ask | None" = None
    answer: Callable[["Ask", Sequence[str]], object] = lambda ask, moves: None
    glimpse: Callable[[], Glimpse] | None = None
    """This and the rest are the live table's."""
    up: Up = frozenset()
    beat: object = None
    change_seats: Callable[[str, Seat], object] = lambda move, arriving: None
    cover: Callable[[frozenset[int]], bool] = lambda seats: False
    """Keeps these seats' hands off the screen. True if that is a change."""


class Companion(Protocol):
    @property
    def keeps_awake(self) -> bool: ...

    def sleep(self, seconds: float) -> None:
        """Between two frames. It may wake early, for something that mustn't wait."""

    def update(self, seconds: float, blank: bool) -> bool:
        """True if there is something new to draw."""

    def draw(self, frame: Frame, places: Mapping[str, Rect], keep_clear: Rect | None) -> None:
        """`places` are people's, by their ids."""

    def draw_on_top(self, frame: Frame) -> None: ...

    def takes(self, intent: Intent) -> bool:
        """True if the press was for what it draws on top."""

    def watchers(self) -> list[Person]:
        """Guests with a phone and no part in the game."""

    def close(self) -> None: ...
