"""What every rule set shares: prompts, moves, events and the protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import permutations
from typing import Generic, Protocol, TypeVar

from .moves import Verb

S = TypeVar("S")
Die = tuple[str, ...]

CHIPS = 3
"""Each player's stake, in a game that has stakes, unless they choose one of STAKES."""
STAKES = range(1, 100)

EVERYONE = -1
"""The viewer who sees every hand, as when a family plays with open hands."""


class IllegalMove(ValueError):
    """The move can't be made in this position."""


class Obstacle(Enum):
    """What keeps someone from arriving or leaving."""

    MID_TURN = auto()
    TABLE_FULL = auto()
    TOO_MANY_CHIPS = auto()
    TOO_FEW_LEFT = auto()
    LAST_CHIPS = auto()


class SeatsStay(IllegalMove):
    """Someone can't arrive or leave in this position."""

    def __init__(self, obstacle: Obstacle, cause: str) -> None:
        super().__init__(cause)
        self.obstacle = obstacle


class BadSetup(ValueError):
    """The seats, stakes or options don't make a game."""


class WrongSeats(BadSetup):
    """Too few players, or too many."""


class Position(Protocol):
    """What the state of every game tells, so that shared code need not know which game it is."""

    @property
    def seats(self) -> int: ...

    @property
    def turn(self) -> int: ...

    @property
    def faces(self) -> tuple[str, ...]:
        """The dice that lie on the table."""

    @property
    def winners(self) -> tuple[int, ...]: ...


P = TypeVar("P", bound=Position)


@dataclass(frozen=True, slots=True)
class Roll:
    """`seat` throws these dice; answer with `dice` and one face of each."""

    seat: int
    dice: tuple[Die, ...]


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Answer with `deal` and these cards in any order."""

    deck: str


@dataclass(frozen=True, slots=True)
class Choose:
    """`seat` answers with one of these moves."""

    seat: int
    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Over:
    winners: tuple[int, ...]


Prompt = Roll | Shuffle | Choose | Over


class Kind(Enum):
    """What an event is. The comments name the fields that it fills besides `seat`."""

    ROLLED = auto()  # faces
    TURN = auto()
    WON = auto()  # amount: the pot
    # Left Center Right
    GAVE = auto()  # other, die
    POTTED = auto()  # die
    KEPT = auto()  # die
    STOLE = auto()  # other, die
    WILD_LAPSED = auto()  # die
    THREE_WILDS = auto()
    TOOK_POT = auto()  # amount
    BACK_IN = auto()
    LAST_TWO = auto()  # other
    LAST_HOLDER = auto()
    LAST_CHIP = auto()
    REFILLED = auto()
    # Lama Dice
    DEALT = auto()
    DISCARDED = auto()  # card, die (None for the free card)
    STOPPED = auto()
    PASSED = auto()
    TURNED_UP = auto()  # card
    QUIT = auto()
    THREE_LLAMAS = auto()
    RETURNED_CHIP = auto()  # amount
    TOOK_CARD = auto()  # card, die
    BUST = auto()  # card: the whole row
    WENT_OUT = auto()
    ROUND_ENDED = auto()
    # Arriving and leaving. As ever, an event's seats are those of its `after`.
    ARRIVED = auto()  # amount: their chips
    LEFT = auto()  # amount: the chips that went to the pot. The seat is still there.
    CLOSED_UP = auto()  # other: the two whom the leaver sat between


TURN_ENDS = (Kind.TURN, Kind.ROUND_ENDED, Kind.WON)
"""One of these is the last event of every turn."""


@dataclass(frozen=True, slots=True)
class Event(Generic[S]):
    """One thing that happened. Show `after` through `view`: it holds the hidden cards too."""

    kind: Kind
    after: S
    seat: int
    other: int | None = None
    die: int | None = None
    card: str = ""
    amount: int = 0
    faces: tuple[str, ...] = ()


class RuleSet(Protocol[S]):
    name: str
    seats: range
    options: Mapping[str, tuple[str, ...]]
    """Each option's values, the default first."""

    def start(
        self,
        seats: int,
        first: int = 0,
        options: Mapping[str, object] | None = None,
        stakes: Sequence[int] | None = None,
    ) -> S:
        """The opening position. Raises `BadSetup`."""

    def prompt(self, state: S) -> Prompt:
        """What the game waits for."""

    def apply(self, state: S, move: str) -> tuple[S, tuple[Event[S], ...]]:
        """The next position and the events on the way. Raises `IllegalMove`."""

    def view(self, state: S, viewer: int | None = None) -> S:
        """The position with `?` for each card that `viewer` may not see. None is the room."""


def dice_move(faces: Sequence[str]) -> str:
    return " ".join((Verb.DICE, *faces))


def arrange(faces: Sequence[str], dice: Sequence[Die]) -> tuple[str, ...] | None:
    """The faces in an order that these dice can show, for dice read off a real table."""
    if len(faces) != len(dice):
        return None
    for order in permutations(faces):
        if all(face in die for face, die in zip(order, dice, strict=True)):
            return order
    return None


def check_table(name: str, allowed: range, seats: int, first: int) -> None:
    if seats not in allowed:
        raise WrongSeats(f"{name} needs {allowed[0]} to {allowed[-1]} players, not {seats}")
    if not 0 <= first < seats:
        raise BadSetup(f"the first player must be a seat from 0 to {seats - 1}, not {first}")


def read_options(allowed: Mapping[str, tuple[str, ...]], given: Mapping[str, object] | None) -> dict[str, str]:
    """A value for each of a game's options. Keys that the game doesn't have are ignored."""
    chosen = {}
    for key, values in allowed.items():
        value = (given or {}).get(key, values[0])
        if value not in values:
            raise BadSetup(f"the option {key} must be one of {', '.join(values)}")
        chosen[key] = str(value)
    return chosen


def read_move(prompt: Prompt, move: str) -> tuple[str, ...]:
    """The words of a move that answers `prompt`."""
    words = tuple(move.split())
    match prompt:
        case Over():
            raise IllegalMove("the game is over")
        case Choose(_, moves):
            if " ".join(words) not in moves:
                raise IllegalMove("the legal moves are: " + ", ".join(moves))
        case Shuffle(deck):
            if len(words) != 2 or words[0] != Verb.DEAL:
                raise IllegalMove("the cards must be dealt now")
            if sorted(words[1]) != sorted(deck):
                raise IllegalMove(f"a deal must be the whole deck of {len(deck)} cards")
        case Roll(seat, dice):
            if len(words) != len(dice) + 1 or words[0] != Verb.DICE:
                count = "1 die" if len(dice) == 1 else f"{len(dice)} dice"
                raise IllegalMove(f"seat {seat} must roll {count} now")
            for number, die in enumerate(dice, 1):
                if words[number] not in die:
                    distinct_faces = " ".join(dict.fromkeys(die))
                    raise IllegalMove(f"die {number} has only the faces {distinct_faces}")
    return words


def put(values: tuple[S, ...], index: int, value: S) -> tuple[S, ...]:
    """A copy of `values` with one of them replaced."""
    return (*values[:index], value, *values[index + 1 :])
