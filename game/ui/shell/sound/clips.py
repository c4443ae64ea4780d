"""Sound files, read and decoded on a thread of their own when they are first needed."""

import contextlib
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import pygame

from game.folders import ASSETS

EFFECTS = ASSETS / "sounds"
TUNES = ASSETS / "music"
VOICES = TUNES / "voices"
SECONDS_KEPT = 30
"""Decoded, that is 5 MB. Whatever has gone longest unheard makes room."""
_FAILURES = (pygame.error, OSError)

Job = Callable[[], object]


class Clip:
    def __init__(self) -> None:
        self.variants: list[pygame.mixer.Sound] = []
        self.seconds = 0.0
        self.ready = False
        self.last_played = -math.inf

    def read(self, folder: Path, name: str) -> None:
        """chip-1.wav and chip-2.wav are variants of "chip"."""
        try:
            for path in folder.iterdir():
                if name in (path.stem, path.stem.rpartition("-")[0]) and path.suffix in (".wav", ".ogg"):
                    with contextlib.suppress(*_FAILURES):
                        sound = pygame.mixer.Sound(path)
                        # A file that is cut short may decode to nothing, and playing that on a channel crashes pygame.
                        if sound.get_length():
                            self.variants.append(sound)
            self.seconds = sum(sound.get_length() for sound in self.variants)
        finally:
            self.ready = True


class Clips:
    def __init__(self) -> None:
        self.idle = Event()
        """Decoding locks the mixer, so a frame that touched it at any other time would wait."""
        self.idle.set()
        self._kept: dict[tuple[Path, str], Clip] = {}
        self._jobs: list[Job] = []
        self._batches: SimpleQueue[list[Job] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="sounds", daemon=True)
        self._thread.start()

    def get(self, folder: Path, name: str) -> Clip:
        """It may not be ready yet."""
        clip = self._kept.pop((folder, name), None)
        if clip is None:
            while sum(kept.seconds for kept in self._kept.values()) > SECONDS_KEPT:
                del self._kept[next(iter(self._kept))]
            clip = Clip()
            self.later(partial(clip.read, folder, name))
        self._kept[folder, name] = clip
        return clip

    def later(self, job: Job) -> None:
        self._jobs.append(job)

    def start_work(self) -> None:
        """While it is idle, and once the frame has done with the mixer."""
        if self._jobs:
            self.idle.clear()
            self._batches.put(self._jobs)
            self._jobs = []

    def _work(self) -> None:
        for jobs in iter(self._batches.get, None):
            for job in jobs:
                with contextlib.suppress(*_FAILURES):
                    job()
            self.idle.set()

    def close(self) -> None:
        """The mixer mustn't be shut while a file is being decoded."""
        self._batches.put(None)
        self._thread.join()
