"""One game and its history: the moves, the position after each, and who came or went. It is the undo and the save."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game import chance
from game.people.looks import newcomer, told_apart
from game.people.person import UNKNOWN, Person
from game.people.seat import Seat, Table, everyone, ids_at
from game.people.teams import without
from game.rules import RULE_SETS, Choose, Event, Prompt, Roll, RuleSet, Shuffle
from game.rules.core import TURN_ENDS, Position
from game.rules.moves import Move, Verb, changes_seats

from .bets import OUTSIDE_HOST
from .renumbering import SeatChange, inserted, removed, with_team
from .setup import Setup

Turn = list[Event[Any]]


class Step(NamedTuple):
    """A move that has been made. It holds true states, hidden cards and all."""

    before: Position
    move: str
    events: tuple[Event[Position], ...]


class TeamChange(NamedTuple):
    after: int
    """So many moves."""
    seat: int
    team: Seat


@dataclass(frozen=True)
class History:
    """All that it takes to play a game again."""

    setup: Setup
    """As it began."""
    seed: int
    moves: Sequence[str] = ()
    newcomers: Sequence[Seat | None] = ()
    """One for each arrival."""
    team_changes: Sequence[TeamChange] = ()
    followers: frozenset[int] = frozenset()

    @property
    def people(self) -> list[Person]:
        """Everyone whom it names, once each, with a host who sits out."""
        seats = [*self.setup.players, *filter(None, self.newcomers), *(change.team for change in self.team_changes)]
        people = {person.id: person for person in (*everyone(seats), self.setup.bet.host)}
        return [person for person in people.values() if person != OUTSIDE_HOST]

    def begin(self) -> "Match":
        match = Match(self.setup, self.seed)
        self._change_teams(match)
        return match

    def play_next(self, match: "Match") -> Step:
        """Raises `IllegalMove`."""
        index = len(match.moves)
        arrivals = sum(1 for change in match.seat_changes if change.before is None)
        step = match.play(self.moves[index], self.newcomers[arrivals] if arrivals < len(self.newcomers) else None)
        if index in self.followers:
            match.followers.add(index)
        self._change_teams(match)
        return step

    def _change_teams(self, match: "Match") -> None:
        for after, seat, team in self.team_changes:
            table = match.setup.players
            # One that was edited by hand may fit no seat. The game is whole without it.
            fits = seat < len(table) and table[seat].is_guest
            if after == len(match.moves) and fits and not ids_at([team]) & ids_at(removed(table, seat)):
                match.change_team(seat, team)


class Match:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup = setup
        """Its players are those at the table now."""
        self.seat_changes: list[SeatChange] = []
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

    def players_at(self, index: int) -> tuple[Seat, ...]:
        """Who sits in each seat of `states[index]`."""
        return self.setup_at(index).players

    def setup_at(self, index: int) -> Setup:
        """With the seats of `states[index]`. At -1, with those that the game began with."""
        setup = self.setup
        for change in reversed(self.seat_changes):
            if change.since > index:
                setup = change.undone(setup)
        return setup

    def _changes_made(self) -> list[tuple[SeatChange, Seat | None]]:
        """Each, the earliest first, with what it made of its seat. That is None after a departure."""
        made = []
        setup = self.setup
        for change in reversed(self.seat_changes):
            made.append((change, None if change.leaver else setup.players[change.seat]))
            setup = change.undone(setup)
        return made[::-1]

    @property
    def history(self) -> History:
        made = [(change, seat) for change, seat in self._changes_made() if seat]
        newcomers = [seat for change, seat in made if not change.is_of_a_team]
        teams = [TeamChange(change.since, change.seat, seat) for change, seat in made if change.is_of_a_team]
        return History(self.setup_at(-1), self.seed, tuple(self.moves), newcomers, teams, frozenset(self.followers))

    @property
    def leavers(self) -> Table:
        """Those who left before the end and didn't come back, the earliest first."""
        gone: Table = ()
        for change in self.seat_changes:
            if change.leaver:
                gone = (*without(gone, ids_at([change.leaver])), change.leaver)
        return without(gone, ids_at(self.setup.players))

    @property
    def entrants(self) -> Table:
        """Every seat that was dealt in, as it last was: those of the start, then the newcomers'."""
        seats = dict(zip(self.entrants_at(len(self.moves)), self.setup.players, strict=True))
        for change in self.seat_changes:
            if change.leaver:
                seats[self.entrants_at(change.since - 1)[change.seat]] = change.leaver
        return tuple(seats[entrant] for entrant in sorted(seats))

    def entrants_at(self, index: int) -> tuple[int, ...]:
        """For each seat of `states[index]`, its place in `entrants`, which no arrival or departure changes."""
        dealt_in = self.states[0].seats
        seats = tuple(range(dealt_in))
        for change in self.seat_changes:
            if change.since > index:
                break
            if change.leaver:
                seats = removed(seats, change.seat)
            elif change.before is None:
                seats = inserted(seats, change.seat, dealt_in)
                dealt_in += 1
        return seats

    def play(self, move: str, arriving: Seat | None = None) -> Step:
        """The one way in for taps, computers, real dice and saved records. Raises `IllegalMove`."""
        before = self.state
        after, events = self.rules.apply(before, move)
        parsed = Move.parse(move)
        if parsed.verb == Verb.ARRIVE:
            self._seat(parsed.seat, arriving, events[0].amount)
        elif parsed.verb == Verb.LEAVE:
            self._unseat(parsed.seat)
        if events and events[-1].kind in TURN_ENDS:
            self.turn_ends.add(len(self.moves))
        self.moves.append(parsed.text)
        self.states.append(after)
        if parsed.verb == Verb.DICE:
            self.rolls += 1
        return Step(before, parsed.text, events)

    def _seat(self, seat: int, arriving: Seat | None, chips: int) -> None:
        """A record need not say who came."""
        setup = self.setup
        if arriving is None or ids_at([arriving]) & ids_at(setup.players):
            stranger = arriving.lead if arriving else newcomer(everyone((*setup.players, *self.leavers)))
            arriving = Seat.of(replace(stranger, id=f"{UNKNOWN}newcomer {len(self.moves)}"))
        (arriving,) = told_apart([arriving.with_chips(chips)], everyone(setup.players))
        self.seat_changes.append(SeatChange(len(self.moves) + 1, seat, None, setup.first))
        self.setup = setup.seating(inserted(setup.players, seat, arriving))

    def _unseat(self, seat: int) -> None:
        setup = self.setup
        self.seat_changes.append(SeatChange(len(self.moves) + 1, seat, setup.players[seat], setup.first))
        self.setup = setup.seating(removed(setup.players, seat))

    def change_team(self, seat: int, team: Seat) -> None:
        """A member joins, goes home or comes back. The rules don't hear of it, but undo takes it back like a move."""
        before = self.setup.players[seat]
        self.seat_changes.append(SeatChange(len(self.moves), seat, before, self.setup.first, is_of_a_team=True))
        self.setup = with_team(self.setup, seat, team)

    def recast(self, now: Callable[[Person], Person]) -> None:
        """With each person as `now` gives them, all through the history."""
        setup = self.setup.recast(now)
        self.setup = replace(setup, players=told_apart(setup.players))
        self.seat_changes = [
            change._replace(before=change.before.recast(now)) if change.before else change
            for change in self.seat_changes
        ]

    @property
    def undoes_a_team_change(self) -> bool:
        """Whether that is the last thing that a person did."""
        if self.state.winners or not self.seat_changes or not self.seat_changes[-1].is_of_a_team:
            return False
        decision = self.last_decision()
        return decision is None or decision < self.seat_changes[-1].since

    @property
    def can_undo(self) -> bool:
        return self.last_decision() is not None or self.undoes_a_team_change

    def undo(self) -> None:
        """Goes back to before the last thing that a person did."""
        if self.undoes_a_team_change:
            self.setup = self.seat_changes.pop().undone(self.setup)
        elif (decision := self.last_decision()) is not None:
            self.rewind(decision)

    def rewind(self, count: int) -> None:
        """Keeps the first `count` moves."""
        self.setup = self.setup_at(count)
        self.seat_changes = [change for change in self.seat_changes if change.since <= count]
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
