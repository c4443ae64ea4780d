"""Rule events, played over time. It knows seats and cards, never pixels, so a resize in flight is harmless."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from game.people.teams import Up
from game.play.match import Step
from game.rules import Event, Kind
from game.rules.core import Position, S
from game.rules.views import View

THROW_SHARE = 0.84
"""Of a roll's beat; in the rest the dice lie still to be read."""
SPINNER_STOPS = 0.8
ALL_SEATED = 0.55
"""Of the seating; in the rest the chips are dealt."""
AFTERGLOW = 1.6
"""For this long after a move, its players still show what it did to them."""
RENUMBERING = (Kind.ARRIVED, Kind.CLOSED_UP)
"""These beats begin with the seats as they will be, and the players on their way to them."""
PLACED_DICE_SECONDS = 0.4
_SPIN_TICKS = 16
_MOST_SEAT_SOUNDS = 8


class Source(Enum):
    """Where an event's sounds come from."""

    SEAT = auto()
    OTHER_SEAT = auto()
    MIDDLE = auto()


class Interlude(Enum):
    """A beat that is no event of the rules."""

    SEATING = auto()
    FINAL = auto()
    """Its announcement."""
    SPINNER = auto()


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
    protected: float = 0
    """Seconds for which no press can cut it short. Such a beat takes its time at every pace."""


COMMON_TIMINGS = {
    Kind.ROLLED: Timing(1.1, ((0, "shake"),), aside=True),
    Kind.TURN: Timing(0.35, ((0.3, "turn"),), aside=True),
    Kind.WON: Timing(5.5, ((0, "fanfare"), (0.3, "applause")), Source.MIDDLE, aside=True, protected=4),
}
TENSE_ROLL = Timing(2.2, ((0, "drumroll"),), Source.MIDDLE, aside=True)
INTERLUDES = {Interlude.SEATING: Timing(1.9), Interlude.FINAL: Timing(4.0), Interlude.SPINNER: Timing(3.0)}


class Cue(NamedTuple):
    when: float
    sound: str
    seat: int | None = None
    loudness: float = 1.0


class Toss(NamedTuple):
    """Dice that are thrown on the screen, as real ones aren't."""

    seed: int
    tense: bool
    """The roll could end the game. That is known before it falls, so slowing it gives nothing away."""


Knocks = Callable[[Toss, Event[Any]], Sequence[tuple[float, float]]]
"""When in a throw the dice hit something, and how loudly."""


@dataclass(frozen=True, eq=False)
class Beat(Generic[S]):
    before: View[S]
    after: View[S]
    timing: Timing
    cues: tuple[Cue, ...]
    starts: float
    """On the clock of its move."""
    props: Any
    props_after: Any
    event: Event[S] | None = None
    interlude: Interlude | None = None
    toss: Toss | None = None
    up: Up | None = None
    """Who stands at the front of each team. None if it is as in the latest position."""

    @property
    def kind(self) -> Kind | None:
        return self.event.kind if self.event else None


