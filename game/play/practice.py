"""A few turns from a set position, in which a learner makes written moves. Nothing is kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.people.looks import computer, first_table, told_apart
from game.people.seat import Seat
from game.rules import RULE_SETS, Choose
from game.rules.core import Position

from .director import Director, Thinker
from .habits import Habits
from .match import Match
from .session import Session
from .setup import Setup

_SEED = 0


@dataclass(frozen=True)
class Drill:
    position: Position
    moves: Sequence[str]
    """Everyone's, and the dice."""
    free_ending: bool = False
    """Any move that the rules offer will do for the last."""


def practice_table(real: Setup, turn: int) -> Setup:
    """The fewest seats: the first person from `turn` on, and their neighbours, whom the computer plays."""
    order = [*real.players[turn:], *real.players[:turn]]
    people = [player for player in order if player.is_guest]
    learner = people[0] if people else first_table()[0]
    others = [player for player in order if player is not learner]
    others += [computer("steady"), computer("easy")]
    players = [replace(learner, bot=None), *(replace(other, bot=other.bot or "steady") for other in others)]
    seats = RULE_SETS[real.game].seats[0]
    table = told_apart(Seat.of(player.lead, bot=player.bot) for player in players[:seats])
    return Setup(real.game, table, real.options, starter="chosen", open_hands=True)


class _WrittenMatch(Match):
    def __init__(self, setup: Setup, drill: Drill) -> None:
        super().__init__(setup, _SEED)
        self.states = [drill.position]
        self._written = drill.moves

    def chance_move(self) -> str:
        return self._written[len(self.moves)]

    def needs_person(self, index: int) -> bool:
        """A learner makes even the only move that there is."""
        prompt = self.rules.prompt(self.states[index])
        if isinstance(prompt, Choose):
            return not self.setup.players[prompt.seat].bot
        return super().needs_person(index)


class Practice(Director):
    """It takes the written move alone. Any other leaves the table as it was, and calls `on_miss`."""

    def __init__(self, setup: Setup, drill: Drill, thinker: Thinker, on_miss: Callable[[], object]) -> None:
        self._drill = drill
        self._on_miss = on_miss
        super().__init__(Session(_WrittenMatch(setup, drill)), thinker)

    @property
    def made(self) -> int:
        return len(self._match.moves)

    @property
    def over(self) -> bool:
        return self.made == len(self._drill.moves)

    @property
    def expected(self) -> str:
        return self._drill.moves[self.made]

    def adopt(self, habits: Habits) -> None:
        """No countdown hurries a learner, and no coach contradicts the lesson."""
        super().adopt(Habits(habits.speed))

    def _make(self, move: str) -> None:
        free = self._drill.free_ending and self.made == len(self._drill.moves) - 1
        if move == self.expected or free:
            super()._make(move)
        else:
            self.steer(self.expected)
            self._on_miss()

    def _take_stock(self) -> None:
        if self.over:
            self.ask = None
        else:
            super()._take_stock()

    def _choose(self, prompt: Choose) -> None:
        self._due = self.expected

    def _plain_answer(self, prompt: Choose) -> str:
        return self.expected
