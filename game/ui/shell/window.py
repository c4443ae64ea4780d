"""The window: its display, its size and how a frame reaches it."""

import contextlib
import warnings

import pygame
from pygame import Rect, Surface

from game.ui.art.pictures import portrait
from game.ui.art.theme import Size

TITLE = "Dice Circle"
SMALLEST = (640, 480)


class Window:
    def __init__(self, size: Size | None, whole_frames: bool | None = None) -> None:
        self._size = size
        # Only pygame.Window is sharp on a Retina or scaled Wayland screen, and it presents whole frames.
        # Elsewhere set_mode is as sharp, and can present just what changed.
        self._whole = pygame.display.get_driver() in ("cocoa", "wayland") if whole_frames is None else whole_frames
        self._placed: tuple[int, bool] | None = None

    @staticmethod
    def displays() -> list[Size]:
        return pygame.display.get_desktop_sizes()

    @property
    def display(self) -> int:
        return self._placed[0] if self._placed else 0

    def place(self, display: int, fullscreen: bool) -> bool:
        """Opens or moves the window. False if that display is gone, and the main one was used."""
        found = display < len(self.displays())
        display *= found
        if self._placed is None:
            try:
                self._open(display)
            except pygame.error:
                if not display:
                    raise
                found, display = False, 0
                self._open(display)
            self._placed = (display, False)
        if self._placed != (display, fullscreen):
            self._move(display, fullscreen)
        return found

    def _open(self, display: int) -> None:
        size = self._size or _comfortable(self.displays()[display])
        if self._whole:
            self._window = pygame.Window(TITLE, size, _centred(display), resizable=True, allow_high_dpi=True)
            self._window.get_surface()
        else:
            pygame.display.set_caption(TITLE)
            pygame.display.set_mode(size, pygame.RESIZABLE, display=display)
            # Through set_mode, a window that leaves full screen keeps the screen's size and hangs over its edge.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._window = pygame.Window.from_display_module()
        self._window.minimum_size = SMALLEST
        self._window.set_icon(portrait("fox", "party", 0, 64))

    def _move(self, display: int, fullscreen: bool) -> None:
        desktop = self.displays()[display]
        with contextlib.suppress(pygame.error):  # a window manager may refuse
            if self._placed and self._placed[1]:
                self._window.set_windowed()
            else:
                self._size = self._window.size
            if display != self.display:
                self._window.restore()
            # Where no window manager does it, full screen is no more than a window of the screen's size.
            size = tuple(map(min, self._size or desktop, _comfortable(desktop)))
            self._window.size = desktop if fullscreen else size
            self._window.position = _centred(display)
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
        self._placed = (display, fullscreen)

    @property
    def surface(self) -> Surface:
        surface = self._window.get_surface() if self._whole else pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def density(self) -> float:
        """Pixels to one of the pointer's units."""
        return self.surface.width / self._window.size[0] if self._whole else 1.0

    def present(self, changed: list[Rect]) -> None:
        # A resize between drawing and presenting loses one frame; the next is drawn afresh.
        with contextlib.suppress(pygame.error):
            if changed and self._whole:
                self._window.flip()
            elif changed:
                pygame.display.update(changed)


def _comfortable(desktop: Size) -> Size:
    """Large, with room left for a title bar and a task bar."""
    return desktop[0] * 9 // 10, desktop[1] * 17 // 20


def _centred(display: int) -> tuple[int, int]:
    return pygame.WINDOWPOS_CENTERED | display, pygame.WINDOWPOS_CENTERED | display
