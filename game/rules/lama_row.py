"""Lama Dice with the llama row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from .cards import (
    BLACK_CHIP,
    CARDS,
    DISCARD_MOVES,
    DONE_MOVE,
    FINISH_LINES,
    LLAMA,
    SEATS,
    LamaState,
    deal,
    end_round,
    hand_of,
    kinds,
    total,
    without,
)
from .core import Choose, Event, Kind, Over, Prompt, Roll, Shuffle, check_table, put, read_move, read_options
from .moves import Verb, move_text

NUMBER_COPIES = 5
LLAMA_COPIES = 6
DECK = "".join(card * NUMBER_COPIES for card in "123456") + LLAMA * LLAMA_COPIES
DICE = (tuple("2345LL"), tuple("1346LL"), tuple("1256LL"))
OPTIONS = {"length": tuple(FINISH_LINES)}
ROLL_MOVE = move_text(Verb.ROLL)
QUIT_MOVE = move_text(Verb.QUIT)
TAKE_MOVES = {card: move_text(Verb.TAKE, card) for card in CARDS}


def points(hand: str) -> int:
    return total(kinds(hand))


def matching(cards: str, faces: str) -> str:
    return "".join(card for card in CARDS if card in faces and card in cards)


def chip_to_return(score: int) -> int:
    """The worth of the best chip that a player with this score holds."""
    if score >= BLACK_CHIP:
        return BLACK_CHIP
    return min(score, 1)


def outcome(hand: str, row: str, faces: str, alone: bool) -> Kind:
    """What a roll leads to: THREE_LLAMAS, DISCARDED, TOOK_CARD or BUST."""
    if faces == LLAMA * len(DICE):
        return Kind.THREE_LLAMAS
    if matching(hand, faces):
        return Kind.DISCARDED
    if not alone and matching(row, faces):
        return Kind.TOOK_CARD
    return Kind.BUST


@dataclass(frozen=True, slots=True)
class RowState(LamaState):
    row: str = ""
    quit: tuple[int, ...] = ()
    rolling: bool = False
    """The player has chosen to roll, and the dice have yet to fall."""
    discards: str = ""
    length: str = "full"

    @property
    def limit(self) -> int:
        return FINISH_LINES[self.length]

    @property
    def alone(self) -> bool:
        return len(self.quit) == len(self.scores) - 1


Events = list[Event[RowState]]


class LamaRow:
    name = "lama-row"
    seats = SEATS
    options: Mapping[str, tuple[str, ...]] = MappingProxyType(OPTIONS)

    def start(
        self,
        seats: int,
        first: int = 0,
        options: Mapping[str, object] | None = None,
        stakes: Sequence[int] | None = None,
    ) -> RowState:
        check_table("Lama Dice", self.seats, seats, first)
        chosen = read_options(OPTIONS, options)
        return RowState((0,) * seats, ("",) * seats, first, length=chosen["length"])

    def prompt(self, state: RowState) -> Prompt:
        if state.winners:
            return Over(state.winners)
        if not state.playing:
            return Shuffle(DECK)
        if state.rolling:
            return Roll(state.turn, DICE)
        if not state.faces:
            return Choose(state.turn, (ROLL_MOVE, QUIT_MOVE))
        discards = tuple(DISCARD_MOVES[card] for card in matching(state.hands[state.turn], state.unspent))
        if discards and state.spent:
            return Choose(state.turn, (*discards, DONE_MOVE))
        if discards:
            return Choose(state.turn, discards)
        return Choose(state.turn, tuple(TAKE_MOVES[card] for card in matching(state.row, state.unspent)))

    def apply(self, state: RowState, move: str) -> tuple[RowState, tuple[Event[RowState], ...]]:
        verb, *rest = read_move(self.prompt(state), move)
        events: Events = []
        if verb == Verb.DEAL:
            state = _deal(state, rest[0])
            events += [Event(Kind.DEALT, state, state.turn), Event(Kind.TURN, state, state.turn)]
        elif verb == Verb.ROLL:
            state = replace(state, rolling=True)
        elif verb == Verb.DICE:
            state = _roll(state, tuple(rest), events)
        elif verb == Verb.DISCARD:
            state = _discard(state, rest[0], events)
        elif verb == Verb.TAKE:
            state = _take(state, rest[0], Kind.TOOK_CARD, events)
        elif verb == Verb.DONE:
            events.append(Event(Kind.STOPPED, state, state.turn))
            state = _end_turn(state, events)
        else:
            state = replace(state, quit=(*state.quit, state.turn))
            events.append(Event(Kind.QUIT, state, state.turn))
            state = _end_turn(state, events)
        return state, tuple(events)

    def view(self, state: RowState, viewer: int | None = None) -> RowState:
        # Every hand was dealt face up, so even one that has been turned over is no secret.
        return state


def _deal(state: RowState, deck: str) -> RowState:
    hands, _ = deal(deck, state.seats)
    return RowState(state.scores, hands, state.turn, state.round + 1, playing=True, row=CARDS, length=state.length)


def _roll(state: RowState, faces: tuple[str, ...], events: Events) -> RowState:
    state = replace(state, faces=faces, rolling=False)
    events.append(Event(Kind.ROLLED, state, state.turn, faces=faces))
    kind = outcome(state.hands[state.turn], state.row, state.unspent, state.alone)
    if kind is Kind.THREE_LLAMAS:
        events.append(Event(kind, state, state.turn))
        return _end_turn(_return_chip(state, events), events)
    if kind is Kind.BUST:
        return _take(state, state.row, kind, events)
    return state


def _discard(state: RowState, card: str, events: Events) -> RowState:
    seat = state.turn
    die = state.die_showing(card)
    assert die is not None
    hand = without(state.hands[seat], card)
    state = replace(
        state, hands=put(state.hands, seat, hand), spent=(*state.spent, die), discards=state.discards + card
    )
    events.append(Event(Kind.DISCARDED, state, seat, die=die, card=card))
    if not hand:
        events.append(Event(Kind.WENT_OUT, state, seat))
        state = _return_chip(state, events)
    return state if matching(hand, state.unspent) else _end_turn(state, events)


def _take(state: RowState, cards: str, kind: Kind, events: Events) -> RowState:
    seat = state.turn
    die = state.die_showing(cards) if kind is Kind.TOOK_CARD else None
    row = "".join(card for card in state.row if card not in cards)
    state = replace(state, hands=put(state.hands, seat, hand_of(state.hands[seat] + cards)), row=row)
    events.append(Event(kind, state, seat, die=die, card=cards))
    return _end_turn(state, events)


def _return_chip(state: RowState, events: Events) -> RowState:
    seat = state.turn
    amount = chip_to_return(state.scores[seat])
    if amount:
        state = replace(state, scores=put(state.scores, seat, state.scores[seat] - amount))
        events.append(Event(Kind.RETURNED_CHIP, state, seat, amount=amount))
    return state


def next_to_play(state: RowState) -> int:
    """Somebody must still be in the round."""
    turn = (state.turn + 1) % state.seats
    while turn in state.quit:
        turn = (turn + 1) % state.seats
    return turn


def _end_turn(state: RowState, events: Events) -> RowState:
    seats = state.seats
    if not state.row or not state.hands[state.turn] or len(state.quit) == seats:
        return end_round(state, tuple(kinds(hand) for hand in state.hands), events)
    state = replace(state, turn=next_to_play(state), faces=(), spent=())
    events.append(Event(Kind.TURN, state, state.turn))
    return state
