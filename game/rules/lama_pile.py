"""Lama Dice with a discard pile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from .cards import (
    CARDS,
    DISCARD_MOVES,
    DONE_MOVE,
    FINISH_LINES,
    HIDDEN,
    LLAMA,
    SEATS,
    LamaState,
    deal,
    end_round,
    kinds,
    without,
)
from .core import EVERYONE, Choose, Event, Kind, Over, Prompt, Roll, Shuffle, check_table, put, read_move, read_options
from .moves import Verb, move_text

COPIES = 8
DECK = "".join(card * COPIES for card in CARDS)
DICE = (tuple("123456"),) * 3
OPTIONS = {"stuck": ("pass", "rescue"), "lead": ("first", "next"), "length": tuple(FINISH_LINES)}
PASS_POINTS = 1
PASS_MOVE = move_text(Verb.PASS)
# Each card, and the next one up; the llama leads round to 1 again.
FITS = {card: card + CARDS[(index + 1) % len(CARDS)] for index, card in enumerate(CARDS)}


def face_for(card: str) -> str:
    return "6" if card == LLAMA else card


def playable(hand: str, top: str, faces: str, free: bool, rescue: bool = False) -> str:
    """The kinds of card that can be discarded now, given the unspent faces and the free card.

    With `rescue`, a hand in which nothing fits may discard any card that a die shows.
    """
    fitting = [card for card in kinds(FITS[top]) if card in hand]
    if rescue and not fitting:
        return "".join(card for card in kinds(hand) if face_for(card) in faces)
    return "".join(card for card in fitting if free or face_for(card) in faces)


@dataclass(frozen=True, slots=True)
class PileState(LamaState):
    first: int = 0
    """The seat that starts the first round."""
    pile: str = ""
    """The discards, top card last."""
    draw: str = ""
    free: bool = True
    passes: int = 0
    stuck: str = "pass"
    lead: str = "first"
    length: str = "full"

    @property
    def finish_line(self) -> int:
        """A score above this ends the game."""
        return FINISH_LINES[self.length]

    @property
    def limit(self) -> int:
        return self.finish_line + 1

    @property
    def rescues(self) -> bool:
        return self.stuck == "rescue"

    @property
    def lead_moves_on(self) -> bool:
        return self.lead == "next"

    @property
    def next_starter(self) -> int:
        """The seat that starts the round that is dealt next."""
        if self.lead_moves_on:
            return (self.first + self.round) % self.seats
        return self.first

    @property
    def top(self) -> str:
        return self.pile[-1:]

    @property
    def has_discarded(self) -> bool:
        return bool(self.spent) or not self.free

    @property
    def rescue_open(self) -> bool:
        """Whether a die would let in a card now, if none fitted."""
        return self.rescues and not self.has_discarded

    @property
    def playable(self) -> str:
        return playable(self.hands[self.turn], self.top, self.unspent, self.free, self.rescue_open)


Events = list[Event[PileState]]


def is_rescue(event: Event[PileState]) -> bool:
    """Whether a die let in a card that didn't fit."""
    return event.kind is Kind.DISCARDED and event.card not in FITS[event.after.pile[-2]]


class LamaPile:
    name = "lama-pile"
    seats = SEATS
    options: Mapping[str, tuple[str, ...]] = MappingProxyType(OPTIONS)

    def start(
        self,
        seats: int,
        first: int = 0,
        options: Mapping[str, object] | None = None,
        stakes: Sequence[int] | None = None,
    ) -> PileState:
        check_table("Lama Dice", self.seats, seats, first)
        chosen = read_options(OPTIONS, options)
        return PileState(
            scores=(0,) * seats,
            hands=("",) * seats,
            turn=first,
            first=first,
            stuck=chosen["stuck"],
            lead=chosen["lead"],
            length=chosen["length"],
        )

    def prompt(self, state: PileState) -> Prompt:
        if state.winners:
            return Over(state.winners)
        if not state.playing:
            return Shuffle(DECK)
        if not state.faces:
            return Roll(state.turn, DICE)
        discards = [DISCARD_MOVES[card] for card in state.playable]
        stop = DONE_MOVE if state.has_discarded else PASS_MOVE
        return Choose(state.turn, (*discards, stop))

    def apply(self, state: PileState, move: str) -> tuple[PileState, tuple[Event[PileState], ...]]:
        verb, *rest = read_move(self.prompt(state), move)
        events: Events = []
        if verb == Verb.DEAL:
            state = _deal(state, rest[0])
            events += [Event(Kind.DEALT, state, state.turn), Event(Kind.TURN, state, state.turn)]
        elif verb == Verb.DICE:
            state = replace(state, faces=tuple(rest))
            events.append(Event(Kind.ROLLED, state, state.turn, faces=state.faces))
        elif verb == Verb.DISCARD:
            state = _discard(state, rest[0], events)
        elif verb == Verb.DONE:
            events.append(Event(Kind.STOPPED, state, state.turn))
            state = _pass_turn(state, events)
        else:
            state = _pass(state, events)
        return state, tuple(events)

    def view(self, state: PileState, viewer: int | None = None) -> PileState:
        hands = list(state.hands)
        if state.playing and viewer != EVERYONE:
            for seat, hand in enumerate(state.hands):
                if seat != viewer:
                    hands[seat] = HIDDEN * len(hand)
        return replace(state, hands=tuple(hands), draw=HIDDEN * len(state.draw))


def _deal(state: PileState, deck: str) -> PileState:
    hands, rest = deal(deck, state.seats)
    return PileState(
        scores=state.scores,
        hands=hands,
        turn=state.next_starter,
        round=state.round + 1,
        playing=True,
        first=state.first,
        pile=rest[0],
        draw=rest[1:],
        stuck=state.stuck,
        lead=state.lead,
        length=state.length,
    )


def _discard(state: PileState, card: str, events: Events) -> PileState:
    seat = state.turn
    die = state.die_showing(face_for(card))
    state = replace(state, free=False) if die is None else replace(state, spent=(*state.spent, die))
    hands = put(state.hands, seat, without(state.hands[seat], card))
    state = replace(state, hands=hands, pile=state.pile + card, passes=0)
    events.append(Event(Kind.DISCARDED, state, seat, die=die, card=card))
    if not hands[seat]:
        events.append(Event(Kind.WENT_OUT, state, seat))
        return end_round(state, hands, events)
    return state if state.playable else _pass_turn(state, events)


def _pass(state: PileState, events: Events) -> PileState:
    seat = state.turn
    scores = put(state.scores, seat, state.scores[seat] + PASS_POINTS)
    state = replace(state, scores=scores, passes=state.passes + 1)
    events.append(Event(Kind.PASSED, state, seat, amount=PASS_POINTS))
    if state.passes == state.seats:
        if not state.draw:
            return end_round(state, state.hands, events)
        state = replace(state, pile=state.pile + state.draw[0], draw=state.draw[1:], passes=0)
        events.append(Event(Kind.TURNED_UP, state, seat, card=state.top))
    return _pass_turn(state, events)


def _pass_turn(state: PileState, events: Events) -> PileState:
    state = replace(state, turn=(state.turn + 1) % state.seats, faces=(), spent=(), free=True)
    events.append(Event(Kind.TURN, state, state.turn))
    return state
