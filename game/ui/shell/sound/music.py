"""One tune at a time, streamed from its file.

pygame has a single stream, and a whole tune would take 13 MB decoded. So each tune has a short lead-in, which swells on
a channel while the tune before it fades, and rings on as the stream changes over.

The stream is stopped and never paused. pygame holds Python's lock while it pauses or unpauses, and so deadlocks if an
effect ends just then.
"""

from functools import partial

import pygame

from . import clips

CROSS_FADE = 1.2
"""Seconds. The lead-ins are made to fit."""
FADES_AWAY = 4.0
DUCKED = 0.3
_RETURNS_IN = 0.6
_DUCKS_IN = 0.12
_RECOVERS_IN = 1.2


def _towards(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)


def _stream(tune: str) -> None:
    pygame.mixer.music.load(clips.TUNES / f"{tune}.ogg")
    pygame.mixer.music.play(-1)


class Music:
    def __init__(self, files: clips.Clips, channel: pygame.mixer.Channel) -> None:
        self._files = files
        self._channel = channel
        self._playing = ""
        self._coming = ""
        self._lead_in: clips.Clip | None = None
        """While it waits to be heard."""
        self._crossed = 0.0
        """How much of the tune that is playing has faded for the next."""
        self._presence = 1.0
        self._duck = 1.0
        self._level = 0.0

    def update(self, seconds: float, tune: str, volume: float, wanted: bool, ducked: bool) -> None:
        """No `volume` stops it at once, and when it isn't `wanted` it fades away."""
        self._presence = _towards(self._presence, wanted, seconds / (_RETURNS_IN if wanted else FADES_AWAY))
        self._duck = _towards(self._duck, DUCKED if ducked else 1, seconds / (_DUCKS_IN if ducked else _RECOVERS_IN))
        before = (self._level, self._crossed)
        self._level = volume * self._presence**2 * self._duck
        if self._level:
            self._cross(seconds, tune)
        elif self._playing or self._coming:
            self._change_to("")
        if (self._level, self._crossed) != before:
            self._channel.set_volume(self._level)
            pygame.mixer.music.set_volume(self._level * (1 - self._crossed**2))

    def _cross(self, seconds: float, tune: str) -> None:
        if tune != self._playing and not self._coming:
            self._lead_in = self._files.get(clips.TUNES, f"{tune}-lead-in")
        self._coming = "" if tune == self._playing else tune
        if self._coming and self._lead_in and self._lead_in.ready:
            for sound in self._lead_in.variants:
                self._channel.play(sound)
                self._channel.set_volume(self._level)
            self._lead_in = None
        if self._crossed == 1:
            self._change_to(tune)
        else:
            self._crossed = _towards(self._crossed, bool(self._coming), seconds / CROSS_FADE)

    def _change_to(self, tune: str) -> None:
        self._playing, self._coming, self._crossed = tune, "", 0.0
        pygame.mixer.music.stop()
        if tune:
            self._files.later(partial(_stream, tune))
