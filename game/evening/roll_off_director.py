"""Runs a roll-off: who is asked to roll, when computers and countdowns do, and how much the room has been shown."""

from enum import Enum, auto

from game.play.feed import Ask
from game.play.habits import Habits
from game.play.session import Session
from game.rules import Roll

from .evening import Evening
from .roll_off import DICE, FACES, RollOff, Round

DIE = tuple(str(face) for face in range(1, FACES + 1))


class Moment(Enum):
    WAITING = auto()
    THROWING = auto()
    READING = auto()
    """The dice lie still, and the room takes them in."""
    OVER = auto()


# At normal pace.
_BEFORE_A_COMPUTER_ROLLS = 1.2
_THROW_SECONDS = 1.3
_LAST_THROW_SECONDS = 2.1
_READING_SECONDS = 1.2
_VERDICT_SECONDS = 2.6
_FASTEST = 2.0
"""Even at instant pace the room must see who rolled what."""


class RollOffDirector:
    def __init__(self, evening: Evening, session: Session) -> None:
        roll_off = evening.series_after(session).roll_off
        assert roll_off
        self._evening = evening
        self.session = session
        self.habits = Habits()
        self.shown: RollOff = roll_off
        """Without a throw that is still in the air."""
        self.moment = Moment.WAITING if self.shown.winner is None else Moment.OVER
        self.roller = self.shown.turn or 0
        self._seconds = 0.0

    @property
    def round(self) -> Round:
        """As the room sees it: a tie stays up until it has been read."""
        return self.shown.rounds[-1] if self.moment is Moment.READING else self.shown.round

    @property
    def is_last_throw(self) -> bool:
        return self.roller == self.round.sides[-1]

    @property
    def progress(self) -> float:
        """Through a throw or its reading, from 0 to 1."""
        if self.moment is Moment.THROWING:
            seconds = _LAST_THROW_SECONDS if self.is_last_throw else _THROW_SECONDS
        else:
            seconds = _VERDICT_SECONDS if self.is_last_throw else _READING_SECONDS
        return min(1.0, self._seconds * self._speed / seconds)

    @property
    def _speed(self) -> float:
        return self.habits.speed or _FASTEST

    @property
    def ask(self) -> Ask | None:
        if self.moment is not Moment.WAITING or self.shown.sides[self.roller].bot:
            return None
        countdown = self.habits.countdown - self._seconds if self.habits.auto_roll else None
        return Ask(len(self.shown.throws), Roll(self.roller, (DIE,) * DICE), countdown=countdown)

    def throw(self) -> None:
        """For whoever is to roll. It is kept before it is seen."""
        if self.moment is Moment.WAITING:
            self._evening.throw_for_the_title(self.session)
            self._begin(Moment.THROWING)

    def tick(self, seconds: float) -> None:
        if self._evening.is_saving:
            return
        self._seconds += seconds
        if self.moment is Moment.WAITING:
            if self._rolls_by_itself():
                self.throw()
        elif self.moment is not Moment.OVER and self.progress == 1:
            self._go_on()

    def _rolls_by_itself(self) -> bool:
        ask = self.ask
        if ask is None:
            return self._seconds * self._speed >= _BEFORE_A_COMPUTER_ROLLS
        return ask.countdown is not None and ask.countdown <= 0

    def _go_on(self) -> None:
        if self.moment is Moment.THROWING:
            self.shown = self.shown.thrown()
            self._begin(Moment.READING)
        elif self.shown.turn is None:
            self._begin(Moment.OVER)
        else:
            self.roller = self.shown.turn
            self._begin(Moment.WAITING)

    def _begin(self, moment: Moment) -> None:
        self.moment = moment
        self._seconds = 0.0
