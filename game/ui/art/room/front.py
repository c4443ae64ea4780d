"""A room with no table in it, seen from the front: what pages stand on."""

from collections.abc import Iterator
from dataclasses import replace

import pygame
from pygame import FRect, Rect, Surface

from game.ui.art.shapes import shade
from game.ui.art.theme import Look, darker

from .floor import paint_wall
from .ovals import Oval
from .room import light_up, pool_of_light
from .rooms import ROOMS
from .things import Thing

_WALL_SHARE = 0.68
_WALL_DRAWN = 438
"""Just under the height of a wall's drawing."""
_LIGHT_MAP = (96, 57)
_LIGHTEST = (84, 84, 84)
"""As a grey. Words of any of the theme's colours keep a contrast of 4.5 on it."""
_PUREST = (122, 94, 255)
"""A strong colour is lighter than its grey."""
_DIMMING = 0.16
_UNDER_TITLES = 0.14
"""The share of the height that is darker still."""
_STRIPS = 8
_FEET = 0.86
_FIRST, _SIDE_BY_SIDE = 104, 236
_REACH = (12, 0)


def floor_of(size: tuple[int, int]) -> Rect:
    wall = round(size[1] * _WALL_SHARE)
    return Rect(0, wall, size[0], size[1] - wall)


def paint_bare(picture: Surface, room: str, floor: Rect, rug: Oval, unit: float) -> Iterator[None]:
    yield from ROOMS[room].paint_floor(picture, floor, unit)
    yield from paint_wall(picture, room, floor.move_to(top=0, height=floor.top), floor.top / _WALL_DRAWN)
    yield from ROOMS[room].paint_rug(picture, rug)


def paint_front(picture: Surface, room: str, dimmed: bool = True) -> Iterator[None]:
    floor = floor_of(picture.size)
    rug = Oval(floor.centerx, floor.top + floor.height * 0.62, floor.width * 0.42, floor.height * 0.5)
    yield from paint_bare(picture, room, floor, rug, Look(picture.size).unit * 1.3)
    if dimmed:
        pool = FRect((0, 0), _LIGHT_MAP).scale_by(1.8)
        light = pool_of_light(
            _LIGHT_MAP, pool, darker(ROOMS[room].lamplight, _DIMMING), darker(ROOMS[room].dusk, _DIMMING)
        )
        shade(light.subsurface(0, 0, light.width, round(light.height * _UNDER_TITLES)), 110, 255)
        yield from light_up(picture, light)
        yield from _dim_for_words(picture)


def _dim_for_words(picture: Surface) -> Iterator[None]:
    """Takes white away from whatever is too light, which keeps its hue."""
    height = picture.height // _STRIPS + 1
    lightest, purest = Surface((picture.width, height)), Surface((picture.width, height))
    lightest.fill(_LIGHTEST)
    purest.fill(_PUREST)
    for top in range(0, picture.height, height):
        strip = picture.subsurface(0, top, picture.width, min(height, picture.height - top))
        excess = pygame.transform.grayscale(strip)
        excess.blit(lightest, special_flags=pygame.BLEND_RGB_SUB)
        strip.blit(excess, special_flags=pygame.BLEND_RGB_SUB)
        strip.blit(purest, special_flags=pygame.BLEND_RGB_MIN)
        yield


def things_in_front(room: str, height: float, each_side: int) -> list[Thing]:
    """In a row, from the sides inward, the tall ones first. `height` is the screen's, in the units of their sizes."""
    placed = []
    things = [thing for thing in ROOMS[room].things if not thing.burns]
    for side in (1, -1):
        for index, thing in enumerate([thing for thing in things if thing.spot[0] * side > 0][:each_side]):
            spot = (side * (_FIRST + _SIDE_BY_SIDE * index), round(_FEET * height))
            placed.append(replace(thing, spot=spot, at_the_wall=False, reach=_REACH))
    return placed
