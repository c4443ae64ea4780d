"""A first double-click, and the way to the rooms and the licences.

The checkout's game goes the same way unseen. It says where to click, and what the window must then show.
"""

import json
import os
import tempfile
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

import pygame
from PIL import Image, ImageChops

from game.ui.scenes.settings.licences import LIST, Licence
from game.words import language
from tests.support.built import as_if_built

from ..machine import say, wait_for
from .computer import LANGUAGE, WatchedComputer

_STEPS = {
    "settings": "settings",
    "rooms": "room",
    "settings-again": "main",
    "about": "about",
    "licences": "licences",
    "licence": "licence FreeType",
}
"""The name of each screenshot, and the key of the button that leads to it."""
_PLAINLY_DIFFERENT = 96
"""Of 255. Less is how two systems smooth the edge of a letter."""
_MOST_DIFFERENT = 0.004
"""The share of the window. The same page in English differs by several times as much."""


def take_the_tour(computer: WatchedComputer, assets: Path) -> None:
    say("Opening it as a double-click does")
    licences = [Licence(*entry) for entry in json.loads((assets / LIST).read_bytes())]
    with computer.opened(), tempfile.TemporaryDirectory() as folder:
        window = computer.screen.window()
        model = _model(Path(folder), computer.screen.place_of(window)[2:])

        def arrive(name: str) -> None:
            picture = model.screenshot()
            expected = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
            wait_for(f"the {name} page", partial(_shows, computer, window, expected))
            computer.photograph(name)

        model.settle()
        arrive("menu")
        left, top = computer.screen.place_of(window)[:2]
        with as_if_built(licences):
            for name, key in _STEPS.items():
                x, y = model.control(key).rect.center
                computer.screen.click((left + x, top + y))
                model.press(key)
                arrive(name)
        model.app.close()
        language.use(language.ENGLISH)


def _model(folder: Path, size: tuple[int, int]) -> Any:
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"):
        from tests.support.driver import Driver  # it changes the environment

        language.use(LANGUAGE)
        return Driver(folder, size=size, language=LANGUAGE)


def _shows(computer: WatchedComputer, window: str, expected: Image.Image) -> bool:
    left, top, width, height = computer.screen.place_of(window)
    seen = computer.screen.picture().crop((left, top, left + width, top + height))
    counts = ImageChops.difference(seen, expected).convert("L").histogram()
    return sum(counts[_PLAINLY_DIFFERENT:]) < _MOST_DIFFERENT * width * height
