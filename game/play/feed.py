"""Where a table's moves come from: the director of a live game, or a script."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from game.advice.hints import Hint
from game.rules import Choose, Roll, Shuffle
from game.rules.moves import Verb

from .habits import Habits
from .match import Match, Step
from .session import Session

# Seconds at normal pace before a move that plays itself.
_BEFORE_A_ROLL = 0.45
_BEFORE_AN_ONLY_MOVE = 0.7
_BEFORE_A_FORCED_PASS = 2.4  # time to see why, and what it costs
_THINKING = (0.5, 1.1)

Listener = Callable[[Step], None]


@dataclass(frozen=True)
class Ask:
    """What a person is being asked."""

    number: int
    """Rises with every move and every undo, so that an answer fits one moment alone."""
    prompt: Roll | Choose
    suggestion: str = ""
    """The move that a plain press chooses. A roll has none."""
    hint: Hint | None = None
    countdown: float | None = None
    """Seconds until the dice roll by themselves."""

    @property
    def seat(self) -> int:
        return self.prompt.seat


class Feed(Protocol):
    @property
    def session(self) -> Session: ...

    @property
    def live(self) -> bool:
        """False for moves that were made already."""

    @property
    def over(self) -> bool:
        """No more moves will come."""

    @property
    def ask(self) -> Ask | None:
        """None unless the next move is a person's to make."""

    def follow(self, listener: Listener) -> None:
        """The listener hears of each move, after it has been kept."""

    def adopt(self, habits: Habits) -> None:
        """Takes stock afresh, as after a pause or a change of settings."""

    def deal(self) -> None:
        """Deals now, if a deal is due."""

    def tick(self, seconds: float, quiet: bool) -> None:
        """Time passes at a table that has shown every move. Until it is `quiet`, computers wait."""


def pause_before_next_move(match: Match, rng: Random) -> float:
    """Time for the room to follow a move that nobody presses for."""
    prompt = match.prompt
    if isinstance(prompt, Choose):
        # A computer ponders a forced move too, or its pause would tell what its hidden hand holds.
        if match.setup.players[prompt.seat].bot:
            return rng.uniform(*_THINKING)
        return _BEFORE_A_FORCED_PASS if prompt.moves == (Verb.PASS,) else _BEFORE_AN_ONLY_MOVE
    if isinstance(prompt, Shuffle) or match.chose_to_roll(len(match.moves)):
        return 0.0
    return _BEFORE_A_ROLL
