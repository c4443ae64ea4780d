"""Circles on the floor or the table, which the camera sees as ellipses, and the soft light that falls on them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.ui.art.shapes import Point
from game.ui.art.theme import Colour

_CORNERS = 144
_STRIPS = 8


@dataclass(frozen=True)
class Oval:
    x: float
    y: float
    across: float
    down: float

    @staticmethod
    def inside(box: Rect) -> "Oval":
        """Through the middles of the box's outermost pixels."""
        across = (box.width - 1) / 2
        down = (box.height - 1) / 2
        return Oval(box.left + across, box.top + down, across, down)

    def scaled(self, share: float) -> "Oval":
        return Oval(self.x, self.y, self.across * share, self.down * share)

    def lowered(self, drop: float) -> "Oval":
        return Oval(self.x, self.y + drop, self.across, self.down)

    def inset(self, pixels: float) -> "Oval":
        return Oval(self.x, self.y, self.across - pixels, self.down - pixels)

    def holds(self, point: Point) -> bool:
        return math.hypot((point[0] - self.x) / self.across, (point[1] - self.y) / self.down) <= 1

    def at(self, turn: float) -> Point:
        """`turn` goes clockwise on the screen, from 0 at the right to 1."""
        angle = turn * math.tau
        return (self.x + self.across * math.cos(angle), self.y + self.down * math.sin(angle))

    def arc(self, start: float = 0, end: float = 1) -> list[Point]:
        steps = max(2, round(abs(end - start) * _CORNERS))
        return [self.at(start + (end - start) * step / steps) for step in range(steps + 1)]


def fill(picture: Surface, colour: Colour, points: list[Point]) -> None:
    # Left to itself, pygame rounds down, and the fill would stick out past a smooth edge.
    pygame.draw.polygon(picture, colour, [(x + 0.5, y + 0.5) for x, y in points])


def smooth_fill(picture: Surface, colour: Colour, points: list[Point]) -> None:
    fill(picture, colour, points)
    pygame.draw.aalines(picture, colour, True, points)


def band(picture: Surface, colour: Colour, outer: Oval, inner: Oval) -> None:
    """Fills between two ovals. Only the outer edge is smooth: the next band covers the inner."""
    fill(picture, colour, outer.inset(0.8).arc() + inner.inset(1.5).arc(1, 0))
    for pixels in (0, 0.5, 1):
        pygame.draw.aalines(picture, colour, False, outer.inset(pixels).arc())


def enlarged(small: Surface, box: Rect) -> Iterator[tuple[Surface, Rect]]:
    """The small picture stretched smoothly over the box, a strip at a time."""
    rows = small.height - 1
    for strip in range(_STRIPS):
        first = rows * strip // _STRIPS
        last = rows * (strip + 1) // _STRIPS
        top = box.height * first // rows
        bottom = box.height * last // rows
        # Each strip ends on the row that starts the next, so no seam shows.
        source = small.subsurface(0, first, small.width, last - first + 1)
        place = Rect(box.left, box.top + top, box.width, bottom - top)
        yield pygame.transform.smoothscale(source, place.size), place