class Playback:
    def __init__(
        self,
        timings: Mapping[Kind, Timing],
        view: Callable[[Position], View[Any]],
        knocks: Knocks,
        sound: Callable[[Cue], None],
    ) -> None:
        self._timings = timings
        self._view = view
        self._knocks = knocks
        self._sound = sound
        self._beats: deque[Beat[Any]] = deque()
        self._ends = 0.0
        self.clock = 0.0
        self.done: list[Beat[Any]] = []
        """The beats of this move that have been shown."""

    @property
    def beat(self) -> Beat[Any] | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        return min(1.0, (self.clock - self.beat.starts) / self.beat.timing.seconds) if self.beat else 1.0

    @property
    def protected(self) -> bool:
        return self.beat is not None and self.clock - self.beat.starts < self.beat.timing.protected

    @property
    def comes_again(self) -> bool:
        """The next beat is of the same kind as this one."""
        return len(self._beats) > 1 and self._beats[1].kind is self._beats[0].kind

    @property
    def landed(self) -> float:
        """The share of this move's consequences that has been shown."""
        if self.beat and self.beat.kind is Kind.ROLLED:
            return 0.0
        shown = sum(1 for beat in self.done if not beat.timing.aside)
        coming = sum(1 for beat in self._beats if not beat.timing.aside)
        return shown / (shown + coming) if coming else 1.0

    def play(self, step: Step, props: Sequence[Any], toss: Toss | None, up: tuple[Up, Up]) -> None:
        """`props` are those before the step, and after each of its events. `up` are from before and after it."""
        self._begin()
        before = self._view(step.before)
        for index, true_event in enumerate(step.events):
            after = self._view(true_event.after)
            event = replace(true_event, after=after.state)
            thrown = toss if event.kind is Kind.ROLLED else None
            timing = self._timing(event, thrown)
            cues = self._cues(event, timing, thrown)
            lying = props[index]
            if event.kind in RENUMBERING:
                before = after
                lying = props[index + 1]
            front = up[1] if event.kind in (Kind.TURN, *RENUMBERING) else up[0]
            beat = Beat(before, after, timing, cues, self._ends, lying, props[index + 1], event, toss=thrown, up=front)
            self._add(beat)
            before = after

    def _timing(self, event: Event[Any], toss: Toss | None) -> Timing:
        timing = self._timings[event.kind]
        if event.kind is Kind.ROLLED and toss is None:
            return replace(timing, seconds=PLACED_DICE_SECONDS, sounds=())
        return TENSE_ROLL if toss and toss.tense else timing

    def _cues(self, event: Event[Any], timing: Timing, toss: Toss | None) -> tuple[Cue, ...]:
        seat = {Source.SEAT: event.seat, Source.OTHER_SEAT: event.other, Source.MIDDLE: None}[timing.source]
        cues = [Cue(when, sound, seat) for when, sound in timing.sounds]
        if toss:
            cues += [Cue(when * THROW_SHARE, "bounce", None, loudness) for when, loudness in self._knocks(toss, event)]
        return tuple(cues)

    def interlude(self, interlude: Interlude, state: Position, props: Any) -> None:
        if interlude is Interlude.SPINNER:
            cues = [Cue(SPINNER_STOPS * (tick / _SPIN_TICKS) ** 2, "tick") for tick in range(_SPIN_TICKS)]
            cues.append(Cue(SPINNER_STOPS + 0.02, "cheer"))
        elif interlude is Interlude.FINAL:
            cues = [Cue(0, "fanfare"), Cue(0.3, "applause")]
        else:
            heard = range(0, state.seats, 1 + state.seats // (_MOST_SEAT_SOUNDS + 1))
            cues = [Cue(ALL_SEATED * seat / state.seats, "seat", seat) for seat in heard]
            cues.append(Cue(ALL_SEATED, "deal"))
        self._begin()
        view = self._view(state)
        self._add(Beat(view, view, INTERLUDES[interlude], tuple(cues), self._ends, props, props, interlude=interlude))

    def _begin(self) -> None:
        if not self._beats:
            self.done = []
            self.clock = 0.0
            self._ends = 0.0

    def _add(self, beat: Beat[Any]) -> None:
        self._beats.append(beat)
        self._ends += beat.timing.seconds

    def advance(self, seconds: float, speed: float) -> None:
        beat = self._beats[0]
        start = self.clock
        self.clock += seconds if beat.timing.protected else seconds * speed
        while True:
            for cue in beat.cues:
                if start <= beat.starts + cue.when * beat.timing.seconds < self.clock:
                    self._sound(cue)
            if self.clock < beat.starts + beat.timing.seconds:
                return
            self.done.append(self._beats.popleft())
            if not self._beats:
                return
            beat = self._beats[0]
            if beat.timing.protected:
                self.clock = beat.starts  # it may have to wait for a page of scores, and loses none of its time
                return

    def linger(self, seconds: float) -> None:
        """Time passes after the last beat."""
        self.clock = min(self.clock + seconds, self._ends + AFTERGLOW)

    def skip(self) -> None:
        """To the end of the move, or to a beat that is protected."""
        while self.beat and not self.protected:
            self.skip_beat()

    def skip_beat(self) -> None:
        beat = self._beats.popleft()
        self.done.append(beat)
        self.clock = beat.starts + beat.timing.seconds

    def finish(self) -> None:
        self.done += self._beats
        self._beats.clear()
        self.clock = self._ends + AFTERGLOW
