"""The keyboard, and clickers, which pass for one."""

import pygame
from pygame.event import Event

from game.ui.input.intents import Do, Intent

_KEYS = {
    pygame.K_SPACE: Do.CONFIRM,
    pygame.K_RETURN: Do.CONFIRM,
    pygame.K_KP_ENTER: Do.CONFIRM,
    pygame.K_PAGEDOWN: Do.CONFIRM,
    pygame.K_PAGEUP: Do.AGAIN,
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
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT
_UNDO_LETTER = "u"
_HELP_LETTER = "h"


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


def _meaning(event: Event) -> tuple[Do, str]:
    if event.mod & _SHORTCUT_MODIFIERS:
        return _shortcut(event)
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return Do.PREVIOUS, ""
    return _KEYS.get(event.key, Do.KEY), _letter(event)


def _shortcut(event: Event) -> tuple[Do, str]:
    match event.key:
        case pygame.K_v:
            return Do.PASTE, ""
        case pygame.K_z:
            return Do.KEY, _UNDO_LETTER
        case pygame.K_f:
            return Do.FULLSCREEN, ""
    return Do.KEY, ""


def _letter(event: Event) -> str:
    typed: str = getattr(event, "unicode", "").lower()
    if typed and typed.isascii() and typed.isprintable():
        return typed
    # The key's own letter serves on a keyboard that types another script.
    if ord(" ") <= event.key <= ord("~"):
        return chr(event.key)
    if event.key == pygame.K_F1:
        return _HELP_LETTER
    return ""
