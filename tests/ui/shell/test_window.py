import sys

import pygame
import pytest

from game.ui.shell.window import Window


@pytest.mark.parametrize(("system", "size"), [("darwin", 512), ("win32", 64)])
def test_the_icon_is_as_large_as_the_system_shows_it(system, size, launch, monkeypatch):
    """A Mac puts the window's icon in the Dock, in place of the app's own."""
    launch()
    icons = []

    class Watched(pygame.Window):
        def set_icon(self, icon):
            icons.append(icon)
            super().set_icon(icon)

    monkeypatch.setattr(pygame, "Window", Watched)
    monkeypatch.setattr(sys, "platform", system)
    Window((640, 480), whole_frames=True).place(0, fullscreen=False)
    [icon] = icons
    assert icon.size == (size, size)
    assert icon.get_bounding_rect().width > 0.75 * size
