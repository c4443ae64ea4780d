"""Tests open the game thousands of times, so what they would paint alike each time is painted once."""

from functools import lru_cache

import pygame

from game.ui.art import cache
from game.ui.art.room import front, room
from game.ui.art.theme import HIGH_CONTRAST
from game.ui.shell.scenery import Scenery

KEPT_BYTES = 400_000_000
_paint_room = room.paint_room
_behind = Scenery.behind


@lru_cache(maxsize=32)
def _painted(size, table, *style):
    picture = pygame.Surface(size)
    for _ in _paint_room(picture, pygame.Rect(table), *style):
        pass
    return picture


def paint_room(picture, table, *style):
    yield
    picture.blit(_painted(picture.size, tuple(table), *style))
    yield


@lru_cache(maxsize=16)
def _front(size, name):
    picture = pygame.Surface(size)
    for _ in front.paint_front(picture, name):
        pass
    return picture


def behind(scenery, look, name):
    """The room is there from a page's first picture."""
    return _behind(scenery, look, name) if look.theme is HIGH_CONTRAST else _front(look.size, name)


class KeptPictures:
    """In place of the cache, for the scenes that would empty it."""

    @staticmethod
    def reset(_screen):
        cache._store.limit = KEPT_BYTES
