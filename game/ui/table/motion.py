"""Paths and easing."""

import math

import pygame
from pygame import Surface

from game.ui.art.shapes import Point


def ease(t: float) -> float:
    t = min(1.0, max(0.0, t))
    return t * t * (3 - 2 * t)


def between(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def arc(start: Point, end: Point, middle: Point, pull: float, t: float) -> Point:
    """A curve that bows `pull` pixels toward the table's `middle`, or away from it if `pull` is negative."""
    half = between(start, end, 0.5)
    away = math.dist(half, middle)
    bend = between(half, middle, min(1.0, pull / away)) if away > 1 else (half[0], half[1] - abs(pull))
    return between(between(start, bend, t), between(bend, end, t), t)


def stagger(t: float, index: int, count: int, flight: float) -> float:
    """The progress of one of several things that leave in turn, each taking `flight` of the time."""
    return (t - (1 - flight) * index / max(1, count - 1)) / flight


def resized(picture: Surface, width: float, height: float) -> Surface:
    size = (max(1, round(width)), max(1, round(height)))
    return picture if size == picture.size else pygame.transform.smoothscale(picture, size)
