"""Runs the table: commits each move, then has it shown, and sees to whoever is next."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from game.advice.bots import bot_move
from game.advice.coach import Hint, hint
from game.play.match import Step
from game.play.session import Session
from game.rules import Choose, Event, Kind, Roll, Shuffle, State
from game.storage.settings import PACES
from game.ui.art.text import shown_names
from game.ui.shell.scene import LONGEST_STEP
from game.words import captions

from .live_odds import LiveOdds
from .playback import Playback

if TYPE_CHECKING:
    from game.ui.shell.app import App

COUNTDOWN = 5
_LONGEST_TURN = 8
"""In moves: a roll, the dice, four discards and `done`, with one to spare."""
_STALL = 1.0
"""A longer step is a shut lid or a dragged window, not a slow frame."""


class Host:
    def __init__(self, app: "App", session: Session, pan: Callable[[int], float]) -> None:
        self.app, self.session, self.match, self._pan = app, session, session.match, pan
        self.names = shown_names(self.match.setup.players)
        self.playback = Playback(session.screen_view, self._sound)
        self.odds = LiveOdds(app.adviser)
        self.scored = True
        """The last round's scores have been seen."""
        self.pips: dict[int, tuple[int, ...]] = {}
        """Which side of each real die was entered, by move: three of an ordinary die's sides mean a dot."""
        self.pace: str | None = None
        """In place of the player's own."""
        self.speaks = True
        self._rng, self._unsaid = Random(), ""
        self._room: State | None = None
        self.settle()

    @property
    def speed(self) -> float:
        return PACES[self.pace or self.app.settings.pace]

    @property
    def resting(self) -> bool:
        return self.playback.beat is None

    @property
    def asks_person(self) -> bool:
        return self.resting and self._waits

    @property
    def shown(self) -> State:
        beat = self.playback.beat
        return beat.before if beat else self._view

    def settle(self) -> None:
        """Takes stock of the position: who is to act, and what to suggest or ask about."""
        session, prompt = self.session, self.match.prompt
        self.prompt, self._waits = prompt, session.waits_for_person
        self._view, self._room = session.screen_view(self.match.state), session.room_view(self.match.state)
        self.last_turn: list[Event[State]] = []
        for turn in captions.turns(self.match.steps(max(0, len(self.match.moves) - _LONGEST_TURN))):
            self.last_turn = turn
        self.highlight, self.countdown = "", float(COUNTDOWN)
        self._hint: Hint | None = None
        # The last player's roll gets its time in the caption before the coach speaks.
        recent = not self.match.state.faces and any(event.faces for event in self.last_turn)
        self._hint_waits = 2.5 * recent
        self._steered = False
        self._move = None if session.over or self._waits else session.next_move()
        self._pause = 0.0 if self.match.moves[-1:] == ["roll"] or isinstance(prompt, Shuffle) else 0.45
        self.app.adviser.drop("move")
        if not isinstance(prompt, Choose) or session.over:
            return
        level = self.match.setup.players[prompt.seat].bot
        self.highlight = self._move or session.sensible_move()
        if self._waits and self.app.settings.coach:
            self.app.adviser.ask("move", self._advised, hint, *session.question())
        elif level and not self._move:
            if level == "expert":
                self.app.adviser.ask("move", self._decided, bot_move, level, *session.question())
            else:
                self._move = bot_move(level, *session.question())
        # The same for a forced move, or the pause would tell what a hidden hand holds.
        self._pause = self._rng.uniform(0.5, 1.1) if level else 0.7

    @property
    def hint(self) -> Hint | None:
        return self._hint if self._hint_waits <= 0 else None

    def _advised(self, advice: Hint) -> None:
        self._hint = advice
        if not self._steered:
            self.highlight = advice.move

    def _decided(self, move: str) -> None:
        self._move = move

    def steer(self, move: str) -> None:
        self.highlight, self._steered = move, True

    def wait(self, seconds: float) -> None:
        """Lengthens the pause before the next move that plays itself."""
        self._pause = seconds

    def play(self, move: str) -> None:
        step = self.session.play(move)
        if move == "roll" and not self.session.waits_for_person and (dice := self.session.next_move()):
            step = self.session.play(dice)
        self.scored = not any(event.kind is Kind.ROUND_ENDED for event in step.events)
        self.settle()
        self._show(step)

    def default_move(self) -> str:
        """What a plain press plays."""
        return self.highlight or self.match.chance_move()

    def _show(self, step: Step) -> None:
        player = self.match.setup.players[step.before.turn]
        placed = self.match.setup.real_dice and not player.bot and not self.session.watching
        self.playback.play(step, thrown=not placed)
        if step.events:
            self._unsaid = captions.announcement(step.events, self.names)
        if not self.speed:
            self.playback.finish()
            if step.events and self._waits:
                self._sound("bounce" if step.events[0].faces else "card", None, 1)

    def show_last_roll(self) -> bool:
        index = self.match.last_roll()
        if index is None:
            return False
        self.playback.finish()
        # Even at instant pace: showing it is the whole point.
        for step in self.match.steps(index):
            self.playback.play(step, thrown=True)
        return True

    def undo(self) -> str:
        """Takes back a person's last move, and says what became of it."""
        if not self.session.undo():
            return "There is nothing to undo."
        self.playback.finish()
        self.playback.done.clear()
        self.scored = True
        self.settle()
        self._unsaid = f"Undone. It is {self.names[self.match.state.turn]}’s turn again."
        return self._unsaid

    def greet(self) -> None:
        self._unsaid = self._unsaid or f"{self.names[self.match.state.turn]}’s turn."

    @property
    def counting_down(self) -> bool:
        rolls = isinstance(self.prompt, Roll) or self.highlight == "roll"
        return self.app.settings.auto_roll and self.asks_person and rolls and not self.match.setup.real_dice

    @property
    def between_rounds(self) -> bool:
        return self.resting and not self.scored

    def update(self, seconds: float) -> bool:
        """True if the table has changed."""
        changed = not self.resting
        if seconds > _STALL:
            self.playback.finish()
        elif changed:
            self.playback.advance(min(seconds, LONGEST_STEP) * (self.speed or 1))
        else:
            hint, self._hint_waits = self.hint, self._hint_waits - seconds
            changed = self._act(min(seconds, LONGEST_STEP)) or hint != self.hint
        beat = self.playback.beat
        if self._unsaid and not (beat and beat.kind in (Kind.ROLLED, None)):
            if self.app.settings.announcer and self.speaks:
                self.app.announcer.say(self._unsaid)
            self._unsaid = ""
        return self.follow_odds() or changed

    def follow_odds(self) -> bool:
        return self.odds.follow(self._room if self.app.settings.odds else None, self.playback.landed)

    def _act(self, seconds: float) -> bool:
        if self.counting_down:
            before, self.countdown = self.countdown, self.countdown - seconds
            if self.countdown <= 0:
                # Somebody reaching for the key just now must not roll for the next player.
                self.app.gate.close()
                self.play(self.default_move())
            return int(before) != int(self.countdown) or before <= seconds
        self._pause -= seconds * self.speed
        listening = self.app.announcer.speaking and 0 < self.speed <= 1
        if self._move and self.scored and not listening and (self._pause <= 0 or not self.speed):
            self.play(self._move)
            return True
        return False

    def _sound(self, name: str, seat: int | None, loudness: float) -> None:
        self.app.sounds.play(name, 0 if seat is None else self._pan(seat), loudness)
