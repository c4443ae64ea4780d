"""Rule events, played over time. It knows seats and cards, never pixels, so a resize in flight is harmless."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from game.play.match import Step
from game.rules import Event, Kind, LcrState, State
from game.ui.art.throw import Throw, throws

THROW_SHARE = 0.84
"""Of a roll's beat; in the rest the dice lie still to be read."""
# Seconds at normal pace, and (when in the beat, sound).
_BEATS: dict[Kind, tuple[float, tuple[tuple[float, str], ...]]] = {
    Kind.ROLLED: (1.1, ((0, "shake"),)),
    Kind.TURN: (0.35, ((0.3, "turn"),)),
    Kind.WON: (3.4, ((0, "fanfare"), (0.1, "sweep"))),
    Kind.GAVE: (0.52, ((0.97, "chip"),)),
    Kind.POTTED: (0.52, ((0.97, "pot"),)),
    Kind.KEPT: (0.22, ((0, "keep"),)),
    Kind.STOLE: (0.7, ((0.97, "chip"),)),
    Kind.WILD_LAPSED: (0.9, ((0, "keep"),)),
    Kind.THREE_WILDS: (1.5, ((0, "cheer"),)),
    Kind.TOOK_POT: (1.3, ((0, "sweep"),)),
    Kind.BACK_IN: (0.75, ((0, "cheer"),)),
    Kind.LAST_TWO: (1.2, ((0, "drama"),)),
    Kind.LAST_HOLDER: (1.1, ((0, "drama"),)),
    Kind.LAST_CHIP: (1.2, ((0, "drama"),)),
    Kind.REFILLED: (1.8, ((0, "sweep"),)),
    Kind.DEALT: (2.0, ((0, "deal"), (0.45, "deal"))),
    Kind.DISCARDED: (0.6, ((0.9, "card"),)),
    Kind.STOPPED: (0.4, ((0, "keep"),)),
    Kind.PASSED: (0.8, ((0.97, "chip"),)),
    Kind.TURNED_UP: (1.2, ((0.9, "card"),)),
    Kind.QUIT: (0.9, ((0.3, "card"),)),
    Kind.THREE_LLAMAS: (1.6, ((0, "cheer"),)),
    Kind.RETURNED_CHIP: (1.0, ((0.97, "chip"),)),
    Kind.TOOK_CARD: (0.75, ((0.9, "card"),)),
    Kind.BUST: (2.2, ((0, "oops"), (0.4, "deal"))),
    Kind.WENT_OUT: (1.3, ((0, "cheer"),)),
    Kind.ROUND_ENDED: (1.0, ((0, "card"),)),
}
_ASIDES = (Kind.ROLLED, Kind.TURN, Kind.WON, Kind.BACK_IN, Kind.LAST_TWO, Kind.LAST_HOLDER, Kind.LAST_CHIP)
"""Beats that change nobody's chances."""
_PLACED_DICE = 0.4
_SPIN = 3.0

Cue = tuple[float, str, int | None, float]
"""When in the beat, the sound, the seat it comes from, and how loud."""


@dataclass(frozen=True)
class Beat:
    before: State
    after: State
    seconds: float
    cues: tuple[Cue, ...]
    event: Event[State] | None = None
    """None is the spinner."""
    throws: tuple[Throw, ...] = ()

    @property
    def kind(self) -> Kind | None:
        return self.event.kind if self.event else None


class Playback:
    def __init__(self, view: Callable[[State], State], sound: Callable[[str, int | None, float], None]) -> None:
        self._view, self._sound = view, sound
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0
        self._rng = Random()
        self._throws: Sequence[Throw] = ()
        self.done: list[Beat] = []
        """The beats of this move that have been shown."""

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        return min(1.0, self._elapsed / self._beats[0].seconds) if self._beats else 1.0

    @property
    def landed(self) -> float:
        """The share of this move's consequences that has been shown."""
        if self.beat and self.beat.kind is Kind.ROLLED:
            return 0.0
        shown, coming = (sum(beat.kind not in _ASIDES for beat in beats) for beats in (self.done, self._beats))
        return shown / (shown + coming) if coming else 1.0

    def play(self, step: Step, thrown: bool) -> None:
        """Real dice aren't `thrown` again on the screen."""
        self.done = self.done if self._beats else []
        before = self._view(step.before)
        for event in step.events:
            after, (seconds, sounds) = self._view(event.after), _BEATS[event.kind]
            source = None if event.kind is Kind.POTTED else event.other if event.kind is Kind.GAVE else event.seat
            cues: list[Cue] = [(when, name, source, 1.0) for when, name in sounds]
            flights: tuple[Throw, ...] = ()
            if event.kind is Kind.ROLLED and thrown:
                self._throws = flights = throws(self._rng, len(event.faces), self._throws)
                for throw in flights:
                    cues += [(t * THROW_SHARE, "bounce", None, 0.6**hop) for hop, t in enumerate(throw.bounces)]
            elif event.kind is Kind.ROLLED:
                seconds, cues = _PLACED_DICE, []
            elif event.kind is Kind.WON and not isinstance(after, LcrState):
                cues = cues[:1]
            self._beats.append(Beat(before, after, seconds, tuple(cues), event, flights))
            before = after

    def spin(self, state: State) -> None:
        ticks = tuple((0.8 * (tick / 16) ** 2, "tick", None, 1.0) for tick in range(16))
        view = self._view(state)
        self._beats.append(Beat(view, view, _SPIN, (*ticks, (0.82, "cheer", None, 1.0))))

    def advance(self, seconds: float) -> None:
        while self._beats and seconds > 0:
            beat, start = self._beats[0], self._elapsed
            self._elapsed += seconds
            for when, name, seat, loudness in beat.cues:
                if start <= when * beat.seconds < self._elapsed:
                    self._sound(name, seat, loudness)
            seconds = self._elapsed - beat.seconds
            if seconds >= 0:
                self.done.append(self._beats.popleft())
                self._elapsed = 0.0

    def finish(self) -> None:
        self.done += self._beats
        self._beats.clear()
        self._elapsed = 0.0
