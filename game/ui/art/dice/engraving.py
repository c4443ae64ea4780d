"""Marks cut into a die's faces: finer than outlines, but too slow for a die that moves."""

import cmath
import math

import pygame

from game.ui.art.theme import Colour

from .space import Vector


def engrave(
    picture: pygame.Surface,
    stencil: pygame.Surface,
    ink: Colour,
    centre: tuple[float, float],
    width: float,
) -> None:
    """Sink a mark into the face: its upper wall lies in shade and its lower lip catches the light."""
    x, y = round(centre[0] - stencil.width / 2), round(centre[1] - stencil.height / 2)
    depth = round(width / 110)
    if depth:
        picture.blit(stencil, (x + depth // 2, y + depth))
    paint = pygame.Surface(stencil.size, pygame.SRCALPHA)
    paint.fill([channel * 6 // 10 for channel in ink])
    tint = pygame.Surface(stencil.size, pygame.SRCALPHA)
    tint.fill(ink)
    tint.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    if depth:
        paint.blit(tint, (depth // 2, depth))
        paint.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(paint if depth else tint, (x, y))


def slanted(stencil: pygame.Surface, right: Vector, down: Vector, white: bool = True) -> pygame.Surface:
    """The stencil laid on a face. pygame has no shear, but any such view is a turn, a squash and a turn."""
    # The view is the sum of a part that only turns and a part that also mirrors.
    turning = complex(right[0] + down[1], right[1] - down[0]) / 2
    mirroring = complex(right[0] - down[1], right[1] + down[0]) / 2
    squash = abs(turning) - abs(mirroring)
    spin = math.degrees(cmath.phase(turning))
    mirror = math.degrees(cmath.phase(mirroring))
    turned = pygame.transform.rotozoom(stencil, (mirror - spin) / 2, 1)
    squashed = pygame.transform.smoothscale(turned, (turned.width, max(1, round(turned.height * squash))))
    laid = pygame.transform.rotozoom(squashed, -(mirror + spin) / 2, 1)
    if white:
        laid.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)  # turning darkens the fringe
    return laid
