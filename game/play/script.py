"""Moves that are already written, fed to a table: a past game."""

from random import Random

from game.rules import Shuffle
from game.rules.moves import Verb

from .feed import Listener, pause_before_next_move
from .habits import Habits
from .match import History
from .session import Session


class Script:
    live = False
    ask = None

    def __init__(self, history: History, game_id: str = "") -> None:
        """Nothing is kept."""
        self.session = Session(history.begin(), id=game_id)
        self._match = self.session.match
        self._history = history
        self._habits = Habits()
        self._listeners: list[Listener] = []
        self._rng = Random()
        self._pause = 0.0

    @property
    def made(self) -> int:
        return len(self._match.moves)

    @property
    def over(self) -> bool:
        return self.made == len(self._history.moves)

    def skip_to(self, made: int) -> None:
        """Makes this many moves unseen, before the table is opened."""
        while self.made < made:
            self._history.play_next(self._match)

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
        step = self._history.play_next(self._match)
        # A game with real dice may have been saved between the choice to roll and the dice.
        if step.move == Verb.ROLL and not self.over:
            step = self._history.play_next(self._match)
        self._start_pause()
        for listener in self._listeners:
            listener(step)

    def _start_pause(self) -> None:
        self._pause = pause_before_next_move(self._match, self._rng)
