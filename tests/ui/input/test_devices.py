"""Keyboards in any layout, gamepads of any make, and displays."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pygame
import pytest
from pygame.event import Event

from game.play.setup import Setup
from game.ui.input.devices import Devices
from game.ui.input.intents import Do
from game.ui.scenes.table.reference import Keys
from game.ui.shell.window import DISPLAYS_CHANGED
from tests.support.driver import table_of
from tests.support.two_displays import LAPTOP, PROJECTOR, XORG, two_displays
from tests.support.virtual_pad import HAT_LEFT, VirtualPad
from tests.support.xvfb import xvfb

ROOT = Path(__file__).parents[3]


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
from game.play.setup import Setup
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


def test_real_dice_are_entered_on_the_number_pad(launch):
    driver = launch()
    driver.new_game(Setup("lcr", table_of(3), real_dice=True), ready=True)
    for key in (pygame.K_KP4, pygame.K_KP0, pygame.K_KP5, pygame.K_KP_ENTER):
        driver.send(key_down(key), after=0.4)
    assert driver.moves == ["dice L . C"]


@needs(XORG, "xrandr", "xdotool")
def test_f11_fills_the_display_that_the_window_was_dragged_to(tmp_path):
    def xdotool(*arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30).stdout

    def wait_for(condition):
        for _ in range(600):
            geometry = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
            place = tuple(int(geometry[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
            if condition(*place):
                return place
            time.sleep(0.05)
        raise AssertionError(f"the window is still at {place}")

    with two_displays(tmp_path) as environment:
        command = [sys.executable, "-m", "game", "--data-dir", tmp_path / "data", "--size", "640x480"]
        with subprocess.Popen(command, cwd=ROOT, env=environment) as game:
            try:
                window = xdotool("search", "--sync", "--onlyvisible", "--class", "dice-circle").strip()
                # The menu starts the adviser once it is drawn, and by then the window has stopped placing itself.
                wait_for(lambda *_: psutil.Process(game.pid).children())
                xdotool("windowmove", "--sync", window, LAPTOP[0] + 50, 50)
                xdotool("mousemove", LAPTOP[0] + 400, 300, "key", "F11")
                assert wait_for(lambda x, y, width, height: width > 640 and y == 0) == (LAPTOP[0], 0, *PROJECTOR)
            finally:
                game.kill()


@pytest.fixture
def displays(monkeypatch):
    """What SDL is made to list."""
    listed = [LAPTOP, PROJECTOR]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: listed)
    return listed


def test_a_dragged_window_stays_put_through_other_settings_and_the_picker_brings_it_back(displays, launch):
    driver = launch()
    driver.send(Event(pygame.WINDOWDISPLAYCHANGED, display_index=1))
    driver.key("m")
    assert driver.app.window.display == 1
    driver.press("settings", "tab table", "display 0")
    assert driver.app.window.display == 0


def test_the_chosen_display_is_kept_when_unplugging_it_moves_the_window(displays, launch):
    driver = launch()
    driver.press("settings", "tab table", "display 1")
    displays.pop()
    driver.send(Event(pygame.WINDOWDISPLAYCHANGED, display_index=0))
    driver.key("m")
    assert json.loads((driver.app.folder / "settings.json").read_bytes())["display"] == 1


def test_the_picker_shows_a_projector_as_it_is_plugged_in(displays, launch):
    displays.pop()
    driver = launch(size=(1920, 1080))
    driver.press("settings", "tab table")
    assert "800×600" not in driver.words()
    displays.append(PROJECTOR)
    driver.send(Event(DISPLAYS_CHANGED))
    assert "2: 800×600" in driver.words()


@pytest.mark.parametrize(("system", "keys"), [("darwin", "Cmd+F"), ("win32", "F11 or Alt+Enter")])
def test_a_mac_is_told_its_own_keys_and_to_restart_for_a_new_projector(system, keys, launch, monkeypatch):
    driver = launch(size=(1920, 1080))
    monkeypatch.setattr(sys, "platform", system)
    driver.press("settings", "tab table")
    assert f"{keys} does this too." in driver.words()
    assert ("restart Dice Circle" in driver.words()) == (system == "darwin")
    driver.scene.open(Keys, driver.next_table)
    driver.send(Event(pygame.MOUSEWHEEL, y=-20))
    assert f"{keys} Full screen" in driver.words()


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/dri").exists(), reason="SDL may find this computer's display")
def test_with_no_display_there_is_one_line_and_status_2(tmp_path):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "game", "--data-dir", tmp_path / "data"]
    for more in ({}, {"XDG_RUNTIME_DIR": str(tmp_path)}, {"SDL_VIDEODRIVER": ""}):
        ended = subprocess.run(command, cwd=ROOT, env=bare | more, capture_output=True, text=True, timeout=30)
        assert (ended.returncode, ended.stdout) == (2, "")
        assert ended.stderr == "dice-circle: no window could be opened: no display was found\n"


@pytest.mark.parametrize("video", ["dummy", "offscreen"])
def test_a_driver_that_shows_nothing_still_runs_when_it_is_asked_for(video):
    if video == "offscreen" and sys.platform == "win32":
        pytest.skip("SDL for Windows is built without it")
    script = "from game.ui.shell.window import pygame, start_video; start_video(); print(pygame.display.get_driver())"
    environment = os.environ | {"SDL_VIDEODRIVER": video}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment, text=True)
    assert printed.split()[-1] == video
