"""Left Center Right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from .core import (
    CHIPS,
    STAKES,
    BadSetup,
    Choose,
    Die,
    Event,
    IllegalMove,
    Kind,
    Obstacle,
    Over,
    Prompt,
    Roll,
    SeatsStay,
    check_table,
    put,
    read_move,
    read_options,
)
from .moves import Verb, changes_seats, move_text

SEATS = range(3, 31)
MOST_DICE = 3
WILD_POT_LIMIT = 200
OPTIONS = {"ending": ("last-holder", "last-chip", "dot"), "wild": ("off", "win", "pot")}
# In the order of an ordinary die's pips, so that face i is also i + 1 pips.
PLAIN_DIE: Die = (".", ".", ".", "L", "C", "R")
WILD_DIE: Die = ("W", ".", ".", "L", "C", "R")
TAKE_MOVES = {seat: move_text(Verb.TAKE, seat) for seat in range(max(SEATS))}


class BadNumber(IllegalMove):
    """An arrival or a departure names a seat or a stake that there can't be."""

    def __init__(self, what: str, allowed: range) -> None:
        super().__init__(f"{what} must be a number from {allowed[0]} to {allowed[-1]}")
        self.allowed = allowed


class TooManyChips(BadSetup):
    """More chips than WILD_POT_LIMIT, in a game whose wilds take the pot."""


@dataclass(frozen=True, slots=True)
class LcrState:
    chips: tuple[int, ...]
    stakes: tuple[int, ...]
    turn: int
    ending: str
    wild: str
    pot: int = 0
    faces: tuple[str, ...] = ()
    wilds: tuple[int, ...] = ()
    """The dice whose W has yet to take a chip."""
    winners: tuple[int, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.chips)

    @property
    def holders(self) -> tuple[int, ...]:
        return tuple(compress(range(len(self.chips)), self.chips))

    @property
    def die(self) -> Die:
        return PLAIN_DIE if self.wild == "off" else WILD_DIE

    @property
    def chips_can_grow(self) -> bool:
        """Each refill adds chips, which three wilds bring back from the pot, so the game may all but never end."""
        return self.ending == "dot" and self.wild == "pot"


def next_holder(state: LcrState) -> int:
    """Who rolls next, as the chips lie."""
    holders = state.holders
    later = [holder for holder in holders if holder > state.turn]
    return later[0] if later else holders[0]


class Lcr:
    name = "lcr"
    seats = SEATS
    options: Mapping[str, tuple[str, ...]] = OPTIONS

    def start(
        self,
        seats: int,
        first: int = 0,
        options: Mapping[str, object] | None = None,
        stakes: Sequence[int] | None = None,
    ) -> LcrState:
        check_table("Left Center Right", self.seats, seats, first)
        chosen = read_options(OPTIONS, options)
        chips = (CHIPS,) * seats if stakes is None else tuple(stakes)
        if len(chips) != seats or any(stake not in STAKES for stake in chips):
            raise BadSetup(f"each player starts with {STAKES[0]} to {STAKES[-1]} chips")
        if chosen["wild"] == "pot" and sum(chips) > WILD_POT_LIMIT:
            raise TooManyChips(f"wilds that take the pot allow {WILD_POT_LIMIT} chips in all, not {sum(chips)}")
        return LcrState(chips, chips, first, chosen["ending"], chosen["wild"])

    def prompt(self, state: LcrState) -> Prompt:
        if state.winners:
            return Over(state.winners)
        if state.wilds:
            return Choose(state.turn, tuple(TAKE_MOVES[seat] for seat in state.holders if seat != state.turn))
        return Roll(state.turn, (state.die,) * min(state.chips[state.turn], MOST_DICE))

    def apply(self, state: LcrState, move: str) -> tuple[LcrState, tuple[Event[LcrState], ...]]:
        if changes_seats(move) and not state.winners:
            verb, *rest = move.split()
        else:
            verb, *rest = read_move(self.prompt(state), move)
        turn = _Turn(state)
        if verb == Verb.DICE:
            turn.roll(tuple(rest))
        elif verb == Verb.TAKE:
            turn.steal(int(rest[0]))
        elif verb == Verb.ARRIVE:
            turn.arrive(*_read_arrival(state, rest))
        else:
            turn.leave(_read_departure(state, rest))
        return turn.state, tuple(turn.events)

    def view(self, state: LcrState, viewer: int | None = None) -> LcrState:
        return state


