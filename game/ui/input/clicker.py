"""A presenter's clicker. Forward does what is lit, and Back moves the light."""

from enum import Enum, auto

import pygame
from pygame.event import Event

from game.people.names import clean_name
from game.storage.settings import Settings
from game.ui.input.intents import Do, Intent
from game.ui.input.keyboard import SHORTCUT_MODIFIERS
from game.ui.input.layouts import character
from game.words.language import N_, _

_USUAL_BUTTONS = {"PageDown": Do.CONFIRM, "PageUp": Do.CYCLE}
_MOUSE = "Mouse "
_MOUSE_BUTTONS = (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT, pygame.BUTTON_X1, pygame.BUTTON_X2)
"""Not the left one, or nobody could point any more."""
_EDITING_KEYS = (pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_RETURN, pygame.K_KP_ENTER)
_MODIFIER_KEYS = (
    pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT,
    pygame.K_LGUI, pygame.K_RGUI, pygame.K_MODE, pygame.K_CAPSLOCK,
)  # fmt: skip
_FIRST_KEY_WITHOUT_CHARACTER = 1 << 30
_LABELS = {
    # Translators: here and below are the keys of a keyboard.
    "Left": N_("Left arrow"),
    "Right": N_("Right arrow"),
    "Up": N_("Up arrow"),
    "Down": N_("Down arrow"),
    "PageUp": N_("Page Up"),
    "PageDown": N_("Page Down"),
    "Space": N_("Space"),
    "Return": N_("Enter"),
    "Backspace": N_("Backspace"),
}


class Mode(Enum):
    """What the scene on top wants of the keys."""

    USUAL = auto()
    TYPING = auto()
    LEARNING = auto()


class Clicker:
    def __init__(self) -> None:
        self.in_use = False
        """One of its buttons has been pressed in this run, so the screen shows what they do."""

    def read(self, event: Event, usual: Intent | None, settings: Settings, mode: Mode) -> Intent | None:
        """What the event means. That is the `usual` intent, unless the event is a press of one of its buttons."""
        button = _button(event)
        if not button or (mode is Mode.TYPING and _types(event)):
            return usual
        do = Do.LEARN if mode is Mode.LEARNING else _meanings(settings).get(button)
        if do is None:
            return usual
        held = event.type == pygame.KEYDOWN and (usual is None or usual.repeat)
        if held:
            return None
        source = usual.source if usual else None
        if do is Do.LEARN:
            return Intent(do, source, button)
        self.in_use = True
        return Intent(do, source, clicked=True)


def is_learned(settings: Settings) -> bool:
    forward = settings.clicker_forward
    back = settings.clicker_back
    return bool(forward and back) and forward != back


def label(button: str) -> str:
    """A button's name for people."""
    if button.startswith(_MOUSE):
        return _("Mouse button {number}").format(number=clean_name(button.removeprefix(_MOUSE)))
    return _(_LABELS[button]) if button in _LABELS else clean_name(button)


def _meanings(settings: Settings) -> dict[str, Do]:
    if not is_learned(settings):
        return _USUAL_BUTTONS
    return _USUAL_BUTTONS | {settings.clicker_forward: Do.CONFIRM, settings.clicker_back: Do.CYCLE}


def _button(event: Event) -> str:
    """The name under which the pressed button is saved, or nothing if it can't be a clicker's."""
    if event.type == pygame.MOUSEBUTTONDOWN and event.button in _MOUSE_BUTTONS and not event.touch:
        return f"{_MOUSE}{event.button}"
    if event.type != pygame.KEYDOWN or event.mod & SHORTCUT_MODIFIERS:
        return ""
    # Esc stays the way out of everything, whatever has been learned.
    if event.key == pygame.K_ESCAPE or event.key in _MODIFIER_KEYS:
        return ""
    return pygame.key.name(event.key, use_compat=False) or f"#{getattr(event, 'scancode', 0)}"


def _types(event: Event) -> bool:
    """Whether someone who is typing a name needs this key."""
    if event.type != pygame.KEYDOWN:
        return False
    has_character = event.key < _FIRST_KEY_WITHOUT_CHARACTER and chr(event.key).isprintable()
    return has_character or bool(character(event)) or event.key in _EDITING_KEYS
