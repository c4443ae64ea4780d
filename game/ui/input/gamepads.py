"""Gamepads, by SDL's mapping of each make. A joystick that SDL doesn't know is read by the commonest numbers."""

import contextlib

import pygame
from pygame.event import Event

from game.ui.input.intents import Do, Intent

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Do.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Do.BACK,
    pygame.CONTROLLER_BUTTON_X: Do.AGAIN,
    pygame.CONTROLLER_BUTTON_Y: Do.ERASE,
    pygame.CONTROLLER_BUTTON_BACK: Do.BACK,
    pygame.CONTROLLER_BUTTON_START: Do.BACK,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Do.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Do.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Do.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Do.RIGHT,
}
# Start is 6, 7 or 9, depending on the make; some pads report their cross as buttons 11 to 14.
_UNMAPPED_BUTTONS = {
    0: Do.CONFIRM, 1: Do.BACK, 2: Do.AGAIN, 3: Do.ERASE, 6: Do.BACK, 7: Do.BACK, 9: Do.BACK,
    11: Do.UP, 12: Do.DOWN, 13: Do.LEFT, 14: Do.RIGHT,
}  # fmt: skip
_HAT = {(-1, 0): Do.LEFT, (1, 0): Do.RIGHT, (0, 1): Do.UP, (0, -1): Do.DOWN}
_STICK = {0: (Do.LEFT, Do.RIGHT), 1: (Do.UP, Do.DOWN)}
"""The left stick's axes, mapped or not, with what their negative and positive ends mean."""
_MAPPED_AXIS_END = 32767
# The gap between these keeps a trembling stick from pressing twice.
_PUSHED = 0.7
_CENTRED = 0.3


class Gamepads:
    def __init__(self) -> None:
        # A pad sends events only while it is kept open. Both are by instance id.
        self._joysticks: dict[int, object] = {}
        self._mapped: dict[int, object] = {}
        self._down: set[tuple[int, int]] = set()
        self._pushed: dict[tuple[int, int], Do] = {}

    def read(self, event: Event) -> Intent | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._joysticks.pop(event.instance_id, None)
                self._mapped.pop(event.instance_id, None)
                self.let_go()
                return Intent(Do.RELEASE)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press(event, _MAPPED_BUTTONS)
            case pygame.CONTROLLERBUTTONUP:
                return self._release(event)
            case pygame.CONTROLLERAXISMOTION:
                return self._push(event, event.value / _MAPPED_AXIS_END)
            # A mapped pad sends everything twice: once by name and once by number.
            case _ if getattr(event, "instance_id", None) not in self._mapped:
                return self._read_unmapped(event)
        return None

    def let_go(self) -> None:
        self._down.clear()

    def _read_unmapped(self, event: Event) -> Intent | None:
        match event.type:
            case pygame.JOYBUTTONDOWN:
                return self._press(event, _UNMAPPED_BUTTONS)
            case pygame.JOYBUTTONUP:
                return self._release(event)
            case pygame.JOYAXISMOTION:
                return self._push(event, event.value)
            case pygame.JOYHATMOTION if tuple(event.value) in _HAT:
                return Intent(_HAT[tuple(event.value)])
        return None

    def _open(self, index: int) -> None:
        from pygame._sdl2 import controller  # slow to import and to start, and most tables have no gamepad

        with contextlib.suppress(pygame.error):  # unplugged again already
            joystick = pygame.joystick.Joystick(index)
            pad = joystick.get_instance_id()
            self._joysticks[pad] = joystick
            controller.init()
            if controller.is_controller(index):
                self._mapped[pad] = controller.Controller(index)

    def _press(self, event: Event, meanings: dict[int, Do]) -> Intent | None:
        button = (event.instance_id, event.button)
        if button in self._down:
            return None
        self._down.add(button)
        return Intent(meanings.get(event.button, Do.KEY), button)

    def _release(self, event: Event) -> Intent:
        button = (event.instance_id, event.button)
        self._down.discard(button)
        return Intent(Do.RELEASE, button)

    def _push(self, event: Event, value: float) -> Intent | None:
        """`value` runs from -1 to 1."""
        if event.axis not in _STICK:
            return None
        axis = (event.instance_id, event.axis)
        negative, positive = _STICK[event.axis]
        way = positive if value > 0 else negative
        if abs(value) < _CENTRED:
            self._pushed.pop(axis, None)
        elif abs(value) > _PUSHED and self._pushed.get(axis) is not way:
            self._pushed[axis] = way
            return Intent(way)
        return None
