"""What scenes ask to be heard, and how much of it may be heard at once."""

import contextlib
import math
from random import Random
from typing import Literal, NamedTuple

import pygame

from . import clips
from .music import Music

Mood = Literal["call", "glad", "sad"]

POKES = frozenset({
    "giggle", "snore", "switch", "tumble", "boing", "rustle", "bell", "pop", "splash", "chirp", "crackle", "clink",
    "unwrap",
})  # fmt: skip
"""However often these are asked for, one is heard at a time, and no more than one in each `POKE_GAP`."""
POKE_GAP = 0.15
VOICE_GAP = 0.4
NOBODY_PLAYS_AFTER = 120.0
_SAMPLE_RATE = 44100
_BUFFER_SAMPLES = 1024
_EFFECTS_AT_ONCE = 16
# Channels that are kept apart. Each pair takes turns, so that one sound can fade as the next begins.
_LEAD_IN, _FOR_VOICES, _FOR_POKES = 0, (1, 2), (3, 4)
_RESERVED = 5
_GIVES_WAY_MS = 40
_A_VOICE_LASTS = 0.9
_UNDER_SPEECH = 0.5
_TOO_LATE = 0.3
"""A sound that takes longer to read no longer belongs to what is on the screen."""
_DUCKS_FOR = {"fanfare": 2.6, "drumroll": 1.6, "drama": 0.5, "cheer": 0.4, "oops": 0.6}
"""Seconds for which the music makes way."""
_HEADROOM = 0.85
"""So that music, effects, a voice and a poke all at once don't clip."""
_SOFTEST = 0.88
"""Each playing is a little softer or louder, so that a run of chips doesn't sound like a machine."""
_STEREO_WIDTH = 0.8
"""Under 1, so that a sound at one edge is still heard in the other ear."""


class _Solo:
    """One sound at a time, and not too often."""

    def __init__(self, channels: tuple[int, int], gap: float) -> None:
        self.last = -math.inf
        self._channels = channels
        self._gap = gap

    def admits(self, now: float) -> bool:
        if now < self.last + self._gap:
            return False
        self.last = now
        return True

    def channel(self) -> pygame.mixer.Channel:
        pygame.mixer.Channel(self._channels[0]).fadeout(_GIVES_WAY_MS)
        self._channels = self._channels[::-1]
        return pygame.mixer.Channel(self._channels[0])


class _Asked(NamedTuple):
    clip: clips.Clip
    pan: float
    loudness: float
    solo: _Solo | None
    when: float


class Sounds:
    def __init__(self) -> None:
        self.now = 0.0
        """The main loop keeps it."""
        self._volume = 1.0
        self._music_volume = 0.0
        self._clips: clips.Clips | None = None
        self._music: Music | None = None
        self._waiting: list[_Asked] = []
        self._voices = _Solo(_FOR_VOICES, VOICE_GAP)
        self._pokes = _Solo(_FOR_POKES, POKE_GAP)
        self._stirred = 0.0
        self._ducked_until = 0.0
        self._speech = False
        self._rng = Random()

    def open(self) -> None:
        with contextlib.suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(_SAMPLE_RATE, channels=2, buffer=_BUFFER_SAMPLES)
            pygame.mixer.set_num_channels(_RESERVED + _EFFECTS_AT_ONCE)
            pygame.mixer.set_reserved(_RESERVED)
            self._clips = clips.Clips()
            self._music = Music(self._clips, pygame.mixer.Channel(_LEAD_IN))

    def close(self) -> None:
        if self._clips:
            self._clips.close()
            with contextlib.suppress(pygame.error):
                pygame.mixer.music.stop()
        self._clips = self._music = None

    def set_volumes(self, everything: int, music: int) -> None:
        """In per cent. Squared, so that equal steps sound equal."""
        self._volume = _HEADROOM * (everything / 100) ** 2
        self._music_volume = self._volume * music / 100  # the mixer's steps are too coarse to square it again
        if self._clips and not everything:
            self._waiting.clear()
            with contextlib.suppress(pygame.error):
                pygame.mixer.stop()

    def stir(self) -> None:
        """Somebody is playing, so the music goes on or comes back."""
        self._stirred = self.now

    def play(self, name: str, pan: float = 0.0, loudness: float = 1.0) -> None:
        """`pan` runs from -1 at the left to 1 at the right."""
        solo = self._pokes if name in POKES else None
        if self._clips and self._volume and (solo is None or solo.admits(self.now)):
            self._ducked_until = max(self._ducked_until, self.now + _DUCKS_FOR.get(name, 0))
            self._start(_Asked(self._clips.get(clips.EFFECTS, name), pan, loudness, solo, self.now))

    def voice(self, avatar: str, mood: Mood = "call", pan: float = 0.0, urgent: bool = False) -> None:
        """An animal's or robot's little tune. One is heard at a time, and no more than one in each `VOICE_GAP`."""
        if self._voices.admits(self.now):
            self._sing(f"{avatar}-{mood}", pan, self.now)

    def call_to_play(self, avatar: str, pan: float = 0.0) -> None:
        """It is their turn. This call is never dropped: it lets another voice finish, and no poke cuts it short."""
        when = max(self.now, min(self._voices.last, self.now) + _A_VOICE_LASTS)
        self._voices.last = when + _A_VOICE_LASTS - VOICE_GAP
        self._waiting = [asked for asked in self._waiting if asked.when <= self.now]  # that turn has gone
        self._sing(f"{avatar}-call", pan, when)

    def _sing(self, name: str, pan: float, when: float) -> None:
        if self._clips and self._volume:
            self._start(_Asked(self._clips.get(clips.VOICES, name), pan, 1, self._voices, when))

    def update(self, seconds: float, tune: str, speech: bool = False, hushed: bool = False) -> None:
        """Every frame. Music, voices and pokes duck under `speech`, and the music fades away while `hushed`."""
        self._speech = speech
        if not (self._music and self._clips and self._clips.idle.is_set()):
            return
        waiting, self._waiting = self._waiting, []
        for asked in waiting:
            if self.now < asked.when + _TOO_LATE:
                self._start(asked)
        wanted = not hushed and self.now < self._stirred + NOBODY_PLAYS_AFTER
        with contextlib.suppress(pygame.error):
            self._music.update(seconds, tune, self._music_volume, wanted, speech or self.now < self._ducked_until)
        self._clips.start_work()

    def _start(self, asked: _Asked) -> None:
        if not (asked.clip.ready and self._clips and self._clips.idle.is_set()) or self.now < asked.when:
            self._waiting.append(asked)
            return
        variants = asked.clip.variants
        # Two knocks that began in one buffer would add up in step, and clip.
        if not variants or self.now < asked.clip.last_played + _BUFFER_SAMPLES / _SAMPLE_RATE:
            return
        asked.clip.last_played = self.now
        # The one just played goes to the back, so that no sound comes twice running.
        sound = variants.pop(self._rng.randrange(max(1, len(variants) - 1)))
        variants.append(sound)
        level = self._volume * asked.loudness * self._rng.uniform(_SOFTEST, 1)
        if self._speech and asked.solo:
            level *= _UNDER_SPEECH
        left = min(1, 1 - _STEREO_WIDTH * asked.pan)
        right = min(1, 1 + _STEREO_WIDTH * asked.pan)
        with contextlib.suppress(pygame.error):
            if asked.solo:
                channel = asked.solo.channel()
                channel.play(sound)
            else:
                channel = sound.play()
            if channel:
                channel.set_volume(level * left, level * right)
