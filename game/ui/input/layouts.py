"""Which of the game's letters, digits and marks a key stands for, on any keyboard layout.

Text input is off during play, so SDL tells only a key's place and its unshifted character.
"""

import string
import unicodedata

import pygame
from pygame.event import Event

_NUMBER_PAD = {
    pygame.K_KP0: "0",
    pygame.K_KP1: "1",
    pygame.K_KP2: "2",
    pygame.K_KP3: "3",
    pygame.K_KP4: "4",
    pygame.K_KP5: "5",
    pygame.K_KP6: "6",
    pygame.K_KP7: "7",
    pygame.K_KP8: "8",
    pygame.K_KP9: "9",
    pygame.K_KP_PERIOD: ".",
}
# SDL numbers the places of A to Z in order, and those of the top row from 1 to 0.
_LETTER_PLACES = dict(enumerate(string.ascii_lowercase, start=pygame.KSCAN_A))
_DIGIT_PLACES = dict(enumerate("1234567890", start=pygame.KSCAN_1))
_MARKS_AMONG_LETTERS = (",", ".", ";")
"""AZERTY and Dvorak have these where QWERTY has letters, and those letters elsewhere."""
_LAST_CHARACTER = 0x10FFFF
"""Keys with no character, such as the arrows, have larger codes."""


def character(event: Event) -> str:
    """In lower case, or nothing. The key's own if the game can use it, or else what QWERTY has in its place."""
    if event.key in _NUMBER_PAD:
        return _NUMBER_PAD[event.key]
    own = chr(event.key) if 0 < event.key <= _LAST_CHARACTER else ""
    if own.isascii() and own.isalnum():
        return own.lower()

    place = getattr(event, "scancode", None)
    if place in _DIGIT_PLACES:
        return _DIGIT_PLACES[place]
    if _is_dot(own, place, event.mod):
        return "."
    # A layout with Latin letters has all of A to Z somewhere, so its ç or é must not stand in for one.
    if place in _LETTER_PLACES and own not in _MARKS_AMONG_LETTERS and not _is_latin(own):
        return _LETTER_PLACES[place]
    return own if own.isascii() and own.isprintable() else ""


def _is_dot(own: str, place: int | None, modifiers: int) -> bool:
    # A clicker's blank-screen button sends this place, whatever the layout.
    if place == pygame.KSCAN_PERIOD:
        return True
    # On AZERTY the dot is printed above the semicolon.
    shifted = bool(modifiers & (pygame.KMOD_SHIFT | pygame.KMOD_CAPS))
    return shifted and own == ";" and place == pygame.KSCAN_COMMA


def _is_latin(own: str) -> bool:
    return bool(own) and unicodedata.name(own, "").startswith("LATIN")