def _read_arrival(state: LcrState, words: Sequence[str]) -> tuple[int, int]:
    """The newcomer's seat and chips."""
    seat = _read_number(words[:1], range(state.seats + 1), "a newcomer's seat")
    stake = _read_number(words[1:], STAKES, "a newcomer's chips") if words[1:] else CHIPS
    _check_between_rolls(state)
    if state.seats == SEATS[-1]:
        raise SeatsStay(Obstacle.TABLE_FULL, f"the table seats {SEATS[-1]} at most")
    in_all = sum(state.chips) + state.pot + stake
    if state.wild == "pot" and in_all > WILD_POT_LIMIT:
        cause = f"wilds that take the pot allow {WILD_POT_LIMIT} chips in all, not {in_all}"
        raise SeatsStay(Obstacle.TOO_MANY_CHIPS, cause)
    return seat, stake


def _read_departure(state: LcrState, words: Sequence[str]) -> int:
    seat = _read_number(words, range(state.seats), "a leaver's seat")
    _check_between_rolls(state)
    if state.seats == SEATS[0]:
        raise SeatsStay(Obstacle.TOO_FEW_LEFT, f"at least {SEATS[0]} players must stay")
    if state.holders == (seat,):
        raise SeatsStay(Obstacle.LAST_CHIPS, "nobody can leave with the game's last chips")
    return seat


def _read_number(words: Sequence[str], allowed: range, what: str) -> int:
    text = " ".join(words)
    if text not in map(str, allowed):
        raise BadNumber(what, allowed)
    return int(text)


def _check_between_rolls(state: LcrState) -> None:
    if state.wilds:
        raise SeatsStay(Obstacle.MID_TURN, "a wild must take its chip first")


