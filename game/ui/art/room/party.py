"""The room's far wall, dressed for the prize-giving."""

import math
from collections.abc import Iterator
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point
from game.ui.art.theme import HIGH_CONTRAST, INK, SEAT_COLOURS, Size, Theme, darker

from . import things
from .front import paint_bare
from .ovals import Oval, fill, smooth_fill
from .room import light_up, pool_of_light
from .rooms import ROOMS, Room
from .things import Thing

_WALL_SHARE = 0.6
"""Of the stage's height."""
_LIGHT_MAP = (96, 57)
_THING_SCALE = 1.25
_RAY = (102, 74, 30)
_RAYS = 18
_FLAG_WIDTH = 62
_SWAG_WIDTH = 440
_SCRAPS = 70


@cached
def dusk(size: Size, theme: Theme) -> Surface:
    """The room with its lights off, for the moment that painting it takes."""
    picture = Surface(size)
    picture.fill(theme.room)
    return picture


def paint_party(
    picture: Surface, stage: Rect, unit: float, theme: Theme, room: str, furnished: bool = True
) -> Iterator[None]:
    """In slices short enough to fit between frames. The podium will stand in `stage`."""
    if theme is HIGH_CONTRAST:
        picture.fill(theme.room)
        return
    whole = picture.get_rect()
    wall = whole.move_to(height=stage.top + round(stage.height * _WALL_SHARE))
    floor = Rect(0, wall.bottom, whole.width, whole.height - wall.bottom)
    depth = stage.bottom - wall.bottom
    rug = Oval(stage.centerx, wall.bottom + depth * 0.62, stage.width * 0.6, depth * 0.5)
    yield from paint_bare(picture, room, floor, rug, unit * 1.3)
    yield from _rays(picture, stage, wall)
    _scraps(picture, Rect(stage.left, floor.top, stage.width, floor.height).inflate(0, -20 * unit), unit)
    yield
    yield from light_up(picture, _light(whole, stage, ROOMS[room]))
    furniture = ROOMS[room].things if furnished else ()
    for thing, x in zip(furniture, (stage.left + 70 * unit, stage.right - 60 * unit), strict=False):
        _stand(picture, thing, (x, wall.bottom + 40 * unit), unit * _THING_SCALE, theme)
        yield
    _bunting(picture, stage.inflate(40 * unit, 0), unit)


def _rays(picture: Surface, stage: Rect, wall: Rect) -> Iterator[None]:
    """A sunburst of light on the wall, fading outwards from behind the winner."""
    centre = Vector2(stage.centerx, stage.top + stage.height * 0.42)
    light = Surface((min(wall.width, round(centre.x + stage.width * 0.62)), wall.height))
    steps = 24
    for step in range(steps, 0, -1):
        reach = stage.width * 0.62 * step / steps
        colour = darker(_RAY, step / steps)
        for ray in range(_RAYS):
            edges = [centre + Vector2(reach, 0).rotate((ray + side) * 360 / _RAYS) for side in (-0.25, 0.25)]
            smooth_fill(light, colour, [(point.x, point.y) for point in (centre, *edges)])
        yield
    picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)


def _stand(picture: Surface, thing: Thing, foot: Point, scale: float, theme: Theme) -> None:
    size = (max(8, round(thing.size[0] * scale)), max(8, round(thing.size[1] * scale)))
    sprites = Frame()
    box = Rect((0, 0), size).move_to(midbottom=foot)
    things.draw_setting(sprites, thing, box, lit=True)
    sprites.put(things.picture(thing.drawing, size, False, theme, 0), midbottom=foot)
    picture.fblits(sprites)


def _scraps(picture: Surface, floor: Rect, unit: float) -> None:
    """Confetti that has landed."""
    rng = Random(3)
    for _scrap in range(_SCRAPS):
        centre = Vector2(rng.uniform(floor.left, floor.right), rng.uniform(floor.top, floor.bottom))
        turn = rng.uniform(0, 180)
        corners = [Vector2(x, y).rotate(turn) * unit for x, y in ((-9, -5), (9, -5), (9, 5), (-9, 5))]
        points = [(centre.x + corner.x, centre.y + corner.y * 0.6) for corner in corners]
        smooth_fill(picture, rng.choice(SEAT_COLOURS), points)


def _light(whole: Rect, stage: Rect, room: Room) -> Surface:
    across = _LIGHT_MAP[0] / whole.width
    down = _LIGHT_MAP[1] / whole.height
    pool = pygame.FRect(stage.left * across, stage.top * down, stage.width * across, stage.height * down)
    return pygame.transform.box_blur(pool_of_light(_LIGHT_MAP, pool.scale_by(1.7), room.lamplight, room.dusk), 2)


def _bunting(picture: Surface, stage: Rect, unit: float) -> None:
    swags = max(1, round(stage.width / (_SWAG_WIDTH * unit)))
    flags = max(1, round(stage.width / swags / (_FLAG_WIDTH * unit)))

    def string(flag: float) -> Vector2:
        sag = abs(math.sin(math.pi * flag / flags))
        return Vector2(
            stage.left + stage.width * flag / (flags * swags), stage.top + stage.height * (0.12 + 0.06 * sag)
        )

    for flag in range(flags * swags):
        left = string(flag + 0.07)
        right = string(flag + 0.93)
        tip = (left + right) / 2 + (right - left).rotate(90)
        points = [(point.x, point.y) for point in (left, right, tip)]
        fill(picture, darker(SEAT_COLOURS[flag % 7], 0.14), points)
        for start, end in ((left, tip), (tip, right), (string(flag), string(flag + 1))):
            pygame.draw.aaline(picture, INK, start, end, max(1, round(3 * unit)))
