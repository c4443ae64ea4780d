"""The shadow under a die and the glow around it. Both are blurred small and scaled up, which is cheap at any size."""

import pygame
from pygame import SRCALPHA, Surface

from .space import CAMERA

_SHADE = (4, 14, 10)
_GOLD = (255, 212, 84)
_SMALL = 32  # px: a die's width while it is blurred
_OUTLINE = 0.05  # of a die's width
_GLOW = 0.26


def shadow(width: float, turn: int, height: float) -> Surface:
    """Under a die `width` px wide. It is square and dark on the table, and rounder and fainter up to `height` 1."""
    small = Surface((2 * _SMALL, 2 * _SMALL), SRCALPHA)
    side = round(_SMALL * (1.06 - 0.2 * height))
    blot = pygame.Rect(0, 0, side, side).move_to(center=small.get_rect().center)
    corner = round(_SMALL * (0.2 + 0.5 * height))
    pygame.draw.rect(small, (*_SHADE, round(170 - 95 * height)), blot, border_radius=corner)
    small = pygame.transform.gaussian_blur(pygame.transform.rotozoom(small, -turn, 1), 3 + round(3 * height))
    small = small.subsurface(small.get_bounding_rect(3))
    scale = width / _SMALL
    return pygame.transform.smoothscale(small, (round(small.width * scale), round(small.height * scale * CAMERA[1][1])))


def halo(die: Surface, width: float) -> Surface:
    """A gold outline and glow to put behind the picture of a die `width` px wide."""
    shape = die.copy()
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill((*_GOLD, 255), special_flags=pygame.BLEND_RGBA_MULT)
    line = max(2, round(width * _OUTLINE))
    margin = line + round(width * _GLOW)
    size = (die.width + 2 * margin, die.height + 2 * margin)

    shrink = _SMALL / width
    small = Surface((round(size[0] * shrink), round(size[1] * shrink)), SRCALPHA)
    small.fill((*_GOLD, 0))
    core = pygame.transform.smoothscale(shape, ((die.width + 4 * line) * shrink, (die.height + 4 * line) * shrink))
    small.blit(core, core.get_rect(center=small.get_rect().center))
    small = pygame.transform.gaussian_blur(small, 4)
    small.fill((255, 255, 255, 220), special_flags=pygame.BLEND_RGBA_MULT)

    picture = pygame.transform.smoothscale(small, size)
    outline = pygame.transform.smoothscale(shape, (die.width + 2 * line, die.height + 2 * line))
    picture.blit(outline, (margin - line, margin - line))
    return picture
