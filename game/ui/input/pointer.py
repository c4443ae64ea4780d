"""The mouse and the touch screen, as one pointer."""

import math
from collections.abc import Hashable

import pygame
from pygame.event import Event

from game.ui.input.intents import POINTER, Do, Intent

_MOUSE = "mouse"
_ECHO = 0.25
"""A touch and the mouse press that the system makes of it arrive within this many seconds."""
_PALM = 2.0
"""A finger that has rested for more seconds no longer keeps others from tapping."""
_FORGOTTEN = 60.0
"""A finger that has been down for more seconds was lifted without our being told."""


class Pointer:
    def __init__(self) -> None:
        self._holder: Hashable = None
        """The mouse or the finger whose tap has not yet been lifted."""
        self._fingers: dict[Hashable, float] = {}
        """When each came down."""
        self._last_click = -math.inf
        self._last_touch = -math.inf

    def mouse(self, event: Event, now: float, at: tuple[int, int]) -> Intent | None:
        if event.type == pygame.MOUSEMOTION:
            return Intent(Do.POINT, POINTER, at=at) if self._holder in (None, _MOUSE) else None
        if event.button > pygame.BUTTON_RIGHT:  # the wheel, and the buttons on the side
            return None
        if event.type == pygame.MOUSEBUTTONUP:
            return self._lift(_MOUSE, at)
        if now - self._last_touch < _ECHO or self._palm_is_down(now):
            return None
        self._holder = _MOUSE
        self._last_click = now
        return Intent(Do.TAP, POINTER, at=at)

    def finger(self, event: Event, now: float, at: tuple[int, int]) -> Intent | None:
        finger = (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERMOTION:
            return Intent(Do.POINT, POINTER, at=at) if self._holder == finger else None
        if event.type == pygame.FINGERUP:
            if finger in self._fingers:
                del self._fingers[finger]
                # Some systems send their mouse press only as the finger lifts.
                self._last_touch = now
            return self._lift(finger, at)
        unmeant = now - self._last_click < _ECHO or self._palm_is_down(now)
        self._fingers = {other: since for other, since in self._fingers.items() if now - since < _FORGOTTEN}
        self._fingers[finger] = now
        if unmeant:
            return None
        self._holder = finger
        self._last_touch = now
        return Intent(Do.TAP, POINTER, at=at)

    def let_go(self) -> None:
        self._fingers.clear()

    def _palm_is_down(self, now: float) -> bool:
        return any(now - since < _PALM for since in self._fingers.values())

    def _lift(self, lifted: Hashable, at: tuple[int, int]) -> Intent | None:
        if self._holder != lifted:
            return None
        self._holder = None
        return Intent(Do.RELEASE, POINTER, at=at)
