"""The room's far wall, dressed for the prize-giving."""

import math
from collections.abc import Iterator
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.cache import cached
from game.ui.art.pictures import load
from game.ui.art.shapes import Point, glow
from game.ui.art.theme import HIGH_CONTRAST, INK, SEAT_COLOURS, Size, Theme, darker, mix

from .floor import paint_boards, paint_rug, paint_wall
from .ovals import Oval, enlarged, fill, smooth_fill

_WALL_SHARE = 0.6
"""Of the stage's height."""
_LIGHT_MAP = (96, 57)
_LAMPLIGHT = (255, 236, 208)
_LAMP_TINT = (232, 204, 180)
_DUSK = (104, 88, 104)
_RAY = (214, 140, 84)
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


def paint_party(picture: Surface, stage: Rect, unit: float, theme: Theme) -> Iterator[None]:
    """In slices short enough to fit between frames. The podium will stand in `stage`."""
    if theme is HIGH_CONTRAST:
        picture.fill(theme.room)
        return
    whole = picture.get_rect()
    wall = whole.move_to(height=stage.top + round(stage.height * _WALL_SHARE))
    paint_wall(picture, wall, unit * 1.5)
    yield
    yield from _rays(picture, stage, wall.move_to(height=wall.height - round(52 * unit)))
    floor = Rect(0, wall.bottom, whole.width, whole.height - wall.bottom)
    picture.set_clip(floor)
    yield from paint_boards(picture, floor, unit * 1.3)
    picture.set_clip(None)
    depth = stage.bottom - wall.bottom
    yield from paint_rug(picture, Oval(stage.centerx, wall.bottom + depth * 0.62, stage.width * 0.6, depth * 0.5))
    _scraps(picture, Rect(stage.left, floor.top, stage.width, floor.height).inflate(0, -20 * unit), unit)
    yield
    plant = load("room/plant", round(260 * unit), round(292 * unit))
    picture.blit(plant, plant.get_rect(midbottom=(stage.right - 50 * unit, wall.bottom + 44 * unit)))
    yield
    for strip, place in enlarged(_light(whole, stage), whole):
        picture.blit(strip, place, special_flags=pygame.BLEND_RGB_MULT)
        yield
    _lamp(picture, (stage.left + 60 * unit, wall.bottom + 30 * unit), unit)
    yield
    _bunting(picture, stage.inflate(40 * unit, 0), unit)


def _rays(picture: Surface, stage: Rect, wall: Rect) -> Iterator[None]:
    """A sunburst on the wallpaper, fading outwards from behind the winner."""
    centre = Vector2(stage.centerx, stage.top + stage.height * 0.42)
    paper = picture.get_at((1, 1))
    bare = (paper.r, paper.g, paper.b)
    steps = 24
    picture.set_clip(wall)
    for step in range(steps, 0, -1):
        reach = stage.width * 0.62 * step / steps
        colour = mix(_RAY, bare, step / steps)
        for ray in range(_RAYS):
            edges = [centre + Vector2(reach, 0).rotate((ray + side) * 360 / _RAYS) for side in (-0.25, 0.25)]
            smooth_fill(picture, colour, [(point.x, point.y) for point in (centre, *edges)])
        yield
    picture.set_clip(None)


def _lamp(picture: Surface, foot: Point, unit: float) -> None:
    lamp = load("room/lamp", round(170 * unit), round(340 * unit))
    # It is drawn for a dim corner, and here it is switched on.
    lamp.blit(lamp.copy(), special_flags=pygame.BLEND_RGB_ADD)
    lamp.fill(_LAMP_TINT, special_flags=pygame.BLEND_RGB_MULT)
    place = lamp.get_rect(midbottom=foot)
    halo = glow((place.height, place.height), _LAMPLIGHT, 70, 0.1)
    picture.blit(halo, halo.get_rect(center=(place.centerx, place.top + place.height // 5)))
    picture.blit(lamp, place)


def _scraps(picture: Surface, floor: Rect, unit: float) -> None:
    """Confetti that has landed."""
    rng = Random(3)
    for _scrap in range(_SCRAPS):
        centre = Vector2(rng.uniform(floor.left, floor.right), rng.uniform(floor.top, floor.bottom))
        turn = rng.uniform(0, 180)
        corners = [Vector2(x, y).rotate(turn) * unit for x, y in ((-9, -5), (9, -5), (9, 5), (-9, 5))]
        points = [(centre.x + corner.x, centre.y + corner.y * 0.6) for corner in corners]
        smooth_fill(picture, rng.choice(SEAT_COLOURS), points)


def _light(whole: Rect, stage: Rect) -> Surface:
    """Small, to be enlarged and multiplied in."""
    light = Surface(_LIGHT_MAP).convert()
    light.fill(_DUSK)
    across = light.width / whole.width
    down = light.height / whole.height
    pool = pygame.FRect(stage.left * across, stage.top * down, stage.width * across, stage.height * down)
    steps = 32
    for step in range(steps, 0, -1):
        away = step / steps
        pygame.draw.ellipse(light, mix(_LAMPLIGHT, _DUSK, away**2), pool.scale_by(1.7 * away))
    return pygame.transform.box_blur(light, 2)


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
