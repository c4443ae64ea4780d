"""A game in play: each change is kept, and each viewer sees only what they may."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game import chance
from game.people.person import Person
from game.people.seat import Seat
from game.rules import EVERYONE, Choose, Over
from game.rules.core import Position
from game.rules.views import View, view_of

from .bets import Bet
from .match import Match, Step
from .setup import Setup


class Question(NamedTuple):
    """All that a computer player or the coach is told."""

    view: View[Any]
    moves: tuple[str, ...]
    seed: int
    """For its own guesses. The dice can't be worked out from it."""


class Session:
    """`keep` is told of every change, with the table as it was. A move is not to be shown until it `is_kept`."""

    def __init__(
        self,
        match: Match,
        keep: Callable[[Setup], None] = lambda before: None,
        is_kept: Callable[[], bool] = lambda: True,
        id: str = "",
    ) -> None:
        self.id = id
        self.match = match
        self._keep = keep
        self.is_kept = is_kept
        self.resumed = bool(match.moves)
        self.past = False
        """It was over before it was opened, or has been paid for, so its result stands."""
        self.crowned = False
        """It ended a series or had prizes, and the room has been told who is champion and who gets what."""
        self.on_phones: frozenset[int] = frozenset()
        """The seats whose hidden hand is on a phone, and so stays off the screen."""
        self.tipsters: tuple[tuple[Person, int], ...] = ()
        """The guests who won the most by backing the winner, with their points."""
        self.backers: Mapping[str, int] = {}
        """How many guests back each player, by id."""
        self._uncovered: tuple[int, int] | None = None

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
        return not self.past and self.match.can_undo

    def play(self, move: str, arriving: Seat | None = None) -> Step:
        before = self.match.setup
        step = self.match.play(move, arriving)
        self._keep(before)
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
        """False if there is nothing to undo."""
        if not self.can_undo:
            return False
        before = self.match.setup
        self.match.undo()
        self.crowned = False
        self._keep(before)
        return True

    def hand_over(self, seat: int) -> None:
        """Gives a guest's seat to the computer, or back to the guest."""
        setup = self.match.setup
        self.match.setup = setup.with_player(seat, setup.players[seat].minded(not setup.players[seat].away))
        self._keep(setup)

    def change_team(self, seat: int, team: Seat) -> None:
        before = self.match.setup
        self.match.change_team(seat, team)
        self._keep(before)

    def change_bet(self, bet: Bet) -> None:
        """In mid-game, as when a latecomer is to play free."""
        before = self.match.setup
        self.match.setup = replace(before, bet=bet)
        self._keep(before)
