"""A gamepad inside SDL itself, so that its real mapping and events are tested without hardware."""

import ctypes
import sys

import pygame

_UNKNOWN_KIND = 0
_ARCADE_STICK = 3
_AXES = 4
_BUTTONS = 16
_HATS = 1
HAT_LEFT = 8


class VirtualPad:
    def __init__(self, mapping=None):
        """`mapping` is in SDL's own form, as "a:b1,b:b2". With none, SDL doesn't know this pad."""
        pygame.joystick.init()
        # pygame's own copy of SDL, which is loaded already.
        self._sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        # SDL never forgets a mapping, and tells virtual pads apart by their kind.
        kind = _ARCADE_STICK if mapping else _UNKNOWN_KIND
        self._index = self._sdl.SDL_JoystickAttachVirtual(kind, _AXES, _BUTTONS, _HATS)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        if mapping:
            guid = pygame.joystick.Joystick(self._index).get_guid()
            assert self._sdl.SDL_GameControllerAddMapping(f"{guid},Test pad,{mapping},".encode()) >= 0

    def button(self, number, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, number, down)

    def axis(self, number, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, number, ctypes.c_int16(round(value * 32767)))

    def hat(self, value):
        self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, value)

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
