"""The window: its display, its size and how a frame reaches it."""

import pygame
from pygame import Rect, Surface

from .art.pictures import portrait
from .theme import Size

TITLE = "Dice Circle"
SMALLEST = (640, 480)


class Window:
    def __init__(self, size: Size | None, whole_frames: bool | None = None) -> None:
        self._size = size
        # Only pygame.Window is sharp on a Retina or scaled Wayland screen, and it presents whole frames.
        # Elsewhere set_mode is as sharp, and can present just what changed.
        self._whole = pygame.display.get_driver() in ("cocoa", "wayland") if whole_frames is None else whole_frames
        self._window: pygame.Window | None = None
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
        if self._placed != (display, fullscreen):
            try:
                self._open(display, fullscreen)
            except pygame.error:
                if not display:
                    raise
                self._open(0, fullscreen)
                return False
        return found

    def _open(self, display: int, fullscreen: bool) -> None:
        desktop = self.displays()[display]
        if self._placed and self._placed == (display, False):
            self._size = self._window.size if self._window else self.surface.size
        size = self._size or (desktop[0] * 9 // 10, desktop[1] * 17 // 20)
        if self._placed:
            size = (min(size[0], desktop[0]), min(size[1], desktop[1]))
        centred = (pygame.WINDOWPOS_CENTERED | display,) * 2
        if self._whole:
            if self._window is None:
                self._window = pygame.Window(TITLE, size, centred, resizable=True, allow_high_dpi=True)
                self._window.minimum_size = SMALLEST
                self._window.get_surface()
                self._window.set_icon(portrait("fox", "party", 0, 128))
            self._window.set_windowed()
            self._window.position = centred
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
        else:
            if self._placed and self._placed[0] != display:
                # set_mode keeps an open window where it is, whatever display it is asked for.
                pygame.display.quit()
                pygame.display.init()
            pygame.display.set_caption(TITLE)
            flags = pygame.FULLSCREEN if fullscreen else pygame.RESIZABLE
            pygame.display.set_mode(desktop if fullscreen else size, flags, display=display)
            pygame.display.set_icon(portrait("fox", "party", 0, 64))
        self._placed = (display, fullscreen)

    @property
    def surface(self) -> Surface:
        surface = self._window.get_surface() if self._window else pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def density(self) -> float:
        """Pixels to one of the pointer's units."""
        return self.surface.width / self._window.size[0] if self._window else 1.0

    def present(self, changed: list[Rect]) -> None:
        if changed and self._window:
            self._window.flip()
        elif changed:
            pygame.display.update(changed)
