"""What SDL must be told before it starts, and whether the right pygame is installed."""

import os
import sys

from game.words.language import _

_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # The projector stays up while the host clicks on the laptop.
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_X11_WMCLASS": "dice-circle",
    "SDL_APP_NAME": "Dice Circle",
}


def _set_hints() -> None:
    for key, value in _HINTS.items():
        os.environ.setdefault(key, value)
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        # X11 takes small updates directly; through OpenGL every one costs a whole frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def pygame_problem() -> str:
    """Sets SDL's hints and imports pygame. Gives what is wrong with it, or nothing."""
    _set_hints()
    try:
        import pygame  # slow to import, and the subcommands have no use for it
    except ImportError:
        return _("pygame-ce is missing or broken.")
    if not getattr(pygame, "IS_CE", False):
        return _("pygame was installed over pygame-ce, which this game needs.")
    return ""
