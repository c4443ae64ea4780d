"""Keys, mouse, touch, clicker and gamepad, turned into a few intents: one for each deliberate press."""

import contextlib
import math
import sys
from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame.event import Event

from game.ui.art.theme import Size


class Do(Enum):
    CONFIRM = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    AGAIN = auto()
    ERASE = auto()
    PASTE = auto()
    FULLSCREEN = auto()
    KEY = auto()
    TAP = auto()
    POINT = auto()
    RELEASE = auto()
    SCROLL = auto()
    TYPE = auto()
    COMPOSE = auto()
    DROP = auto()


POINTER = "pointer"
PRESSES = frozenset(Do) - {Do.POINT, Do.RELEASE, Do.SCROLL, Do.TYPE, Do.COMPOSE, Do.DROP}


@dataclass(frozen=True)
class Intent:
    do: Do
    source: Hashable = None
    """The key, button or pointer, so that a release can be matched with its press."""
    text: str = ""
    at: tuple[int, int] = (0, 0)
    repeat: bool = False


_KEYS = {
    pygame.K_SPACE: Do.CONFIRM, pygame.K_RETURN: Do.CONFIRM, pygame.K_KP_ENTER: Do.CONFIRM,
    pygame.K_PAGEDOWN: Do.CONFIRM, pygame.K_PAGEUP: Do.AGAIN, pygame.K_ESCAPE: Do.BACK,
    pygame.K_LEFT: Do.LEFT, pygame.K_RIGHT: Do.RIGHT, pygame.K_UP: Do.UP, pygame.K_DOWN: Do.DOWN,
    pygame.K_TAB: Do.NEXT, pygame.K_BACKSPACE: Do.ERASE, pygame.K_DELETE: Do.ERASE, pygame.K_F11: Do.FULLSCREEN,
}  # fmt: skip
_REPEATING = (Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.NEXT, Do.PREVIOUS, Do.ERASE)
# Start is 6, 7 or 9, depending on the make; some pads report their cross as buttons 11 to 14.
_BUTTONS = {
    0: Do.CONFIRM, 1: Do.BACK, 2: Do.AGAIN, 3: Do.ERASE, 6: Do.BACK, 7: Do.BACK, 9: Do.BACK,
    11: Do.UP, 12: Do.DOWN, 13: Do.LEFT, 14: Do.RIGHT,
}  # fmt: skip
_HAT = {(-1, 0): Do.LEFT, (1, 0): Do.RIGHT, (0, 1): Do.UP, (0, -1): Do.DOWN}
_ECHO = 0.25
"""A touch and the mouse press that the system makes of it arrive this close together."""
_PALM = 2.0
"""A finger that has rested for longer no longer keeps others from tapping."""


class Gate:
    """Keeps a double click or a mashed key from playing two turns."""

    PAUSE = 0.3

    def __init__(self) -> None:
        self.now = 0.0
        self._last = -math.inf

    def accept(self) -> bool:
        if self.now - self._last < self.PAUSE:
            return False
        self.close()
        return True

    def close(self) -> None:
        self._last = self.now

    def excuse(self, seconds: float) -> None:
        """A press that queued behind a slow frame was made earlier than it is read."""
        if self._last == self.now:
            self._last += seconds


