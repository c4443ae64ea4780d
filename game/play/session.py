"""A match at the table: what is kept after each change, and who may see what."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game import chance
from game.rules import EVERYONE, Choose, Over
from game.rules.core import Position
from game.rules.views import View, view_of

from .match import Match, Step

Keep = Callable[[Match], None]


@dataclass(frozen=True)
class Question:
    """All that a computer player or the coach is told."""

    view: View[Any]
    moves: tuple[str, ...]
    seed: int
    """For its own guesses. The dice can't be worked out from it."""


def keep_nothing(match: Match) -> None:
    """For a game that is only being shown."""


class Session:
    """`keep` is called after every change, before anything is shown."""

    def __init__(self, match: Match, keep: Keep = keep_nothing) -> None:
        self.match = match
        self._keep = keep

    @property
    def over(self) -> bool:
        return isinstance(self.match.prompt, Over)

    @property
    def waits_for_person(self) -> bool:
        return self.match.needs_person(len(self.match.moves))

    @property
    def unattended(self) -> bool:
        return all(player.bot for player in self.match.setup.players)

    def keep(self) -> None:
        self._keep(self.match)

    def play(self, move: str) -> Step:
        step = self.match.play(move)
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
        if state.faces and not setup.open_hands and not setup.players[state.turn].bot:
            return view_of(setup.game, state, state.turn)
        return self.room_view(state)

    def undo(self) -> bool:
        """Goes back to before a person's last move. False if there is none."""
        index = self.match.last_decision()
        if index is None:
            return False
        self.match.rewind(index)
        self.keep()
        return True

    def hand_over(self, seat: int) -> None:
        """Gives a guest's seat to the computer, or back to the guest."""
        player = self.match.setup.players[seat]
        if player.away:
            player = replace(player, away=False, bot=None)
        else:
            player = replace(player, away=True, bot="steady")
        self.match.setup = self.match.setup.with_player(seat, player)
        self.keep()

    def stop_series(self) -> None:
        setup = self.match.setup
        self.match.setup = replace(setup, series=replace(setup.series, length=setup.series.number))
        self.keep()
