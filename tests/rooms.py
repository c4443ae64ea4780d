"""Tests open the same few rooms hundreds of times, so each is painted once and then copied."""

from functools import lru_cache

import pygame

from game.ui.art import room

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
