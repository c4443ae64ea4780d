"""The keyboard. A clicker passes for one, and `clicker` picks out its buttons."""

import sys

import pygame
from pygame.event import Event

from game.ui.input.intents import Do, Intent
from game.ui.input.layouts import character
from game.words.language import _

_KEYS = {
    pygame.K_SPACE: Do.CONFIRM,
    pygame.K_RETURN: Do.CONFIRM,
    pygame.K_KP_ENTER: Do.CONFIRM,
    pygame.K_ESCAPE: Do.BACK,
    pygame.K_LEFT: Do.LEFT,
    pygame.K_RIGHT: Do.RIGHT,
    pygame.K_UP: Do.UP,
    pygame.K_DOWN: Do.DOWN,
    pygame.K_TAB: Do.NEXT,
    pygame.K_BACKSPACE: Do.ERASE,
    pygame.K_DELETE: Do.ERASE,
    pygame.K_F11: Do.FULLSCREEN,
}
_REPEATING = (Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.NEXT, Do.PREVIOUS, Do.ERASE)
# Not the right Alt, with which many layouts type letters.
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT
_UNDO_LETTER = "u"
_HELP_LETTER = "h"
_SHORTCUTS = {"v": (Do.PASTE, ""), "z": (Do.KEY, _UNDO_LETTER), "f": (Do.FULLSCREEN, "")}
_ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Keyboard:
    def __init__(self) -> None:
        self._down: set[int] = set()

    def press(self, event: Event) -> Intent | None:
        repeat = event.key in self._down
        self._down.add(event.key)
        do, text = _meaning(event)
        if repeat and do not in _REPEATING:
            return None
        return Intent(do, event.key, text, repeat=repeat)

    def release(self, event: Event) -> Intent:
        self._down.discard(event.key)
        return Intent(Do.RELEASE, event.key)

    def let_go(self) -> None:
        self._down.clear()


def fullscreen_keys() -> str:
    """What to tell people to press. On a Mac, F11 belongs to the system."""
    return _("Cmd+F") if sys.platform == "darwin" else _("F11 or Alt+Enter")


def _meaning(event: Event) -> tuple[Do, str]:
    if event.key in _ENTER_KEYS and event.mod & pygame.KMOD_ALT:
        return Do.FULLSCREEN, ""
    if event.mod & SHORTCUT_MODIFIERS:
        return _SHORTCUTS.get(character(event), (Do.KEY, ""))
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return Do.PREVIOUS, ""
    if event.key == pygame.K_F1:
        return Do.KEY, _HELP_LETTER
    return _KEYS.get(event.key, Do.KEY), character(event)
