"""Keys, mouse, touch, clicker and gamepad, turned into a few intents: one for each deliberate press."""

import sys

import pygame
from pygame.event import Event

from game.ui.art.theme import Size
from game.ui.input.gamepads import Gamepads
from game.ui.input.intents import Do, Intent
from game.ui.input.keyboard import Keyboard
from game.ui.input.pointer import Pointer

HAS_TOUCH_SCREENS = sys.platform != "darwin"
"""The fingers that a Mac reports are resting on its trackpad."""


class Devices:
    def __init__(self) -> None:
        self._keyboard = Keyboard()
        self._pointer = Pointer()
        self._gamepads = Gamepads()

    def read(self, event: Event, now: float, size: Size, density: float) -> Intent | None:
        """`size` is the window's in pixels, and `density` is the pixels to one of the mouse's units."""
        match event.type:
            case pygame.KEYDOWN:
                return self._keyboard.press(event)
            case pygame.KEYUP:
                return self._keyboard.release(event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION:
                x, y = event.pos
                return self._pointer.mouse(event, now, (round(x * density), round(y * density)))
            case pygame.FINGERDOWN | pygame.FINGERUP | pygame.FINGERMOTION if HAS_TOUCH_SCREENS:
                width, height = size
                return self._pointer.finger(event, now, (round(event.x * width), round(event.y * height)))
            case pygame.MOUSEWHEEL:
                return Intent(Do.SCROLL, at=(0, -event.y))
            case pygame.TEXTINPUT:
                return Intent(Do.TYPE, text=event.text)
            case pygame.TEXTEDITING:
                return Intent(Do.COMPOSE, text=event.text)
            case pygame.DROPFILE:
                return Intent(Do.DROP, text=event.file)
            case pygame.DROPTEXT:
                return Intent(Do.PASTE, text=event.text) if event.text else None
            case pygame.WINDOWFOCUSLOST:
                # Whatever is held now will be let go where we can't see it.
                self._keyboard.let_go()
                self._pointer.let_go()
                self._gamepads.let_go()
                return Intent(Do.RELEASE)
        return self._gamepads.read(event)
