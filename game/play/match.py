"""One game: its moves, and the position after each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game import chance
from game.rules import RULE_SETS, Choose, Event, Prompt, Roll, RuleSet, Shuffle
from game.rules.core import TURN_ENDS, Position
from game.rules.moves import Move, Verb, changes_seats

from .players import Player, join, newcomer
from .renumbering import SeatChange, as_before, inserted, removed, with_newcomer, without_leaver
from .setup import Setup
from .teams import from_the_start, rewound

Turn = list[Event[Any]]


@dataclass(frozen=True)
class Step:
    """A move that has been made. It holds true states, hidden cards and all."""

    before: Position
    move: str
    events: tuple[Event[Position], ...]


class Match:
    def __init__(self, setup: Setup, seed: int, booked: Sequence[Player | None] = ()) -> None:
        """`booked` are the newcomers of a game that has been played before, in the order in which they came."""
        self.setup = setup
        """Its players are those at the table now."""
        self.seat_changes: list[SeatChange] = []
        self._booked = booked
        self.seed = seed
        self.rules: RuleSet[Position] = RULE_SETS[setup.game]
        self.moves: list[str] = []
        self.states = [setup.start()]
        self.rolls = 0
        self.followers: set[int] = set()
        """The indexes of the moves that were made by the same press as the move before."""
        self.turn_ends: set[int] = set()
        """The indexes of the moves that ended a turn."""

    @classmethod
    def new(cls, setup: Setup, seed: int) -> "Match":
        setup = replace(setup, players=from_the_start(setup.players))
        if setup.starts_by == "spinner":
            spin = chance.stream(seed, "spinner").random()
            setup = replace(setup, first=int(spin * len(setup.players)))
        return cls(setup, seed)

    @property
    def state(self) -> Position:
        return self.states[-1]

    @property
    def prompt(self) -> Prompt:
        return self.rules.prompt(self.state)

    def players_at(self, index: int) -> tuple[Player, ...]:
        """Who sits in each seat of `states[index]`."""
        return self.setup_at(index).players

    def setup_at(self, index: int) -> Setup:
        """With the seats of `states[index]`. Each player is as they are now, or as they were when they left."""
        setup = self.setup
        for change in reversed(self.seat_changes):
            if change.index >= index:
                setup = as_before(setup, change)
        return setup

    @property
    def newcomers(self) -> tuple[Player, ...]:
        """One for each arrival, the earliest first."""
        arrivals = [change for change in self.seat_changes if not change.leaver]
        return tuple(self.players_at(change.index + 1)[change.seat] for change in arrivals)

    @property
    def leavers(self) -> tuple[Player, ...]:
        """Those who left before the end and didn't come back, the earliest first."""
        gone = {change.leaver.who: change.leaver for change in self.seat_changes if change.leaver}
        here = {player.who for player in self.setup.players}
        return tuple(player for player in gone.values() if player.who not in here)

    @property
    def entrants(self) -> tuple[Player, ...]:
        """Everyone who was dealt in: the players of the start, then the newcomers. Who came back is in it twice."""
        return (*self.players_at(0), *self.newcomers)

    def entrants_at(self, index: int) -> tuple[int, ...]:
        """For each seat of `states[index]`, its place in `entrants`, which no arrival or departure changes."""
        dealt_in = self.states[0].seats
        seats = tuple(range(dealt_in))
        for change in self.seat_changes:
            if change.index >= index:
                break
            if change.leaver:
                seats = removed(seats, change.seat)
            else:
                seats = inserted(seats, change.seat, dealt_in)
                dealt_in += 1
        return seats

    def play(self, move: str, arriving: Player | None = None) -> Step:
        """The one way in for taps, computers, real dice and saved records. Raises `IllegalMove`."""
        before = self.state
        after, events = self.rules.apply(before, move)
        parsed = Move.parse(move)
        if parsed.verb == Verb.ARRIVE:
            self._seat(parsed.seat, arriving or self._next_newcomer(), events[0].amount)
        elif parsed.verb == Verb.LEAVE:
            self._unseat(parsed.seat)
        if events and events[-1].kind in TURN_ENDS:
            self.turn_ends.add(len(self.moves))
        self.moves.append(parsed.text)
        self.states.append(after)
        if parsed.verb == Verb.DICE:
            self.rolls += 1
        return Step(before, parsed.text, events)

    def _next_newcomer(self) -> Player:
        """A record need not say who came."""
        arrivals = self._count(Verb.ARRIVE)
        booked = self._booked[arrivals] if arrivals < len(self._booked) else None
        return booked or newcomer([*self.setup.players, *self.leavers])

    def _seat(self, seat: int, player: Player, chips: int) -> None:
        player = join(self.setup.players, replace(player, chips=chips))
        self.seat_changes.append(SeatChange(len(self.moves), seat, None, self.setup.first))
        self.setup = with_newcomer(self.setup, seat, player)

    def _unseat(self, seat: int) -> None:
        self.seat_changes.append(SeatChange(len(self.moves), seat, self.setup.players[seat], self.setup.first))
        self.setup = without_leaver(self.setup, seat)

    def rewind(self, count: int) -> None:
        """Keeps the first `count` moves."""
        setup = self.setup_at(count)
        self.setup = replace(setup, players=rewound(setup.players, count))
        self.seat_changes = [change for change in self.seat_changes if change.index < count]
        del self.moves[count:]
        del self.states[count + 1 :]
        self.rolls = self._count(Verb.DICE)
        self.followers = {index for index in self.followers if index < count}
        self.turn_ends = {index for index in self.turn_ends if index < count}

    def step(self, index: int) -> Step:
        before = self.states[index]
        move = self.moves[index]
        _after, events = self.rules.apply(before, move)
        return Step(before, move, events)

    def steps(self, start: int = 0) -> Iterator[Step]:
        return (self.step(index) for index in range(start, len(self.moves)))

    def chance_move(self) -> str:
        """The roll or the deal that is due."""
        prompt = self.prompt
        if isinstance(prompt, Roll):
            return chance.roll(prompt, chance.stream(self.seed, "dice", self.rolls))
        assert isinstance(prompt, Shuffle)
        return chance.shuffle(prompt, chance.stream(self.seed, "deal", self._count(Verb.DEAL)))

    def last_roll(self) -> int | None:
        """The index of the latest roll."""
        for index in reversed(range(len(self.moves))):
            if self._verb(index) == Verb.DICE:
                return index
        return None

    def last_turn_start(self) -> int:
        """The index of the first move of the latest turn."""
        for index in reversed(range(len(self.moves) - 1)):
            if any(event.kind in TURN_ENDS for event in self.step(index).events):
                return index + 1
        return 0

    def last_decision(self) -> int | None:
        """The index of the latest move that a person had to press for."""
        for index in reversed(range(len(self.moves))):
            if self.needs_person(index) and index not in self.followers:
                return index
        return None

    def needs_person(self, index: int) -> bool:
        """Whether the move at this index, made or still to come, takes a person's press."""
        if index < len(self.moves) and changes_seats(self.moves[index]):
            return True
        prompt = self.rules.prompt(self.states[index])
        if not isinstance(prompt, Roll | Choose) or self.players_at(index)[prompt.seat].bot:
            return False
        if isinstance(prompt, Choose):
            return len(prompt.moves) > 1 or self.setup.traits.waits_for_tap(Move.parse(prompt.moves[0]))
        return self.setup.real_dice or not self.chose_to_roll(index)

    def chose_to_roll(self, index: int) -> bool:
        """Whether the move before this index was the choice to roll, and so the press for these dice."""
        return index > 0 and self._verb(index - 1) == Verb.ROLL

    def _verb(self, index: int) -> str:
        return Move.parse(self.moves[index]).verb

    def _count(self, verb: Verb) -> int:
        return sum(1 for move in self.moves if Move.parse(move).verb == verb)


def turns(steps: Iterable[Step]) -> Iterator[Turn]:
    """The events, a turn or a deal at a time."""
    turn: Turn = []
    for step in steps:
        turn += step.events
        if turn and turn[-1].kind in TURN_ENDS:
            yield turn
            turn = []
    if turn:
        yield turn
