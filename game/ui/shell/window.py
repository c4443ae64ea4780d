"""The window: its display, its size and how a frame reaches it."""

import contextlib
import os
import sys
import warnings

import pygame
from pygame import Rect, Surface

from game.ui.art.pictures import load
from game.ui.art.theme import Size
from game.words.language import N_, _

TITLE = N_("Dice Circle")
SMALLEST = (640, 480)
MAIN_DISPLAY = 0
DISPLAYS_CHANGED = 0x150
"""The event for a display that is plugged in or out. pygame passes it on, and has no name for it."""
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_ICON_SIZE = 64
_DOCK_SIZE = 512
"""The Dock shows the window's icon in place of the app's, at up to 256 points on a Retina screen."""
DOCK_SHARE = 0.86
"""A Mac's icons leave a margin."""
_WIDTH_PERCENT = 90
_HEIGHT_PERCENT = 85


def start_video() -> None:
    """Raises pygame.error if there is no display. Left to itself, SDL would then draw where nobody can see."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    may_have_wayland = any(name in os.environ for name in ("XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"))
    if not chosen and sys.platform == "linux" and not may_have_wayland:
        # Wayland's library would print a complaint of its own.
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm,offscreen"
    pygame.display.init()
    if not chosen and pygame.display.get_driver() in _UNSEEN_DRIVERS:
        raise pygame.error(_("no display was found"))


class Window:
    def __init__(self, size: Size | None, whole_frames: bool | None = None) -> None:
        self.display = MAIN_DISPLAY
        """The one that the window is on."""
        self._size = size
        """When it is not full screen."""
        self._opened = False
        self._fullscreen = False
        if whole_frames is None:
            # Only pygame.Window is sharp on a Retina or scaled Wayland screen, and it presents whole frames.
            # Elsewhere set_mode is as sharp, and can present just what changed.
            whole_frames = pygame.display.get_driver() in ("cocoa", "wayland")
        self._whole_frames = whole_frames

    @staticmethod
    def displays() -> list[Size]:
        return pygame.display.get_desktop_sizes()

    @staticmethod
    def finds_new_displays() -> bool:
        """On a Mac, SDL 2 lists the displays only as it starts."""
        return sys.platform != "darwin"

    def moved_to(self, display: int) -> None:
        """Takes note that a person, or the system, has put the window on another display."""
        self.display = display

    def place(self, display: int, fullscreen: bool) -> bool:
        """Opens or moves the window. False if that display is gone, and the main one was used."""
        used = display if display < len(self.displays()) else MAIN_DISPLAY
        if not self._opened:
            try:
                self._open(used)
            except pygame.error:
                if used == MAIN_DISPLAY:
                    raise
                used = MAIN_DISPLAY
                self._open(used)
        if used != self.display or fullscreen != self._fullscreen:
            self._move(used, fullscreen)
        return used == display

    def _open(self, display: int) -> None:
        size = self._size or _comfortable(self.displays()[display])
        if self._whole_frames:
            self._window = pygame.Window(_(TITLE), size, _centred(display), resizable=True, allow_high_dpi=True)
            self._window.get_surface()
        else:
            pygame.display.set_caption(_(TITLE))
            pygame.display.set_mode(size, pygame.RESIZABLE, display=display)
            # Through set_mode, a window that leaves full screen keeps the screen's size and hangs over its edge.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._window = pygame.Window.from_display_module()
        self._window.minimum_size = SMALLEST
        self._window.set_icon(_icon())
        self._opened = True
        self.display = display

    def retitle(self) -> None:
        if self._window:
            self._window.title = _(TITLE)

    def _move(self, display: int, fullscreen: bool) -> None:
        desktop = self.displays()[display]
        with contextlib.suppress(pygame.error):  # a window manager may refuse
            if self._fullscreen:
                self._window.set_windowed()
            else:
                self._size = self._window.size
            if display != self.display:
                self._window.restore()
            # Where no window manager does it, full screen is no more than a window of the screen's size.
            self._window.size = desktop if fullscreen else _fitted(self._size or desktop, desktop)
            self._window.position = _centred(display)
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
        self.display = display
        self._fullscreen = fullscreen

    @property
    def surface(self) -> Surface:
        surface = self._window.get_surface() if self._whole_frames else pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def density(self) -> float:
        """Pixels to one of the pointer's units."""
        return self.surface.width / self._window.size[0] if self._whole_frames else 1.0

    def present(self, changed: list[Rect]) -> None:
        if not changed:
            return
        # A resize between drawing and presenting loses one frame; the next is drawn afresh.
        with contextlib.suppress(pygame.error):
            if self._whole_frames:
                self._window.flip()
            else:
                pygame.display.update(changed)


def _icon() -> Surface:
    if sys.platform != "darwin":
        return load("app-icon", _ICON_SIZE, _ICON_SIZE)
    icon = Surface((_DOCK_SIZE, _DOCK_SIZE), pygame.SRCALPHA)
    side = round(_DOCK_SIZE * DOCK_SHARE)
    picture = load("app-icon", side, side)
    icon.blit(picture, picture.get_rect(center=icon.get_rect().center))
    return icon


def _comfortable(desktop: Size) -> Size:
    """Large, with room left for a title bar and a task bar."""
    width, height = desktop
    return width * _WIDTH_PERCENT // 100, height * _HEIGHT_PERCENT // 100


def _fitted(size: Size, desktop: Size) -> Size:
    width, height = size
    widest, tallest = _comfortable(desktop)
    return min(width, widest), min(height, tallest)


def _centred(display: int) -> tuple[int, int]:
    return pygame.WINDOWPOS_CENTERED | display, pygame.WINDOWPOS_CENTERED | display