class Devices:
    def __init__(self) -> None:
        self._down: set[Hashable] = set()
        self._fingers: dict[Hashable, float] = {}
        self._pointer: Hashable = None
        self._last_tap = {"mouse": -math.inf, "finger": -math.inf}
        self._sticks: dict[Hashable, int] = {}
        self._pads: dict[int, pygame.joystick.JoystickType] = {}

    def read(self, event: Event, now: float, size: Size, density: float) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                return self._release(event.key)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION:
                return self._mouse(event, now, (round(event.pos[0] * density), round(event.pos[1] * density)))
            # A Mac has no touch screen: its fingers are resting on the trackpad.
            case pygame.FINGERDOWN | pygame.FINGERUP | pygame.FINGERMOTION if sys.platform != "darwin":
                return self._finger(event, now, (round(event.x * size[0]), round(event.y * size[1])))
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
                self._down.clear()
                self._fingers.clear()
                return Intent(Do.RELEASE)
        return self._pad(event)

    def _key(self, event: Event) -> Intent | None:
        repeat = event.key in self._down
        self._down.add(event.key)
        do, typed = _KEYS.get(event.key, Do.KEY), getattr(event, "unicode", "").lower()
        # The key's own letter serves on a keyboard that types another script.
        letter = typed if typed.isascii() and typed.isprintable() and typed else ""
        letter = letter or (chr(event.key) if 32 <= event.key < 127 else "h" * (event.key == pygame.K_F1))
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):
            shortcut = {pygame.K_v: (Do.PASTE, ""), pygame.K_z: (Do.KEY, "u"), pygame.K_f: (Do.FULLSCREEN, "")}
            do, letter = shortcut.get(event.key, (Do.KEY, ""))
        elif do is Do.NEXT and event.mod & pygame.KMOD_SHIFT:
            do = Do.PREVIOUS
        return None if repeat and do not in _REPEATING else Intent(do, event.key, letter, repeat=repeat)

    def _release(self, source: Hashable) -> Intent:
        self._down.discard(source)
        return Intent(Do.RELEASE, source)

    def _mouse(self, event: Event, now: float, at: tuple[int, int]) -> Intent | None:
        if event.type == pygame.MOUSEMOTION:
            return Intent(Do.POINT, POINTER, at=at) if self._pointer in (None, "mouse") else None
        if event.button > pygame.BUTTON_RIGHT:
            return None
        if event.type == pygame.MOUSEBUTTONUP:
            return self._lift("mouse", at)
        if now - self._last_tap["finger"] < _ECHO or self._palm(now):
            return None
        self._pointer, self._last_tap["mouse"] = "mouse", now
        return Intent(Do.TAP, POINTER, at=at)

    def _finger(self, event: Event, now: float, at: tuple[int, int]) -> Intent | None:
        finger = (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERMOTION:
            return Intent(Do.POINT, POINTER, at=at) if self._pointer == finger else None
        if event.type == pygame.FINGERUP:
            if self._fingers.pop(finger, None) is not None:
                # Some systems send their mouse press only as the finger lifts.
                self._last_tap["finger"] = now
            return self._lift(finger, at)
        extra = self._palm(now) or now - self._last_tap["mouse"] < _ECHO
        self._fingers = {other: since for other, since in self._fingers.items() if now - since < 60} | {finger: now}
        if extra:
            return None
        self._pointer, self._last_tap["finger"] = finger, now
        return Intent(Do.TAP, POINTER, at=at)

    def _palm(self, now: float) -> bool:
        return any(now - since < _PALM for since in self._fingers.values())

    def _lift(self, pointer: Hashable, at: tuple[int, int]) -> Intent | None:
        if self._pointer != pointer:
            return None
        self._pointer = None
        return Intent(Do.RELEASE, POINTER, at=at)

    def _pad(self, event: Event) -> Intent | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                with contextlib.suppress(pygame.error):  # unplugged again already
                    pad = pygame.joystick.Joystick(event.device_index)
                    self._pads[pad.get_instance_id()] = pad
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._down = {source for source in self._down if not isinstance(source, tuple)}
                return Intent(Do.RELEASE)
            case pygame.JOYBUTTONDOWN if (button := (event.instance_id, event.button)) not in self._down:
                self._down.add(button)
                return Intent(_BUTTONS.get(event.button, Do.KEY), button)
            case pygame.JOYBUTTONUP:
                return self._release((event.instance_id, event.button))
            case pygame.JOYHATMOTION if tuple(event.value) in _HAT:
                return Intent(_HAT[tuple(event.value)])
            case pygame.JOYAXISMOTION if event.axis < 2:
                stick, push = (event.instance_id, event.axis), 1 if event.value > 0 else -1
                if abs(event.value) < 0.3:
                    self._sticks[stick] = 0
                elif abs(event.value) > 0.7 and self._sticks.get(stick) != push:
                    self._sticks[stick] = push
                    return Intent(_HAT[(0, -push) if event.axis else (push, 0)])
        return None
