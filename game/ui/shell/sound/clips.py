"""Sound files, read and decoded on a thread of their own when they are first needed."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import Queue
from threading import Event, Thread

import pygame

from game.folders import ASSETS

EFFECTS = ASSETS / "sounds"
TUNES = ASSETS / "music"
VOICES = TUNES / "voices"
SECONDS_KEPT = 30
"""Decoded, that is 5 MB. Whatever has gone longest unheard makes room."""
FAILURES = (pygame.error, OSError)


class Clip:
    def __init__(self) -> None:
        self.variants: list[pygame.mixer.Sound] = []
        self.seconds = 0.0
        self.ready = False

    def read(self, folder: Path, name: str) -> None:
        """chip-1.wav and chip-2.wav are variants of "chip"."""
        try:
            for path in sorted(folder.iterdir()):
                if name in (path.stem, path.stem.rpartition("-")[0]) and path.suffix in (".wav", ".ogg"):
                    with contextlib.suppress(*FAILURES):
                        sound = pygame.mixer.Sound(path)
                        # A file that is cut short may decode to nothing, and playing that on a channel crashes pygame.
                        if sound.get_length():
                            self.variants.append(sound)
            self.seconds = sum(sound.get_length() for sound in self.variants)
        finally:
            self.ready = True


class Clips:
    def __init__(self) -> None:
        self._kept: dict[tuple[Path, str], Clip] = {}
        self._jobs: Queue[tuple[Callable[[], None], Event] | None] = Queue()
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

    def later(self, job: Callable[[], None]) -> Event:
        """The event is set once the job is done, or has failed."""
        done = Event()
        self._jobs.put((job, done))
        return done

    def _work(self) -> None:
        for job, done in iter(self._jobs.get, None):
            with contextlib.suppress(*FAILURES):
                job()
            done.set()

    def close(self) -> None:
        """The mixer mustn't be shut while a file is being decoded."""
        self._jobs.put(None)
        self._thread.join()