class _Turn:
    """Resolves one move, keeping the position after each step."""

    def __init__(self, state: LcrState) -> None:
        self.before = state
        self.state = state
        self.seat = state.turn
        self.events: list[Event[LcrState]] = []

    def roll(self, faces: tuple[str, ...]) -> None:
        self.state = replace(self.state, faces=faces)
        self.events.append(Event(Kind.ROLLED, self.state, self.seat, faces=faces))
        if faces == ("W",) * MOST_DICE:
            self._three_wilds()
            return
        for die, face in enumerate(faces):
            self._resolve(die, face)
        if self.state.ending == "dot" and len(self.before.holders) == 1 and set(faces) == {"."}:
            self._win(self.seat)
            return
        self.state = replace(self.state, wilds=tuple(die for die, face in enumerate(faces) if face == "W"))
        self._go_on()

    def steal(self, victim: int) -> None:
        die, *wilds = self.state.wilds
        self.state = replace(self.state, chips=self._moved(victim, self.seat), wilds=tuple(wilds))
        self.events.append(Event(Kind.STOLE, self.state, self.seat, victim, die))
        self._go_on()

    def arrive(self, seat: int, stake: int) -> None:
        """Whoever was about to roll keeps the dice, even if the newcomer sits just before them."""
        state = self.state
        chips = (*state.chips[:seat], stake, *state.chips[seat:])
        stakes = (*state.stakes[:seat], stake, *state.stakes[seat:])
        roller = state.turn + 1 if seat <= state.turn else state.turn
        self.state = replace(state, chips=chips, stakes=stakes, turn=roller)
        self.events.append(Event(Kind.ARRIVED, self.state, seat, amount=stake))
        self._note(Kind.TURN, roller)

    def leave(self, seat: int) -> None:
        forfeit = self.state.chips[seat]
        self.state = replace(self.state, chips=put(self.state.chips, seat, 0), pot=self.state.pot + forfeit)
        self.events.append(Event(Kind.LEFT, self.state, seat, amount=forfeit))
        self._close_up(seat)
        # Someone still has a chip, so the other endings can't come about, nor can a refill.
        holders = self.state.holders
        if self.state.ending == "last-holder" and len(holders) == 1:
            self._win(holders[0])
        else:
            self._note_standing(holders)
            self._note(Kind.TURN, self.state.turn)

    def _close_up(self, seat: int) -> None:
        state = self.state
        roller = next_holder(state) if seat == state.turn else state.turn
        if roller > seat:
            roller -= 1
        chips = (*state.chips[:seat], *state.chips[seat + 1 :])
        stakes = (*state.stakes[:seat], *state.stakes[seat + 1 :])
        self.state = replace(state, chips=chips, stakes=stakes, turn=roller)
        self.events.append(Event(Kind.CLOSED_UP, self.state, (seat - 1) % len(chips), seat % len(chips)))

    def _resolve(self, die: int, face: str) -> None:
        if face in "LR":
            step = 1 if face == "L" else -1
            neighbour = (self.seat + step) % self.state.seats
            was_empty = not self.state.chips[neighbour]
            self.state = replace(self.state, chips=self._moved(self.seat, neighbour))
            self.events.append(Event(Kind.GAVE, self.state, self.seat, neighbour, die))
            if was_empty:
                self._note(Kind.BACK_IN, neighbour)
        elif face == "C":
            chips = put(self.state.chips, self.seat, self.state.chips[self.seat] - 1)
            self.state = replace(self.state, chips=chips, pot=self.state.pot + 1)
            self.events.append(Event(Kind.POTTED, self.state, self.seat, die=die))
        elif face == ".":
            self.events.append(Event(Kind.KEPT, self.state, self.seat, die=die))

    def _three_wilds(self) -> None:
        self._note(Kind.THREE_WILDS, self.seat)
        if self.state.wild == "win":
            self._win(self.seat)
        else:
            self._take_pot(Kind.TOOK_POT, self.seat)
            self._go_on()

    def _go_on(self) -> None:
        holders = self.state.holders
        if self.state.wilds and any(seat != self.seat for seat in holders):
            return
        for die in self.state.wilds:
            self.state = replace(self.state, wilds=self.state.wilds[1:])
            self.events.append(Event(Kind.WILD_LAPSED, self.state, self.seat, die=die))
        if self.state.ending == "last-holder" and len(holders) == 1:
            self._win(holders[0])
        elif self.state.ending == "last-chip" and not holders:
            self._win(self.seat)
        else:
            self._note_standing(holders)
            self._pass_turn()

    def _note_standing(self, holders: tuple[int, ...]) -> None:
        if not holders:
            self.state = replace(self.state, chips=self.state.stakes)
            self._note(Kind.REFILLED, self.seat)
        elif sum(self.state.chips) == 1 and sum(self.before.chips) > 1:
            self._note(Kind.LAST_CHIP, holders[0])
        elif len(holders) == 1 and len(self.before.holders) > 1:
            self._note(Kind.LAST_HOLDER, holders[0])
        elif len(holders) == 2 and len(self.before.holders) > 2:
            self.events.append(Event(Kind.LAST_TWO, self.state, holders[0], holders[1]))

    def _pass_turn(self) -> None:
        seat = next_holder(self.state)
        self.state = replace(self.state, turn=seat, faces=())
        self._note(Kind.TURN, seat)

    def _win(self, seat: int) -> None:
        self.state = replace(self.state, winners=(seat,))
        self._take_pot(Kind.WON, seat)

    def _take_pot(self, kind: Kind, seat: int) -> None:
        pot = self.state.pot
        chips = put(self.state.chips, seat, self.state.chips[seat] + pot)
        self.state = replace(self.state, chips=chips, pot=0)
        self.events.append(Event(kind, self.state, seat, amount=pot))

    def _moved(self, giver: int, taker: int) -> tuple[int, ...]:
        chips = list(self.state.chips)
        chips[giver] -= 1
        chips[taker] += 1
        return tuple(chips)

    def _note(self, kind: Kind, seat: int) -> None:
        self.events.append(Event(kind, self.state, seat))
