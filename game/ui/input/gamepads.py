"""Gamepads and joysticks."""

import contextlib

import pygame
from pygame.event import Event

from game.ui.input.intents import Do, Intent

# Start is 6, 7 or 9, depending on the make; some pads report their cross as buttons 11 to 14.
_BUTTONS = {
    0: Do.CONFIRM, 1: Do.BACK, 2: Do.AGAIN, 3: Do.ERASE, 6: Do.BACK, 7: Do.BACK, 9: Do.BACK,
    11: Do.UP, 12: Do.DOWN, 13: Do.LEFT, 14: Do.RIGHT,
}  # fmt: skip
_HAT = {(-1, 0): Do.LEFT, (1, 0): Do.RIGHT, (0, 1): Do.UP, (0, -1): Do.DOWN}
_STICK = {0: (Do.LEFT, Do.RIGHT), 1: (Do.UP, Do.DOWN)}
"""Each axis, with what its negative and positive ends mean."""
# The gap between these keeps a trembling stick from pressing twice.
_PUSHED = 0.7
_CENTRED = 0.3


class Gamepads:
    def __init__(self) -> None:
        self._pads: dict[int, pygame.joystick.JoystickType] = {}
        """A pad sends events only while it is kept open."""
        self._down: set[tuple[int, int]] = set()
        self._pushed: dict[tuple[int, int], Do] = {}

    def read(self, event: Event) -> Intent | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self.let_go()
                return Intent(Do.RELEASE)
            case pygame.JOYBUTTONDOWN:
                return self._press(event.instance_id, event.button)
            case pygame.JOYBUTTONUP:
                return self._release(event.instance_id, event.button)
            case pygame.JOYHATMOTION if tuple(event.value) in _HAT:
                return Intent(_HAT[tuple(event.value)])
            case pygame.JOYAXISMOTION if event.axis in _STICK:
                return self._push(event.instance_id, event.axis, event.value)
        return None

    def let_go(self) -> None:
        self._down.clear()

    def _open(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # unplugged again already
            pad = pygame.joystick.Joystick(index)
            self._pads[pad.get_instance_id()] = pad

    def _press(self, pad: int, button: int) -> Intent | None:
        if (pad, button) in self._down:
            return None
        self._down.add((pad, button))
        return Intent(_BUTTONS.get(button, Do.KEY), (pad, button))

    def _release(self, pad: int, button: int) -> Intent:
        self._down.discard((pad, button))
        return Intent(Do.RELEASE, (pad, button))

    def _push(self, pad: int, axis: int, value: float) -> Intent | None:
        negative, positive = _STICK[axis]
        way = positive if value > 0 else negative
        if abs(value) < _CENTRED:
            self._pushed.pop((pad, axis), None)
        elif abs(value) > _PUSHED and self._pushed.get((pad, axis)) is not way:
            self._pushed[pad, axis] = way
            return Intent(way)
        return None
