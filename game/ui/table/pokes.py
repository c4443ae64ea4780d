"""What a player's animal does when it is poked. It is only acting: the game knows nothing of it."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.ui.art.animals.acting import Act, Arms, Gaze, Mood
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point
from game.ui.art.theme import Look
from game.ui.table.layout.layout import Layout
from game.ui.widgets.things import SECONDS, TOO_SOON, scatter

from . import acting

ITS_VOICE = "voice"
"""In place of a sound's name."""
_BITS_REACH = 1.08
"""In head sizes."""


def _beat(t: float, beats: int) -> int:
    return int(t * beats) % 2


def _giggle(t: float, _roller: Gaze) -> Act:
    return Act(Mood.DELIGHTED, Arms.CLASPED, lift=0.04 * _beat(t, 12), slump=_beat(t, 12) / 2)


def _wave(t: float, _roller: Gaze) -> Act:
    return Act(Mood.CONTENT, (Arms.WAVE_OUT, Arms.WAVE_IN)[_beat(t, 7)])


def _cheer(t: float, roller: Gaze) -> Act:
    return acting.hopping(Act(Mood.HOPEFUL, Arms.RAISED, roller), t * SECONDS % (SECONDS / 3))


def _jump(t: float, _roller: Gaze) -> Act:
    return acting.hopping(acting.STARTLED, t * SECONDS) if t < 0.45 else acting.CHEERING


def _peek(t: float, roller: Gaze) -> Act:
    return replace(acting.DOZING, gaze=roller if t < 0.5 else (0, 0), peek=True)


def _snore(t: float, _roller: Gaze) -> Act:
    return replace(acting.DOZING, slump=abs(math.cos(t * math.tau)))


def _dream(t: float, _roller: Gaze) -> Act:
    return replace(acting.DOZING, arms=Arms.CLASPED, lift=0.03 * _beat(t, 8))


class _Answer(NamedTuple):
    act: Callable[[float, Gaze], Act]
    """Is told how far through it is, and which way the roller sits."""
    sound: str
    bits: str


_AWAKE = (
    _Answer(_giggle, "giggle", "heart"),
    _Answer(_wave, ITS_VOICE, "note"),
    _Answer(_cheer, ITS_VOICE, "star"),
    _Answer(_jump, "boing", ""),
)
_ASLEEP = (_Answer(_peek, "snore", ""), _Answer(_snore, "snore", "sleep"), _Answer(_dream, "giggle", "heart"))


class _Poke(NamedTuple):
    answer: _Answer
    began: float
    roller: Gaze


class Pokes:
    def __init__(self, look: Look, layout: Layout, still: bool) -> None:
        self._look = look
        self._layout = layout
        self._still = still
        self._now = 0.0
        self._pokes: dict[int, _Poke] = {}
        self._times: Counter[tuple[int, bool]] = Counter()

    def under(self, at: Point) -> int | None:
        """The seat of the animal there, or of the name or the count."""
        places = self._layout.places
        hit = [seat for seat, place in enumerate(places) if any(part.collidepoint(at) for part in place.parts)]
        return min(hit, key=lambda seat: math.dist(at, places[seat].figure.center), default=None)

    def poke(self, seat: int, asleep: bool, roller: int, now: float) -> str:
        """Gives the sound to play, if any."""
        if seat in self._pokes and now < self._pokes[seat].began + TOO_SOON:
            return ""
        answers = _ASLEEP if asleep else _AWAKE
        answer = answers[self._times[seat, asleep] % len(answers)]
        self._times[seat, asleep] += 1
        places = self._layout.places
        self._pokes[seat] = _Poke(answer, now, acting.gaze(places[seat].figure.center, places[roller].figure.center))
        self._now = now
        return answer.sound

    def update(self, now: float) -> bool:
        """True if there is something new to draw."""
        if not self._pokes:
            return False
        self._now = now
        self._pokes = {seat: poke for seat, poke in self._pokes.items() if now < poke.began + SECONDS}
        return True

    def over(self, acts: dict[int, Act]) -> dict[int, Act]:
        """Whoever has fallen asleep or woken since the poke shows that instead."""
        for seat, poke in self._pokes.items():
            if seat in acts and (acts[seat].mood is Mood.DOZING) == (poke.answer in _ASLEEP):
                acts[seat] = poke.answer.act(0 if self._still else (self._now - poke.began) / SECONDS, poke.roller)
        return acts

    def draw(self, frame: Frame) -> None:
        for seat, poke in self._pokes.items():
            if poke.answer.bits:
                t = None if self._still else (self._now - poke.began) / SECONDS
                start = self._layout.places[seat].figure.center
                scatter(frame, self._look, poke.answer.bits, start, self._layout.head * _BITS_REACH, t)
