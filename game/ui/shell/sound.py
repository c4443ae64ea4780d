"""Sound effects. Without an audio device, silence."""

from random import Random

import pygame

from game.ui.art.files import ASSETS


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, list[pygame.mixer.Sound]] = {}
        self._rng = Random()

    def open(self) -> None:
        try:
            pygame.mixer.init(44100, channels=2, buffer=1024)
            pygame.mixer.set_num_channels(16)
            for path in sorted((ASSETS / "sounds").glob("*.wav")):
                self._sounds.setdefault(path.stem.rpartition("-")[0], []).append(pygame.mixer.Sound(path))
        except (pygame.error, NotImplementedError):
            self._sounds.clear()

    def play(self, name: str, pan: float = 0.0, loudness: float = 1.0) -> None:
        """`pan` runs from -1 at the left to 1 at the right."""
        variants = self._sounds.get(name)
        if not variants or not self.volume:
            return
        # The one just played goes to the back, so that no sound comes twice running.
        variants.append(variants.pop(self._rng.randrange(max(1, len(variants) - 1))))
        level = self.volume * loudness * self._rng.uniform(0.88, 1)
        try:
            if channel := variants[-1].play():
                channel.set_volume(level * min(1, 1 - 0.8 * pan), level * min(1, 1 + 0.8 * pan))
        except pygame.error:
            self._sounds.clear()
