"""Sound effects. Without an audio device, silence."""

from random import Random

import pygame

from game.ui.art.files import ASSETS

_SAMPLE_RATE = 44100
_BUFFER_SAMPLES = 1024
_SOUNDS_AT_ONCE = 16
_SOFTEST = 0.88
"""Each playing is a little softer or louder, so that a run of chips doesn't sound like a machine."""
_STEREO_WIDTH = 0.8
"""Under 1, so that a sound at one edge is still heard in the other ear."""


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, list[pygame.mixer.Sound]] = {}
        self._rng = Random()

    def open(self) -> None:
        try:
            pygame.mixer.init(_SAMPLE_RATE, channels=2, buffer=_BUFFER_SAMPLES)
            pygame.mixer.set_num_channels(_SOUNDS_AT_ONCE)
            for path in sorted((ASSETS / "sounds").glob("*.wav")):
                name = path.stem.rpartition("-")[0]  # chip-1.wav and chip-2.wav are variants of "chip"
                self._sounds.setdefault(name, []).append(pygame.mixer.Sound(path))
        except (pygame.error, NotImplementedError):
            self._sounds.clear()

    def play(self, name: str, pan: float = 0.0, loudness: float = 1.0) -> None:
        """`pan` runs from -1 at the left to 1 at the right."""
        variants = self._sounds.get(name)
        if not variants or not self.volume:
            return
        # The one just played goes to the back, so that no sound comes twice running.
        choices = max(1, len(variants) - 1)
        sound = variants.pop(self._rng.randrange(choices))
        variants.append(sound)
        level = self.volume * loudness * self._rng.uniform(_SOFTEST, 1)
        left = min(1, 1 - _STEREO_WIDTH * pan)
        right = min(1, 1 + _STEREO_WIDTH * pan)
        try:
            channel = sound.play()
            if channel:
                channel.set_volume(level * left, level * right)
        except pygame.error:
            self._sounds.clear()
