"""The table, and the cloth behind the menus."""

import math
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.art.theme import WHITE, Colour, Size, Theme, darker, mix

from .cache import cached
from .shapes import Point


def oval(box: Rect, squareness: float, count: int = 160) -> list[Point]:
    """Clockwise from the bottom. A squareness of 2 is an ellipse, and more fills the corners."""
    points = []
    for index in range(count):
        angle = math.pi / 2 + 2 * math.pi * index / count
        x, y = math.cos(angle), math.sin(angle)
        reach = (abs(x) ** squareness + abs(y) ** squareness) ** (-1 / squareness)
        points.append((box.centerx + x * reach * box.width / 2, box.centery + y * reach * box.height / 2))
    return points


def _noise(size: Size, seed: int, depth: int) -> Surface:
    """Greys from 0 to `depth`."""
    data = Random(seed).randbytes(size[0] * size[1])
    picture = pygame.image.frombytes(data, size, "P")
    picture.set_palette([(value * depth // 255,) * 3 for value in range(256)])
    return picture.convert()


def _cloth(size: Size, colour: Colour, falloff: float) -> Surface:
    """Felt under a lamp."""
    lamp = Surface((33, 19))
    for y in range(19):
        for x in range(33):
            away = ((x - 16) / 16) ** 2 + ((y - 8.5) / 9) ** 2
            lamp.set_at((x, y), darker(colour, min(0.8, falloff * away)))
    # The fibres hide the steps of a cheap enlargement.
    half = pygame.transform.smoothscale(lamp.convert(), (max(1, size[0] // 4), max(1, size[1] // 4)))
    picture, fibres = pygame.transform.scale(half, size), _noise((256, 256), 1, 9)
    tiles = [(fibres, (x, y)) for x in range(0, size[0], 256) for y in range(0, size[1], 256)]
    picture.fblits(tiles, pygame.BLEND_RGB_ADD)
    return picture


@cached
def backdrop(size: Size, theme: Theme) -> Surface:
    return _cloth(size, darker(theme.felt, 0.12), 0.26)


def fill_smoothly(picture: Surface, colour: Colour | tuple[int, int, int, int], points: list[Point]) -> None:
    pygame.draw.polygon(picture, colour, points)
    pygame.draw.aalines(picture, colour, True, points)


def table(size: Size, box: Rect, squareness: float, rim: int, theme: Theme) -> Surface:
    """The table in its room, with its top filling `box`."""

    def outline(inset: float, drop: float = 0) -> list[Point]:
        return [(x, y + drop) for x, y in oval(box.inflate(-2 * inset, -2 * inset), squareness)]

    picture = _cloth(size, mix(theme.room, WHITE, 0.04), 0.2)
    for step in (3, 2, 1):
        pygame.draw.polygon(picture, darker(theme.room, 0.7 - 0.15 * step), outline(-step * rim / 7, rim * 0.5))
    fill_smoothly(picture, darker(theme.wood, 0.6), outline(0, rim * 0.3))
    # The rim is rounded: dark at both edges, with a gleam near its crown.
    for depth, light in (
        (0, -0.4),
        (0.07, -0.2),
        (0.15, -0.06),
        (0.25, 0.06),
        (0.36, 0.16),
        (0.46, 0.06),
        (0.58, -0.04),
        (0.72, -0.18),
        (0.84, -0.4),
    ):
        tone = mix(theme.wood, (255, 224, 170), light) if light > 0 else darker(theme.wood, -light)
        fill_smoothly(picture, tone, outline(rim * depth))
    _grain(picture, box, squareness, rim, theme)
    fill_smoothly(picture, darker(theme.gold, 0.22), outline(rim * 0.92))
    fill_smoothly(picture, darker(theme.felt, 0.72), outline(rim))
    felt = _cloth(size, theme.felt, 0.3)
    _lay_felt(picture, felt, [outline(rim * (1.03 + 0.07 * step), rim * 0.035 * step) for step in range(7)])
    stitches = oval(box.inflate(-4.2 * rim, -4.2 * rim), squareness, 400)
    for start, end in zip(stitches[::2], stitches[1::2], strict=True):
        pygame.draw.aaline(picture, mix(darker(theme.felt, 0.2), theme.gold, 0.25), start, end, max(1, rim // 20))
    return picture


def _grain(picture: Surface, box: Rect, squareness: float, rim: int, theme: Theme) -> None:
    rng = Random(2)
    for lane in range(9):
        inset = rim * (0.12 + 0.08 * lane)
        points = oval(box.inflate(-2 * inset, -2 * inset), squareness)
        for _ in range(12):
            start = rng.randrange(len(points))
            streak = [
                (x, y + rng.uniform(-1, 1) * rim / 60) for x, y in (points * 2)[start : start + rng.randint(3, 12)]
            ]
            pygame.draw.aalines(picture, darker(theme.wood, rng.uniform(0.15, 0.35)), False, streak)


def _lay_felt(picture: Surface, felt: Surface, outlines: list[list[Point]]) -> None:
    """The cloth fades in over these outlines, which leaves the rim's shadow on it."""
    mask = Surface(felt.size, pygame.SRCALPHA)
    for step, points in enumerate(outlines, 1):
        pygame.draw.polygon(mask, (*WHITE, round(255 * (step / len(outlines)) ** 0.6)), points)
    mask.blit(felt, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(mask)
