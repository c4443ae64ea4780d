"""Keyboards in any layout, gamepads of any make, and displays."""

import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.ui.input.devices import Devices
from game.ui.input.intents import Do
from tests.virtual_pad import HAT_LEFT, VirtualPad
from tests.xvfb import xvfb

ROOT = Path(__file__).parents[1]


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {', '.join(missing)}")


def read(devices, event):
    return devices.read(event, 0.0, (640, 480), 1.0)


def key_down(key, place=0, mod=0):
    """As SDL sends it while text input is off. `key` is a code, or the character that the layout has there."""
    return Event(pygame.KEYDOWN, key=ord(key) if isinstance(key, str) else key, scancode=place, mod=mod, unicode="")


def meaning(key, place=0, mod=0):
    intent = read(Devices(), key_down(key, place, mod))
    return intent.text if intent.do is Do.KEY else intent.do


@pytest.mark.parametrize("num_lock", [0, pygame.KMOD_NUM])
def test_the_number_pad_gives_the_top_rows_digits(num_lock):
    typed = [meaning(getattr(pygame, f"K_KP{digit}"), mod=num_lock) for digit in range(10)]
    assert typed == list("0123456789")


@pytest.mark.parametrize(
    ("layout", "key", "place", "mod", "meant"),
    [
        ("Russian", "г", pygame.KSCAN_U, 0, "u"),
        ("Russian", "м", pygame.KSCAN_V, pygame.KMOD_LGUI, Do.PASTE),
        ("Russian", "я", pygame.KSCAN_Z, pygame.KMOD_LCTRL, "u"),
        ("Russian", "а", pygame.KSCAN_F, pygame.KMOD_LGUI, Do.FULLSCREEN),
        ("Russian", ".", pygame.KSCAN_SLASH, 0, "."),
        ("Greek", "β", pygame.KSCAN_B, 0, "b"),
        ("Hebrew", "'", pygame.KSCAN_W, 0, "w"),
        ("Thai", "\u0e35", pygame.KSCAN_U, 0, "u"),
        ("unknown to SDL", 0, pygame.KSCAN_L, 0, "l"),
        ("AZERTY", "&", pygame.KSCAN_1, 0, "1"),
        ("AZERTY", "é", pygame.KSCAN_2, pygame.KMOD_LSHIFT, "2"),
        ("AZERTY", ";", pygame.KSCAN_COMMA, pygame.KMOD_LSHIFT, "."),
        ("AZERTY", ",", pygame.KSCAN_M, 0, ","),
        ("AZERTY", "a", pygame.KSCAN_Q, 0, "a"),
        ("AZERTY", "z", pygame.KSCAN_W, pygame.KMOD_LCTRL, "u"),
        ("Dvorak", "v", pygame.KSCAN_PERIOD, 0, "v"),
        ("Dvorak", ";", pygame.KSCAN_Z, pygame.KMOD_LCTRL, ""),
        ("Turkish F", "ç", pygame.KSCAN_B, 0, ""),
    ],
)
def test_a_key_means_its_own_letter_or_else_its_places(layout, key, place, mod, meant):
    assert meaning(key, place, mod) == meant


PRINT_INTENTS = """
import pygame
from game.ui.input.devices import Devices
from game.ui.input.intents import Do

pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.key.stop_text_input()
devices = Devices()
while True:
    event = pygame.event.wait()
    if event.type == pygame.WINDOWFOCUSGAINED:
        print("ready", flush=True)
    intent = devices.read(event, 0, (1280, 720), 1)
    if intent and intent.do is Do.BACK:
        break
    if intent and (intent.do is Do.PASTE or intent.text):
        print(intent.text or "paste")
"""
# X11's numbers for the keys, by what QWERTY has on them.
U, B, V, COMMA, PERIOD, TWO, PAD_ONE, CTRL, SHIFT = 30, 56, 55, 59, 60, 11, 87, 37, 50


