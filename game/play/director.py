"""Decides whose move it is, who may make it, and when computers and countdowns act."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import Any, ParamSpec, Protocol

from game.advice.bots import bot_move, steady_move
from game.advice.coach import hint
from game.advice.hints import Hint
from game.people.seat import Seat
from game.rules import Choose, IllegalMove, Roll, Shuffle
from game.rules.moves import Verb

from .feed import Ask, Listener, pause_before_next_move
from .habits import Habits
from .match import Step
from .session import Session

P = ParamSpec("P")

THROW = "throw"
"""A person's answer to a roll: they ask for dice, and can't name them."""
PATIENCE = 5.0
"""Seconds after which an expert that has given no answer plays as steady."""
_TOPIC = "move"


class Reason(Enum):
    STALE = auto()
    WRONG_SEAT = auto()
    NOT_OFFERED = auto()


class Refused(Exception):
    """The game is as it was."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason


class Thinker(Protocol):
    """Does slow work away from the frames, and calls back with the answer."""

    def ask(
        self, topic: str, on_answer: Callable[[Any], None], work: Callable[P, object], *args: P.args, **kwargs: P.kwargs
    ) -> None: ...

    def drop(self, *topics: str) -> None: ...


class Director:
    live = True

    def __init__(self, session: Session, thinker: Thinker) -> None:
        self.session = session
        self.ask: Ask | None = None
        self._match = session.match
        self._thinker = thinker
        self._habits = Habits()
        self._listeners: list[Listener] = []
        self._rng = Random()
        self._number = len(self._match.moves)
        self._due: str | None = None
        self._pause = 0.0
        self._waited = 0.0
        self._steered = False
        self._take_stock()

    @property
    def over(self) -> bool:
        return self.session.over

    def follow(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def adopt(self, habits: Habits) -> None:
        self._habits = habits
        self._take_stock()

    def submit(self, seat: int, number: int, move: str) -> None:
        """A person's answer to the ask of this number: THROW, an offered move, or real dice. Raises `Refused`."""
        if number != self._number:
            raise Refused(Reason.STALE)
        if self.ask is None or seat != self.ask.seat:
            raise Refused(Reason.WRONG_SEAT)
        if isinstance(self.ask.prompt, Roll) and not self._match.setup.real_dice:
            if move != THROW:
                raise Refused(Reason.NOT_OFFERED)
            move = self._match.chance_move()
        try:
            self._make(move)
        except IllegalMove as error:
            raise Refused(Reason.NOT_OFFERED) from error

    def submit_run(self, seat: int, number: int, moves: Sequence[str]) -> None:
        """Several of one person's choices for one press, which one undo takes back. All are made, or none."""
        state = self._match.state
        for move in moves:
            prompt = self._match.rules.prompt(state)
            if not (isinstance(prompt, Choose) and prompt.seat == seat and move in prompt.moves):
                raise Refused(Reason.NOT_OFFERED)
            state, _events = self._match.rules.apply(state, move)
        self.submit(seat, number, moves[0])
        for move in moves[1:]:
            self._match.followers.add(len(self._match.moves))
            self._make(move)

    def steer(self, move: str) -> None:
        """Moves the highlight to another of the offered moves, where the coach then leaves it."""
        if self.ask:
            self._steered = True
            self.ask = replace(self.ask, suggestion=move)

    def undo(self) -> bool:
        """Takes back a person's last move. False if there is none."""
        if not self.session.undo():
            return False
        self._number += 1
        self._take_stock()
        return True

    def hand_over(self, seat: int) -> None:
        self.session.hand_over(seat)
        self._take_stock()

    def change_seats(self, move: str, arriving: Seat | None = None) -> None:
        """The host deals someone in, or lets someone leave. Raises `IllegalMove`."""
        self._announce(self.session.play(move, arriving))

    def deal(self) -> None:
        if isinstance(self._match.prompt, Shuffle):
            self._make(self._match.chance_move())

    def tick(self, seconds: float, quiet: bool) -> None:
        if self.ask:
            self._count_down(self.ask, seconds)
        elif not self.over:
            self._wait(seconds, quiet)

    def _count_down(self, ask: Ask, seconds: float) -> None:
        if ask.countdown is None:
            return
        self.ask = replace(ask, countdown=ask.countdown - seconds)
        if ask.countdown <= seconds:
            self.submit(ask.seat, ask.number, THROW)

    def _wait(self, seconds: float, quiet: bool) -> None:
        self._pause -= seconds * self._habits.speed
        self._waited += seconds
        if self._due is None and self._waited > PATIENCE:
            self._due = self._steady_move()
        paused_enough = self._pause <= 0 or not self._habits.speed
        if self._due and quiet and paused_enough:
            self._make(self._due)

    def _make(self, move: str) -> None:
        step = self.session.play(move)
        if step.move == Verb.ROLL and not self.session.waits_for_person:
            step = self.session.play(self._match.chance_move())
        self._announce(step)

    def _announce(self, step: Step) -> None:
        self._number += 1
        self._take_stock()
        for listener in self._listeners:
            listener(step)

    def _take_stock(self) -> None:
        """Works out who is to act, and sets the computer or the coach thinking."""
        self._thinker.drop(_TOPIC)
        self.ask = None
        self._due = None
        self._waited = 0.0
        self._steered = False
        prompt = self._match.prompt
        if isinstance(prompt, Roll | Choose) and self.session.waits_for_person:
            self._ask_person(prompt)
            return
        self._pause = pause_before_next_move(self._match, self._rng)
        if isinstance(prompt, Choose):
            self._choose(prompt)
        elif not self.over:
            self._due = self._match.chance_move()

    def _ask_person(self, prompt: Roll | Choose) -> None:
        if isinstance(prompt, Roll):
            self.ask = self._timed(Ask(self._number, prompt))
            return
        self.ask = Ask(self._number, prompt, self._plain_answer(prompt))
        if self._habits.coach:
            question = self.session.question()
            self._thinker.ask(_TOPIC, self._advised, hint, question.view, question.moves)

    def _plain_answer(self, prompt: Choose) -> str:
        """Whoever only presses means to roll, if they may."""
        return Verb.ROLL if Verb.ROLL in prompt.moves else self._steady_move()

    def _timed(self, ask: Ask) -> Ask:
        """With a countdown if auto-roll is on and there is nothing to do but roll. A choice is the person's own."""
        if self._habits.auto_roll and isinstance(ask.prompt, Roll) and not self._match.setup.real_dice:
            return replace(ask, countdown=ask.countdown or self._habits.countdown)
        return replace(ask, countdown=None)

    def _choose(self, prompt: Choose) -> None:
        level = self._match.setup.players[prompt.seat].bot
        if level is None or len(prompt.moves) == 1:
            self._due = prompt.moves[0]
            return
        question = self.session.question()
        if level == "expert":
            self._thinker.ask(_TOPIC, self._decided, bot_move, level, question.view, question.moves, question.seed)
        else:
            self._due = bot_move(level, question.view, question.moves, question.seed)

    def _steady_move(self) -> str:
        question = self.session.question()
        return steady_move(question.view, question.moves)

    def _advised(self, advice: Hint) -> None:
        if self.ask:
            stays = self._steered or self.ask.suggestion == Verb.ROLL
            suggestion = self.ask.suggestion if stays else advice.move
            self.ask = replace(self.ask, suggestion=suggestion, hint=advice)

    def _decided(self, move: str) -> None:
        self._due = move
