"""The room behind the table, lit as usual or dimmed for a showdown."""

from collections.abc import Iterator

import pygame
from pygame import FRect, Surface

from game.storage.work import Work, finish
from game.ui.art.frame import Frame
from game.ui.art.room.bunting import paint_bunting
from game.ui.art.room.ovals import enlarged
from game.ui.art.room.room import paint_room, space_round
from game.ui.art.room.rooms import ROOMS
from game.ui.art.room.toys import toys
from game.ui.art.shapes import veil
from game.ui.art.theme import HIGH_CONTRAST, WHITE, mix
from game.ui.shell import corners
from game.ui.table.layout.layout import Layout
from game.ui.table.playback.picture import Style
from game.ui.widgets.things import Things

from .audience import Audience

_FADE_STEPS = 6
_DARK = (84, 78, 116)
_LIGHT_MAP = (192, 108)
_POOL_STEPS = 24


class Backdrop:
    def __init__(self, style: Style, layout: Layout) -> None:
        self.things = Things(style.look, style.still)
        self.audience = Audience(style.look, style.audience, layout.table)
        self._style = style
        self._layout = layout
        self._table = layout.table
        self._lit = Surface(style.look.size)
        self._dimmed: Surface | None = None
        self._veils: list[Surface] = []

    def paint(self) -> Iterator[None]:
        style, layout = self._style, self._layout
        look = style.look
        yield from paint_room(self._lit, self._table, look.theme, style.room)
        in_front = [*layout.taken, *layout.asides, layout.banner, layout.caption, *corners.reserved(look)]
        in_front += [layout.buttons, layout.hand or layout.tray]
        if layout.bunting:
            in_front.append(layout.bunting.move_to(left=0, width=look.size[0]))
            paint_bunting(self._lit, layout.bunting)
            yield
        things = [*ROOMS[style.room].things, *toys(style.toys)]
        if look.theme is HIGH_CONTRAST:
            things = [thing for thing in things if not thing.at_the_wall]  # they would be behind players and signs
        space = space_round(self._table, look, in_front)
        yield from self.audience.paint(self._lit, space)
        # Not even what stands at the wall, or climbs, may hide a face in the audience.
        watchers = self.audience.places.values()
        space = space._replace(table=[*space.table, *watchers], felt=[*space.felt, *watchers])
        yield from self.things.stand(things, space)

    def paint_dimmed(self) -> Work[None]:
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
        if step:
            finish(self.paint_dimmed())
        if 0 < step < _FADE_STEPS:
            frame.put(self._veils[step], topleft=(0, 0))
        self.things.draw(frame, step / _FADE_STEPS)
        return self._dimmed if self._dimmed and step == _FADE_STEPS else self._lit