@needs("Xvfb", "xdotool", "setxkbmap")
@pytest.mark.parametrize(("layout", "dot"), [("ru", f"{PERIOD}"), ("fr", f"{SHIFT}+{COMMA}")])
def test_real_keys_under_a_cyrillic_and_an_azerty_layout(layout, dot):
    with xvfb() as environment:
        environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        subprocess.run(["setxkbmap", layout], env=environment, check=True)
        command = [sys.executable, "-c", PRINT_INTENTS]
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as window:
            try:
                assert window.stdout.readline() == "ready\n"
                keys = f"{U} {B} {CTRL}+{V} {dot} {PERIOD} {TWO} {PAD_ONE} Escape".split()
                subprocess.run(["xdotool", "key", *keys], env=environment, check=True)
                printed = window.communicate(timeout=60)[0]
            finally:
                window.kill()
    assert printed.split() == ["u", "b", "paste", ".", ".", "2", "1"]


@pytest.mark.parametrize(
    ("key", "mod"),
    [
        (pygame.K_F11, 0),
        (pygame.K_RETURN, pygame.KMOD_LALT),
        (pygame.K_RETURN, pygame.KMOD_RALT),
        (pygame.K_KP_ENTER, pygame.KMOD_LALT),
        (pygame.K_f, pygame.KMOD_LGUI),
    ],
)
def test_each_systems_usual_keys_fill_the_screen(key, mod):
    assert meaning(key, mod=mod) is Do.FULLSCREEN


@pytest.fixture
def plug_in(monkeypatch):
    """Gives a pad, and a function for the presses that have been read since it was last called."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.display.init()
    pygame.event.clear()
    devices = Devices()
    pads = []

    def presses():
        intents = [read(devices, event) for event in pygame.event.get()]
        return [intent.do for intent in intents if intent and intent.do is not Do.RELEASE]

    def plug(mapping=None):
        pads.append(VirtualPad(mapping))
        assert presses() == []
        return pads[-1], presses

    yield plug
    for pad in reversed(pads):
        pad.unplug()
    presses()


def tap(pad, presses, button):
    pad.button(button, True)
    pressed = presses()
    pad.button(button, False)
    return pressed + presses()


DIRECT_INPUT = "a:b1,b:b2,x:b0,y:b3,start:b9,lefttrigger:b6,dpleft:h0.8,leftx:a2,lefty:a3,rightx:a0"
PS4 = "a:b0,b:b1,x:b2,y:b3,start:b6,leftstick:b7,leftshoulder:b9,dpup:b11"


@pytest.mark.parametrize(
    ("mapping", "meanings"),
    [
        (DIRECT_INPUT, {1: [Do.CONFIRM], 2: [Do.BACK], 0: [Do.AGAIN], 3: [Do.ERASE], 9: [Do.BACK], 6: []}),
        (PS4, {0: [Do.CONFIRM], 6: [Do.BACK], 9: [Do.KEY], 7: [Do.KEY], 11: [Do.UP]}),
        (None, {0: [Do.CONFIRM], 1: [Do.BACK], 9: [Do.BACK]}),
    ],
    ids=["DirectInput", "PS4", "unknown"],
)
def test_a_gamepads_buttons_go_by_its_mapping_and_press_once(mapping, meanings, plug_in):
    pad, presses = plug_in(mapping)
    assert {button: tap(pad, presses, button) for button in meanings} == meanings


@pytest.mark.parametrize(("mapping", "across", "other"), [(DIRECT_INPUT, 2, 0), (None, 0, 2)])
def test_the_cross_and_the_left_stick_move_once_a_push(mapping, across, other, plug_in):
    pad, presses = plug_in(mapping)
    pad.hat(HAT_LEFT)
    assert presses() == [Do.LEFT]
    moves = []
    for value in (0.5, 0.8, 0.6, 1.0, 0.0, -1.0):
        pad.axis(across, value)
        pad.axis(other, -value)
        moves += presses()
    assert moves == [Do.RIGHT, Do.LEFT]


def test_a_known_and_an_unknown_pad_play_side_by_side(plug_in):
    known, presses = plug_in(DIRECT_INPUT)
    unknown, presses = plug_in()
    assert tap(known, presses, 1) == tap(unknown, presses, 0) == [Do.CONFIRM]
