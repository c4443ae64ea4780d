"""A match at the table: what is kept after each change, and who may see what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game import chance
from game.rules import EVERYONE, Choose, Over
from game.rules.core import Position
from game.rules.moves import changes_seats
from game.rules.views import View, view_of

from .bets import Bet
from .ledger import Ledger
from .match import Match, Step
from .players import Player
from .renumbering import carried_over
from .roll_off import RollOff, contenders
from .series import as_now, next_first, standings
from .setup import ENDLESS, Series, Setup, Standing
from .story import Reading, Story
from .teams import staying, with_members

Keep = Callable[[Match], None]


@dataclass(frozen=True)
class Question:
    """All that a computer player or the coach is told."""

    view: View[Any]
    moves: tuple[str, ...]
    seed: int
    """For its own guesses. The dice can't be worked out from it."""


@dataclass(frozen=True)
class _TeamChange:
    """A member came or went. It is no move of the record, but undo takes it back like one."""

    moves: int
    seat: int
    before: tuple[Player, ...]


def keep_nothing(match: Match) -> None:
    """For a game that is only being shown."""


class Session:
    """`keep` is called after every change. A move's result must not be shown until `is_kept` says so."""

    def __init__(self, match: Match, keep: Keep = keep_nothing, is_kept: Callable[[], bool] = lambda: True) -> None:
        self.match = match
        self.is_kept = is_kept
        self.past = False
        """It was over before it was opened, so its result stands."""
        self.has_sequel = False
        """The next game of its series has been begun."""
        self.planned: Setup | None = None
        """The table for the next game, if it has been changed."""
        self.title_throws = 0
        """How many throws have been made in the roll-off after the last game of a series."""
        self.crowned = False
        """The room has been told who is champion."""
        self._keep = keep
        self.on_phones: frozenset[int] = frozenset()
        """The seats whose hidden hand is on a phone, and so stays off the screen."""
        self.tipsters: tuple[tuple[Player, int], ...] = ()
        """The guests who won the most by backing the winner, with their points."""
        self.ledger: Callable[[], Ledger] = Ledger
        """Gives the evening's sums as they stand, with this game's once it is over."""
        self.is_counted: Callable[[], bool] = lambda: False
        """Whether those sums have this game's."""
        self.follow_table: Callable[[Setup, Setup], None] = lambda before, now: None
        """Is told the next game's table, as it was and as it is, when people come, go or step out."""
        self._team_changes: list[_TeamChange] = []
        self._uncovered: tuple[int, int] | None = None
        self._reading: tuple[Position, Reading] | None = None
        self._standings: tuple[object, tuple[Standing, ...]] = (None, ())

    @property
    def over(self) -> bool:
        return isinstance(self.match.prompt, Over)

    @property
    def waits_for_person(self) -> bool:
        return self.match.needs_person(len(self.match.moves))

    @property
    def unattended(self) -> bool:
        return all(player.bot for player in self.match.setup.players)

    @property
    def can_undo(self) -> bool:
        return not self.past and (self.match.last_decision() is not None or self.undoes_a_team_change)

    @property
    def undoes_a_team_change(self) -> bool:
        if not self._team_changes or self.over:
            return False
        decision = self.match.last_decision()
        return decision is None or decision < self._team_changes[-1].moves

    @property
    def series_goes_on(self) -> bool:
        """From this game."""
        return self.match.setup.series.goes_on and not self.has_sequel

    @property
    def reading(self) -> Reading:
        """Of the finished game. A long one takes a while, so it is read only once."""
        if self._reading is None or self._reading[0] is not self.match.state:
            self._reading = (self.match.state, Reading(self.match))
        return self._reading[1]

    @property
    def story(self) -> Story:
        return Story(self.match, self.reading)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """With this finished game counted, and any name that has been corrected since. Phones ask every frame."""
        key = (self.match.state, self.match.setup, self.planned)
        if self._standings[0] != key:
            table = self.planned.players if self.planned else ()
            self._standings = (key, as_now(standings(self.match, self.story), table))
        return self._standings[1]

    @property
    def roll_off(self) -> RollOff | None:
        """None until a series has ended."""
        if not (self.match.setup.series.is_last and self.over):
            return None
        return RollOff.among(contenders(self.standings, self.match), self.match.seed, self.title_throws)

    @property
    def champions(self) -> tuple[Player, ...]:
        roll_off = self.roll_off
        return roll_off.champions if roll_off else ()

    @property
    def is_tied(self) -> bool:
        """The series has ended, and waits for its roll-off."""
        return self.roll_off is not None and not self.champions

    def throw_for_the_title(self) -> None:
        self.title_throws += 1
        self.keep()

    def keep(self) -> None:
        self._keep(self.match)

    def play(self, move: str, arriving: Player | None = None) -> Step:
        before = self.match.setup
        step = self.match.play(move, arriving)
        if changes_seats(move):
            self._carry_over(before)
        self.keep()
        return step

    def question(self) -> Question:
        prompt = self.match.prompt
        assert isinstance(prompt, Choose)
        seed = chance.stream(self.match.seed, "advice", len(self.match.moves)).getrandbits(32)
        return Question(view_of(self.match.setup.game, self.match.state, prompt.seat), prompt.moves, seed)

    def room_view(self, state: Position) -> View[Any]:
        """What everyone may know."""
        setup = self.match.setup
        return view_of(setup.game, state, EVERYONE if setup.open_hands else None)

    def screen_view(self, state: Position) -> View[Any]:
        """The room's view, and the hand of a person who has rolled."""
        setup = self.match.setup
        if state.seats != len(setup.players):  # from before someone came or went
            return self.room_view(state)
        if state.faces and not (setup.open_hands or setup.players[state.turn].bot or self._covers(state.turn)):
            return view_of(setup.game, state, state.turn)
        return self.room_view(state)

    def _covers(self, seat: int) -> bool:
        return seat in self.on_phones and self._uncovered != (seat, self.match.rolls)

    @property
    def choice_is_private(self) -> bool:
        """The moves on offer would tell a hand that is on a phone."""
        prompt = self.match.prompt
        return isinstance(prompt, Choose) and self._covers(prompt.seat)

    def uncover(self) -> None:
        """Puts a phone's hand on the screen for this turn, as when its battery is flat."""
        self._uncovered = (self.match.state.turn, self.match.rolls)

    def undo(self) -> bool:
        """Goes back to before a person's last move, or a later change to a team. False if there is none."""
        if self.undoes_a_team_change:
            change = self._team_changes.pop()
            self.set_player(change.seat, with_members(self.match.setup.players[change.seat], change.before))
            return True
        index = self.match.last_decision()
        if index is None or self.past:
            return False
        before = self.match.setup
        self.match.rewind(index)
        self._team_changes = [change for change in self._team_changes if change.moves <= index]
        self._carry_over(before)
        self.title_throws = 0
        self.crowned = False
        self.keep()
        return True

    def hand_over(self, seat: int) -> None:
        """Gives a guest's seat to the computer, or back to the guest."""
        player = self.match.setup.players[seat]
        if player.away:
            player = replace(player, away=False, bot=None)
        else:
            player = replace(player, away=True, bot="steady")
        self.set_player(seat, player)

    def change_team(self, seat: int, team: Player) -> None:
        members = self.match.setup.players[seat].members
        self._team_changes.append(_TeamChange(len(self.match.moves), seat, members))
        self.set_player(seat, team)

    def set_player(self, seat: int, player: Player) -> None:
        before = self.match.setup
        self.match.setup = before.with_player(seat, player)
        self._carry_over(before)
        self.keep()

    def _carry_over(self, before: Setup) -> None:
        """The next game follows what has changed at this table since it was as `before`."""
        if before.players == self.match.setup.players:
            return
        earlier = self._table_after(before)
        if self.planned:
            self.planned = carried_over(self.planned, staying(before.players), staying(self.match.setup.players))
        self.follow_table(earlier, self.next_table)

    def _table_after(self, played: Setup) -> Setup:
        return self.planned or replace(played, players=staying(played.players), first=next_first(played))

    @property
    def next_table(self) -> Setup:
        """The next game without its place in a series, which is known only once this one is over."""
        return self._table_after(self.match.setup)

    @property
    def waiting(self) -> tuple[Player, ...]:
        """Latecomers who play from the next game."""
        if self.planned is None:
            return ()
        playing = {person.name for player in self.match.setup.players for person in player.members}
        return tuple(player for player in self.planned.players if player.name not in playing)

    def plan_seats(self, players: Sequence[Player]) -> None:
        """For the next game, while this one goes on."""
        earlier = self.next_table
        self.plan_next(earlier.seating(players))
        self.follow_table(earlier, self.next_table)

    def change_bet(self, bet: Bet) -> None:
        """In mid-game, as when a latecomer is to play free."""
        self.match.setup = replace(self.match.setup, bet=bet)
        if self.planned:
            self.planned = replace(self.planned, bet=replace(bet, worth=self.planned.bet.worth))
        self.keep()

    def stop_series(self) -> None:
        if self.series_goes_on:
            series = self.match.setup.series
            # Another series would be as long as this one was meant to be.
            self.planned = replace(self.next_setup(), series=Series(series.length))
            self._set_length(series.number)
            self.keep()

    def _set_length(self, length: int) -> None:
        setup = self.match.setup
        self.match.setup = replace(setup, series=replace(setup.series, length=length))

    def next_setup(self) -> Setup:
        """The next game of the series, or the first of another like it."""
        played = self.match.setup
        setup = self.next_table
        if self.series_goes_on:
            return replace(setup, series=Series(played.series.length, played.series.number + 1, self.standings))
        return replace(setup, series=Series(setup.series.length))

    def plan_next(self, setup: Setup) -> None:
        """What the host changes between two games of a series is kept with it. Only `stop_series` ends one."""
        length = setup.series.length
        if self.series_goes_on:
            if length != ENDLESS:
                length = max(length, self.match.setup.series.number + 1)
            self._set_length(length)
        self.planned = replace(setup, series=Series(length))
        if self.series_goes_on or self.is_tied or not self.over:
            self.keep()
