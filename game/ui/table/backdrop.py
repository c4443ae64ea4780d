"""The room behind the table, lit as usual or dimmed for a showdown."""

from collections.abc import Iterator

import pygame
from pygame import FRect, Rect, Surface

from game.ui.art.ovals import enlarged
from game.ui.art.room import paint_room
from game.ui.art.theme import WHITE, Look, mix

_FADE_STEPS = 6
_DARK = (84, 78, 116)
_LIGHT_MAP = (192, 108)
_POOL_STEPS = 24


class Backdrop:
    def __init__(self, look: Look, table: Rect) -> None:
        self._look = look
        self._table = table
        self._lit = Surface(look.size).convert()
        self._dimmed: Surface | None = None
        self._between: tuple[int, Surface] | None = None

    def paint(self) -> Iterator[None]:
        return paint_room(self._lit, self._table, self._look.theme)

    def paint_dimmed(self) -> Iterator[None]:
        if self._dimmed:
            return
        picture = self._lit.copy()
        for strip, place in enlarged(self._spotlight(), picture.get_rect()):
            picture.blit(strip, place, special_flags=pygame.BLEND_RGB_MULT)
            yield
        self._dimmed = picture

    def _spotlight(self) -> Surface:
        """Darkness, but for a pool of light on the middle of the table."""
        light = Surface(_LIGHT_MAP).convert()
        light.fill(_DARK)
        across = light.width / self._lit.width
        down = light.height / self._lit.height
        table = self._table
        pool = FRect(table.left * across, table.top * down, table.width * across, table.height * down)
        for step in range(_POOL_STEPS):
            inward = step / _POOL_STEPS
            pygame.draw.ellipse(light, mix(_DARK, WHITE, inward), pool.scale_by(0.92 - 0.36 * inward))
        return pygame.transform.box_blur(light, 2)

    def picture(self, dimness: float) -> Surface:
        """`dimness` runs from 0 to 1. It is shown in a few steps, since each is a whole screen to draw."""
        step = round(dimness * _FADE_STEPS)
        if step in (0, _FADE_STEPS):
            self._between = None
        if step == 0:
            return self._lit
        for _strip in self.paint_dimmed():
            pass
        assert self._dimmed
        if step == _FADE_STEPS:
            return self._dimmed
        if self._between is None or self._between[0] != step:
            picture = self._lit.copy()
            self._dimmed.set_alpha(255 * step // _FADE_STEPS)
            picture.blit(self._dimmed)
            self._dimmed.set_alpha(None)
            self._between = (step, picture)
        return self._between[1]
