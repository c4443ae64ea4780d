"""Who acts next at the table, and what is kept after each move."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game import chance
from game.advice.steady import steady_move
from game.rules import EVERYONE, Choose, Over, PileState, State

from .match import Match, Step


class Session:
    """A match being played. `keep` is called after every change, before anything is shown."""

    watching = False

    def __init__(self, match: Match, keep: Callable[[Match], None]) -> None:
        self.match, self._keep = match, keep

    @property
    def over(self) -> bool:
        return isinstance(self.match.prompt, Over)

    @property
    def waits_for_person(self) -> bool:
        return self.match.needs_person(self.match.prompt, "".join(self.match.moves[-1:]))

    @property
    def unattended(self) -> bool:
        return all(player.bot for player in self.match.setup.players)

    def keep(self) -> None:
        self._keep(self.match)

    def play(self, move: str) -> Step:
        step = self.match.play(move)
        self.keep()
        return step

    def next_move(self) -> str | None:
        """The roll, deal or only option that is due; None when there is a real choice."""
        prompt = self.match.prompt
        if isinstance(prompt, Choose):
            return prompt.moves[0] if len(prompt.moves) == 1 else None
        return self.match.chance_move()

    def question(self) -> tuple[State, tuple[str, ...], int]:
        """What the chooser sees, the legal moves and a seed: all that a computer or the coach is told."""
        prompt = self.match.prompt
        assert isinstance(prompt, Choose)
        seed = chance.stream(self.match.seed, "advice", len(self.match.moves)).getrandbits(32)
        return self.match.rules.view(self.match.state, prompt.seat), prompt.moves, seed

    def sensible_move(self) -> str:
        view, moves, _ = self.question()
        return steady_move(view, moves)

    def room_view(self, state: State) -> State:
        """What everyone may know."""
        return self.match.rules.view(state, EVERYONE if self.match.setup.open_hands else None)

    def screen_view(self, state: State) -> State:
        """The room's view, and the hand of a person who has rolled."""
        setup = self.match.setup
        if isinstance(state, PileState) and state.faces and not (setup.open_hands or setup.players[state.turn].bot):
            return self.match.rules.view(state, state.turn)
        return self.room_view(state)

    def undo(self) -> bool:
        index = self.match.last_decision()
        if index is not None:
            self.match.rewind(index)
            self.keep()
        return index is not None

    def hand_over(self, seat: int) -> None:
        """Gives a guest's seat to the computer, or back to the guest."""
        player = self.match.setup.players[seat]
        player = replace(player, away=not player.away, bot=None if player.away else "steady")
        self.match.setup = self.match.setup.with_player(seat, player)
        self.keep()

    def stop_series(self) -> None:
        setup = self.match.setup
        self.match.setup = replace(setup, series=replace(setup.series, length=setup.series.number))
        self.keep()


class Rerun(Session):
    """Moves that have been made already, shown again. Nothing is kept."""

    watching = True

    def __init__(self, match: Match, script: Sequence[str]) -> None:
        super().__init__(match, lambda _: None)
        self._script = script

    @property
    def over(self) -> bool:
        return len(self.match.moves) == len(self._script)

    @property
    def waits_for_person(self) -> bool:
        return False

    @property
    def unattended(self) -> bool:
        return True

    def next_move(self) -> str:
        return self._script[len(self.match.moves)]
