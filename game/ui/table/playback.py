"""Rule events, played over time. It knows seats and cards, never pixels, so a resize in flight is harmless."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import Any, Generic

from game.play.match import Step
from game.rules import Event, Kind
from game.rules.core import Position, S
from game.rules.views import View
from game.ui.art.throw import Throw, throws

THROW_SHARE = 0.84
"""Of a roll's beat; in the rest the dice lie still to be read."""
_PLACED_DICE_SECONDS = 0.4
_SPIN_SECONDS = 3.0
_SPIN_TICKS = 16
SPINNER_STOPS = 0.8
_SOFTER_EACH_BOUNCE = 0.6


class Source(Enum):
    """Where an event's sounds come from."""

    SEAT = auto()
    OTHER_SEAT = auto()
    MIDDLE = auto()


@dataclass(frozen=True)
class Timing:
    """How one kind of event is shown."""

    seconds: float
    """At normal pace."""
    sounds: tuple[tuple[float, str], ...] = ()
    """When in the beat, and which."""
    source: Source = Source.SEAT
    aside: bool = False
    """It changes nobody's chances."""
    cheers: bool = False


COMMON_TIMINGS = {
    Kind.ROLLED: Timing(1.1, ((0, "shake"),), aside=True),
    Kind.TURN: Timing(0.35, ((0.3, "turn"),), aside=True),
    Kind.WON: Timing(3.4, ((0, "fanfare"),), aside=True, cheers=True),
}


@dataclass(frozen=True)
class Cue:
    when: float
    sound: str
    seat: int | None = None
    loudness: float = 1.0


@dataclass(frozen=True, eq=False)
class Beat(Generic[S]):
    before: View[S]
    after: View[S]
    timing: Timing
    cues: tuple[Cue, ...]
    event: Event[S] | None = None
    """None is the spinner."""
    throws: tuple[Throw, ...] = ()

    @property
    def kind(self) -> Kind | None:
        return self.event.kind if self.event else None


class Playback:
    def __init__(
        self, timings: Mapping[Kind, Timing], view: Callable[[Position], View[Any]], sound: Callable[[Cue], None]
    ) -> None:
        self._timings = timings
        self._view = view
        self._sound = sound
        self._beats: deque[Beat[Any]] = deque()
        self._elapsed = 0.0
        self._rng = Random()
        self._throws: Sequence[Throw] = ()
        self.done: list[Beat[Any]] = []
        """The beats of this move that have been shown."""

    @property
    def beat(self) -> Beat[Any] | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        return min(1.0, self._elapsed / self.beat.timing.seconds) if self.beat else 1.0

    @property
    def landed(self) -> float:
        """The share of this move's consequences that has been shown."""
        if self.beat and self.beat.kind is Kind.ROLLED:
            return 0.0
        shown = sum(1 for beat in self.done if not beat.timing.aside)
        coming = sum(1 for beat in self._beats if not beat.timing.aside)
        return shown / (shown + coming) if coming else 1.0

    def play(self, step: Step, thrown: bool) -> None:
        """Real dice aren't `thrown` again on the screen."""
        if not self._beats:
            self.done = []
        before = self._view(step.before)
        for event in step.events:
            after = self._view(event.after)
            self._beats.append(self._beat(before, after, replace(event, after=after.state), thrown))
            before = after

    def _beat(self, before: View[Any], after: View[Any], event: Event[Any], thrown: bool) -> Beat[Any]:
        timing = self._timings[event.kind]
        seat = {Source.SEAT: event.seat, Source.OTHER_SEAT: event.other, Source.MIDDLE: None}[timing.source]
        cues = [Cue(when, sound, seat) for when, sound in timing.sounds]
        if event.kind is not Kind.ROLLED:
            return Beat(before, after, timing, tuple(cues), event)
        if not thrown:
            return Beat(before, after, replace(timing, seconds=_PLACED_DICE_SECONDS), (), event)
        self._throws = throws(self._rng, len(event.faces), self._throws)
        for throw in self._throws:
            for hop, when in enumerate(throw.bounces):
                cues.append(Cue(when * THROW_SHARE, "bounce", loudness=_SOFTER_EACH_BOUNCE**hop))
        return Beat(before, after, timing, tuple(cues), event, tuple(self._throws))

    def spin(self, state: Position) -> None:
        cues = [Cue(SPINNER_STOPS * (tick / _SPIN_TICKS) ** 2, "tick") for tick in range(_SPIN_TICKS)]
        cues.append(Cue(SPINNER_STOPS + 0.02, "cheer"))
        view = self._view(state)
        self._beats.append(Beat(view, view, Timing(_SPIN_SECONDS), tuple(cues)))

    def advance(self, seconds: float) -> None:
        while self._beats and seconds > 0:
            beat = self._beats[0]
            start = self._elapsed
            self._elapsed += seconds
            for cue in beat.cues:
                if start <= cue.when * beat.timing.seconds < self._elapsed:
                    self._sound(cue)
            seconds = self._elapsed - beat.timing.seconds
            if seconds >= 0:
                self.done.append(self._beats.popleft())
                self._elapsed = 0.0

    def finish(self) -> None:
        self.done += self._beats
        self._beats.clear()
        self._elapsed = 0.0
