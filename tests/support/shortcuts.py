"""Tests open the game thousands of times, so what they would paint alike each time is painted once."""

from functools import lru_cache

import pygame

from game.ui.art import cache
from game.ui.art.room import room

KEPT_BYTES = 400_000_000
_paint_room = room.paint_room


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


class KeptPictures:
    """In place of the cache, for the scenes that would empty it."""

    @staticmethod
    def reset(_screen):
        cache._store.limit = KEPT_BYTES
