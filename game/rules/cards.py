"""Cards, scoring chips and rounds, as both Lama Dice games have them. A hand is a sorted string."""

from dataclasses import dataclass, replace
from typing import TypeVar

from .core import Event, Kind
from .moves import Verb, move_text

CARDS = "123456L"
LLAMA = "L"
HIDDEN = "?"
HAND = 6
SEATS = range(2, 7)
BLACK_CHIP = 10
VALUE = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, LLAMA: 10}
FINISH_LINES = {"full": 40, "short": 20}
"""By the option `length`. The llama row ends at this score, and the pile game above it."""
DISCARD_MOVES = {card: move_text(Verb.DISCARD, card) for card in CARDS}
DONE_MOVE = move_text(Verb.DONE)


@dataclass(frozen=True, slots=True)
class Tally:
    """How one player's round added up."""

    hand: str
    counted: str
    points: int


@dataclass(frozen=True, slots=True)
class LamaState:
    scores: tuple[int, ...]
    hands: tuple[str, ...]
    turn: int
    round: int = 0
    playing: bool = False
    """False between rounds, when `hands` still holds the cards that were scored."""
    faces: tuple[str, ...] = ()
    spent: tuple[int, ...] = ()
    """The dice that have paid for a card this turn."""
    tallies: tuple[Tally, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def limit(self) -> int:
        """The lowest score that ends the game."""
        raise NotImplementedError

    @property
    def unspent(self) -> str:
        return "".join(face for die, face in enumerate(self.faces) if die not in self.spent)

    def die_showing(self, face: str) -> int | None:
        """The first unspent die with this face."""
        for die, shown in enumerate(self.faces):
            if shown == face and die not in self.spent:
                return die
        return None


L = TypeVar("L", bound=LamaState)


def total(cards: str) -> int:
    return sum(VALUE[card] for card in cards)


def kinds(cards: str) -> str:
    return "".join(sorted(set(cards)))


def hand_of(cards: str) -> str:
    return "".join(sorted(cards))


def without(cards: str, card: str) -> str:
    return cards.replace(card, "", 1)


def deal(deck: str, seats: int) -> tuple[tuple[str, ...], str]:
    """The hands and the rest of the deck."""
    hands = tuple(hand_of(deck[seat * HAND : (seat + 1) * HAND]) for seat in range(seats))
    return hands, deck[seats * HAND :]


def score_chips(score: int) -> tuple[int, int]:
    """A score as (black, white) chips."""
    return divmod(score, BLACK_CHIP)


def leaders(scores: tuple[int, ...] | list[int]) -> tuple[int, ...]:
    best = min(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def end_round(state: L, counted: tuple[str, ...], events: list[Event[L]]) -> L:
    """Scores the counted cards, and ends the game if anyone has reached the limit."""
    tallies = tuple(Tally(hand, cards, total(cards)) for hand, cards in zip(state.hands, counted, strict=True))
    scores = tuple(score + tally.points for score, tally in zip(state.scores, tallies, strict=True))
    state = replace(state, scores=scores, tallies=tallies, playing=False, faces=(), spent=())
    events.append(Event(Kind.ROUND_ENDED, state, state.turn))
    if max(scores) >= state.limit:
        state = replace(state, winners=leaders(scores))
        events.append(Event(Kind.WON, state, state.winners[0]))
    return state
