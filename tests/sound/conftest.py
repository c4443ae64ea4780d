from pathlib import Path

import pygame
import pytest


class Ears:
    """Opens a driver's sound, and notes what is played. A sound lasts until it is stopped, however slow the test."""

    def __init__(self, monkeypatch):
        self.tunes = []
        self.heard = heard = []

        class Sound(pygame.mixer.Sound):
            def __init__(self, path):
                super().__init__(path)
                self.name = path.stem.rstrip("-0123456789")

            def play(self):
                heard.append(self.name)
                return super().play(-1)

        class Channel(pygame.mixer.Channel):
            def play(self, sound):
                heard.append(sound.name)
                super().play(sound, -1)

            def fadeout(self, _ms):
                self.stop()

        monkeypatch.setattr("pygame.mixer.Sound", Sound)
        monkeypatch.setattr("pygame.mixer.Channel", Channel)
        # They can deadlock.
        monkeypatch.delattr("pygame.mixer.music.pause")
        monkeypatch.delattr("pygame.mixer.music.unpause")
        load = pygame.mixer.music.load
        monkeypatch.setattr("pygame.mixer.music.load", lambda path: (load(path), self.tunes.append(Path(path).stem)))

    def listen(self, driver):
        self.driver = driver
        driver.app.sounds.open()
        return driver

    def wait(self, seconds, step=0.1):
        """The driver's clock is too quick for a disk, so each frame lets the files be read."""
        for _ in range(round(seconds / step)):
            for seconds in (step, 0):
                self.driver.send(after=seconds)
                self.driver.app.sounds._clips.idle.wait()

    @property
    def music(self):
        return pygame.mixer.music.get_volume() if pygame.mixer.music.get_busy() else 0

    @property
    def channels(self):
        return [channel for channel in map(pygame.mixer.Channel, range(21)) if channel.get_busy()]


@pytest.fixture
def ears(monkeypatch):
    return Ears(monkeypatch)
