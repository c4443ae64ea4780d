"""Moves that are already written, fed to a table: a past game."""

from collections.abc import Sequence
from random import Random

from game.rules import Shuffle
from game.rules.moves import Verb

from .feed import Listener, pause_before_next_move
from .habits import Habits
from .match import Match
from .players import Player
from .session import Session
from .setup import Setup


class Script:
    live = False
    ask = None

    def __init__(self, setup: Setup, seed: int, moves: Sequence[str], newcomers: Sequence[Player] = ()) -> None:
        """Nothing is kept."""
        self.session = Session(Match(setup, seed, newcomers))
        self._match = self.session.match
        self._moves = moves
        self._habits = Habits()
        self._listeners: list[Listener] = []
        self._rng = Random()
        self._pause = 0.0

    @property
    def made(self) -> int:
        return len(self._match.moves)

    @property
    def over(self) -> bool:
        return self.made == len(self._moves)

    def skip_to(self, made: int) -> None:
        """Makes this many moves unseen, before the table is opened."""
        for move in self._moves[self.made : made]:
            self._match.play(move)

    def follow(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def adopt(self, habits: Habits) -> None:
        self._habits = habits
        self._start_pause()

    def deal(self) -> None:
        if isinstance(self._match.prompt, Shuffle) and not self.over:
            self._play_next()

    def tick(self, seconds: float, quiet: bool) -> None:
        self._pause -= seconds * self._habits.speed
        if quiet and self._pause <= 0 and not self.over:
            self._play_next()

    def _play_next(self) -> None:
        step = self.session.play(self._moves[self.made])
        # A game with real dice may have been saved between the choice to roll and the dice.
        if step.move == Verb.ROLL and not self.over:
            step = self.session.play(self._moves[self.made])
        self._start_pause()
        for listener in self._listeners:
            listener(step)

    def _start_pause(self) -> None:
        self._pause = pause_before_next_move(self._match, self._rng)
