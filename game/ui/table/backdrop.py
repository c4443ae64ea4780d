"""The room behind the table, lit as usual or dimmed for a showdown."""

from collections.abc import Iterator

import pygame
from pygame import FRect, Rect, Surface

from game.ui.art.frame import Frame
from game.ui.art.room.ovals import enlarged
from game.ui.art.room.room import paint_room
from game.ui.art.shapes import veil
from game.ui.art.theme import WHITE, Look, mix

_FADE_STEPS = 6
_DARK = (84, 78, 116)
_LIGHT_MAP = (192, 108)
_POOL_STEPS = 24


class Backdrop:
    def __init__(self, look: Look, table: Rect) -> None:
        self._look = look
        self._table = table
        self._lit = Surface(look.size)
        self._dimmed: Surface | None = None
        self._veils: list[Surface] = []

    def paint(self) -> Iterator[None]:
        return paint_room(self._lit, self._table, self._look.theme)

    def paint_dimmed(self) -> Iterator[None]:
        if self._dimmed:
            return
        picture = self._lit.copy()
        yield
        for strip, place in enlarged(self._spotlight(), picture.get_rect()):
            picture.blit(strip, place, special_flags=pygame.BLEND_RGB_MULT)
            yield
        self._dimmed = picture
        self._veils = [veil(picture, step / _FADE_STEPS) for step in range(_FADE_STEPS)]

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

    def draw(self, frame: Frame, dimness: float) -> Surface:
        """Gives the background. `dimness` runs from 0 to 1, in a few steps, since each is a whole screen to draw."""
        step = round(dimness * _FADE_STEPS)
        if step == 0:
            return self._lit
        for _strip in self.paint_dimmed():
            pass
        if step == _FADE_STEPS and self._dimmed:
            return self._dimmed
        frame.put(self._veils[step], topleft=(0, 0))
        return self._lit
