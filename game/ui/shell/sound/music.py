"""One tune at a time, streamed from its file.

pygame has a single stream, and a whole tune would take 13 MB decoded. So each tune has a short lead-in, which swells on
a channel while the tune before it fades, and rings on as the stream changes over.
"""

from functools import partial
from threading import Event

import pygame

from . import clips

CROSS_FADE = 1.2
"""Seconds. The lead-ins are made to fit."""
FADES_AWAY = 4.0
DUCKED = 0.3
_DUCKS_IN = 0.12
_RECOVERS_IN = 1.2


def _towards(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)


def _stream(tune: str) -> None:
    pygame.mixer.music.stop()  # in case the next can't be read
    pygame.mixer.music.load(clips.TUNES / f"{tune}.ogg")
    pygame.mixer.music.play(-1)


class Music:
    def __init__(self, files: clips.Clips, channel: pygame.mixer.Channel) -> None:
        self.playing = ""
        self._files = files
        self._channel = channel
        self._opening: Event | None = None
        self._lead_in: clips.Clip | None = None
        """While it waits to be heard."""
        self._coming = ""
        self._crossed = 0.0
        """How much of the tune that is playing has faded for the next."""
        self._presence = 1.0
        self._duck = 1.0
        self._level = 0.0

    def update(self, seconds: float, tune: str, volume: float, wanted: bool, ducked: bool) -> None:
        """No `volume` stops it at once, and when it isn't `wanted` it fades away. Either way it keeps its place."""
        self._presence = _towards(self._presence, wanted, seconds / (CROSS_FADE if wanted else FADES_AWAY))
        self._duck = _towards(self._duck, DUCKED if ducked else 1, seconds / (_DUCKS_IN if ducked else _RECOVERS_IN))
        if self._opening and not self._opening.is_set():
            return
        before = (self._level, self._crossed)
        level = volume * self._presence**2 * self._duck
        if level:
            self._cross(seconds, tune)
        elif tune != self.playing or self._crossed:
            # Or the old tune would come back for a moment.
            self.playing, self._coming, self._crossed = "", "", 0.0
        if (level, self._crossed) != before:
            self._set_level(level)
        if self._coming and self._crossed == 1:
            self._change_over()

    def _cross(self, seconds: float, tune: str) -> None:
        if tune == self.playing:
            self._coming = ""
        elif tune != self._coming:
            if not self._coming:
                self._lead_in = self._files.get(clips.TUNES, f"{tune}-lead-in")
            self._coming = tune
        if self._coming and self._lead_in and self._lead_in.ready:
            for sound in self._lead_in.variants:
                self._channel.play(sound)
                self._channel.set_volume(self._level)
            self._lead_in = None
        self._crossed = _towards(self._crossed, bool(self._coming), seconds / CROSS_FADE)

    def _set_level(self, level: float) -> None:
        self._level = level
        self._channel.set_volume(level)
        pygame.mixer.music.set_volume(level * (1 - self._crossed**2) if self.playing else 0)
        if level and self.playing:
            pygame.mixer.music.unpause()
        else:
            pygame.mixer.music.pause()  # so that nothing is decoded

    def _change_over(self) -> None:
        self.playing, self._coming, self._crossed = self._coming, "", 0.0
        pygame.mixer.music.pause()
        pygame.mixer.music.set_volume(self._level)
        self._opening = self._files.later(partial(_stream, self.playing))
