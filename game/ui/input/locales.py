"""What the person has told their system about their language and their country."""

from pygame.system import get_pref_locales

from game.words import formats, language


def follow_the_system() -> None:
    """Hands them to the words, which don't import pygame."""
    locales = get_pref_locales()
    language.use_system([f"{each['language']}_{each['country'] or ''}" for each in locales])
    formats.use_country(next((each["country"] for each in locales if each["country"]), ""))
