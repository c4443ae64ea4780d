"""What the game and the phones' server say to each other. Each message is pickled, and none comes from a phone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from game.advice.odds import Odds
from game.evening.money.bowl import Bowl
from game.evening.showing import Phase, Title
from game.people.person import Person
from game.people.seat import Seat
from game.people.teams import Up
from game.play.bets import Amount
from game.play.setup import Setup
from game.rules import Choose, Event, Roll
from game.rules.core import Position
from game.rules.views import View
from game.storage.rooms import Guest, SavedRoom, Switches
from game.words.language import ENGLISH

Painter = Callable[[str], bytes | None]
"""Gives the file for one of the names in `game.phones.pictures`, or None if there is no such picture."""


class Vacancy(Enum):
    """What a guest who asks for a seat would get."""

    NONE = auto()
    SEAT = auto()
    TEAM = auto()
    LATER = auto()
    """Either of those, from the next game."""


@dataclass(frozen=True)
class Shown:
    """A position that the big screen has shown. The server is told no other, and never the seed."""

    moves: int
    room: View[Position]
    own: Mapping[int, View[Position]] = field(default_factory=dict)
    """For each seat that may see more than the room does."""
    last_turn: tuple[Event[Any], ...] = ()
    former: tuple[str, ...] = ()
    """The seats' names before the latest move, in which someone may have left."""
    up: Up = frozenset()
    """Who is up in each team."""

    def view_for(self, seat: int | None) -> View[Position]:
        return self.room if seat is None else self.own.get(seat, self.room)


class Night(NamedTuple):
    """What a prize night adds."""

    title: str = ""
    raised: Amount | None = None
    """For this game's cause, by the games before it."""
    finalists: frozenset[str] = frozenset()
    """Their ids, once the final is the next game."""


@dataclass(frozen=True)
class Sight:
    """From the game: all that is going on."""

    phase: Phase
    setup: Setup
    roster: tuple[Seat, ...] = ()
    """Those whose seats can be taken: this game's players while it lasts, and the next game's."""
    vacancy: Vacancy = Vacancy.NONE
    spare: frozenset[str] = frozenset()
    """The ids of stock players who will give way to newcomers."""
    offered: frozenset[str] = frozenset()
    """The ids of latecomers whom the big screen is offering to deal in."""
    chip_style: str = "poker"
    game: str = ""
    """Stands for this one game."""
    resumed: bool = False
    """It was begun earlier, and has been opened again."""
    shown: Shown | None = None
    moves_made: int = 0
    prompt: Roll | Choose | None = None
    """What a person may answer just now."""
    ticket: str = ""
    """An answer must bring it back, so that it fits one moment alone."""
    countdown: int | None = None
    """Whole seconds until the dice roll by themselves."""
    odds: Odds = ()
    odds_after: int = 0
    """How many moves had been made in the position that the odds are for."""
    title: Title | None = None
    night: Night = field(default_factory=Night)
    bowl: Bowl = field(default_factory=Bowl)
    """The evening's sums, without a game whose end the big screen has yet to show."""
    became: Mapping[str, str] = field(default_factory=dict)
    """The ids of those who have turned out to be someone else, and who."""
    language: str = ENGLISH
    """The window's, for a phone whose own the game doesn't have."""


class Opening(NamedTuple):
    folder: Path
    assets: Path
    room: SavedRoom
    paint: Painter
    sight: Sight
    country: str


class Free(NamedTuple):
    key: str


class Identified(NamedTuple):
    """Answers `Newcomer`."""

    key: str
    person: Person
    candidates: tuple[Person, ...] = ()
    """If there are any, the guest is to be asked."""


class Seated(NamedTuple):
    """Answers `SeatWanted`, after the `Sight` that shows the outcome."""

    key: str
    is_added: bool


class Decision(NamedTuple):
    """The host's, on a `Claim`."""

    key: str
    allowed: bool


class SwitchOff:
    """The server stops listening, and tells the phones that it still has."""


class Remove(NamedTuple):
    key: str


# The rest come from the server.


class Listening(NamedTuple):
    port: int


class CannotListen(NamedTuple):
    cause: str


class CannotSave(NamedTuple):
    cause: str


class Claim(NamedTuple):
    """A phone waits for the host's leave to be this person."""

    key: str
    person: Person
    is_held: bool
    """By another phone."""


class RollCall(NamedTuple):
    guests: tuple[Guest, ...]
    """Without their tips."""
    connected: frozenset[str]
    switches: Switches
    game: str = ""
    tipsters: tuple[tuple[Person, int], ...] = ()
    """The best of that game, with their points."""
    claims: tuple[Claim, ...] = ()
    reached: bool = False
    """Some request has come."""
    backers: tuple[tuple[str, int], ...] = ()
    """In a final: the id of each who is backed, and by how many."""


class Answer(NamedTuple):
    seat: int
    ticket: str
    moves: tuple[str, ...]
    """Several for Play all."""


class Newcomer(NamedTuple):
    """Has typed a name."""

    key: str
    stranger: Person
    is_new: bool = False
    """They are nobody who is known, whatever their name."""


class SeatWanted(NamedTuple):
    key: str
    person: Person


class Withdrawal(NamedTuple):
    """A newcomer gives up the seat that they asked for, as after mistyping their name."""

    person_id: str


class Cheer(NamedTuple):
    key: str
    picture: str


class Arrival(NamedTuple):
    """A guest has joined, or taken a seat."""

    person: Person
