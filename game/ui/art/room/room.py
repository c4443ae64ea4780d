"""The room with its round table, and the chairs and the light that go round it."""

import io
from collections.abc import Iterator
from string import Template

import pygame
from pygame import FRect, Rect, Surface

from game.folders import ASSETS
from game.ui.art.cache import cached
from game.ui.art.cutouts import svg_colour
from game.ui.art.shapes import glow
from game.ui.art.theme import HIGH_CONTRAST, SEAT_COLOURS, Size, Theme, darker, mix

from .floor import paint_boards, paint_rug, paint_wall
from .ovals import Oval, enlarged
from .round_table import ARROW_RING, apron_depth, paint_table

CHAIR_WIDTH = 1.08
CHAIR_HEIGHT = 0.96
"""In head sizes."""

_WALL_HEIGHT = 124
_RUG_SHARE = 1.19
"""Of the table's radius."""
_TABLE_HEIGHT = 0.034
"""How far below the top its place on the floor appears, as a share of the table's width."""
_LIGHT_MAP = (240, 137)
_LAMPLIGHT = (236, 222, 204)
_LIGHTEST = (146, 104, 112)
"""Nothing in the room is lighter, so white words keep a contrast of 4.5 anywhere on it."""
_DUSK = (96, 84, 100)
_TABLE_SHADOW = (84, 72, 82)
_HALO = (240, 204, 150)
_HALO_WIDTH = 520
_HALO_CENTRE = (66, 130)
"""Under the shade of the floor lamp."""
_CHAIR_SHADE = (52, 24, 40)
# (drawing, its size, the corner that it keeps to, its offset from that corner), in pixels of a 1080p screen.
_PROPS = (
    ("armchair", (240, 240), "topleft", (96, 22)),
    ("lamp", (130, 260), "topleft", (2, 6)),
    ("bookcase", (189, 180), "topright", (-190, 2)),
    ("plant", (240, 270), "topright", (14, 6)),
    ("toy-basket", (234, 189), "bottomleft", (-6, -2)),
    ("pouffe", (216, 171), "bottomright", (14, 4)),
)


def paint_room(picture: Surface, table: Rect, theme: Theme, arrow_ring: float = ARROW_RING) -> Iterator[None]:
    """The whole background, in slices short enough to fit between frames. `table` is the box of the table's top."""
    if theme is HIGH_CONTRAST:
        picture.fill(theme.room)
        yield
    else:
        yield from _surroundings(picture, table)
    yield from paint_table(picture, table, theme, arrow_ring)


def _surroundings(picture: Surface, table: Rect) -> Iterator[None]:
    whole = picture.get_rect()
    unit = min(whole.width / 1700, whole.height / 1080)
    wall = Rect(0, 0, whole.width, round(_WALL_HEIGHT * unit))
    yield from paint_boards(picture, Rect(0, wall.bottom, whole.width, whole.height - wall.bottom), unit)
    paint_wall(picture, wall, unit)
    yield
    yield from paint_rug(picture, _rug(table, wall))
    for name, (width, height), corner, (across, down) in _PROPS:
        prop = pygame.image.load_sized_svg(ASSETS / "art" / "room" / f"{name}.svg", (width * unit, height * unit))
        place = prop.get_rect(**{corner: getattr(whole, corner)})
        picture.blit(prop.convert_alpha(), place.move(across * unit, down * unit))
        yield
    for strip, place in enlarged(_light(whole, table, unit), whole):
        picture.blit(strip, place, special_flags=pygame.BLEND_RGB_MULT)
        picture.fill(_LIGHTEST, place, pygame.BLEND_RGB_MIN)
        yield


def _rug(table: Rect, wall: Rect) -> Oval:
    rug = Oval.inside(table).lowered(table.width * _TABLE_HEIGHT).scaled(_RUG_SHARE)
    # Under a table that stands high on the screen, the rug is pulled forward rather than climb the wall.
    overlap = wall.bottom * 1.08 - (rug.y - rug.down)
    return rug.lowered(max(0.0, overlap))


def _light(whole: Rect, table: Rect, unit: float) -> Surface:
    """Small, to be enlarged and multiplied in: a pool of lamplight, with the table's shadow in it."""
    light = Surface(_LIGHT_MAP).convert()
    light.fill(_DUSK)
    steps = 48
    pool = FRect(light.get_rect()).scale_by(1.6)
    for step in range(steps, 0, -1):
        away = step / steps
        pygame.draw.ellipse(light, mix(_LAMPLIGHT, _DUSK, away**2), pool.scale_by(away))
    across = light.width / whole.width
    down = light.height / whole.height
    halo = glow((round(_HALO_WIDTH * unit * across), round(_HALO_WIDTH * unit * down)), _HALO, core=0.25)
    light.blit(halo, halo.get_rect(center=(_HALO_CENTRE[0] * unit * across, _HALO_CENTRE[1] * unit * down)))
    under = FRect(table).move(0, table.width * _TABLE_HEIGHT + apron_depth(table) / 2).scale_by(1.015)
    shadow = FRect(under.left * across, under.top * down, under.width * across, under.height * down)
    pygame.draw.ellipse(light, _TABLE_SHADOW, shadow)
    return pygame.transform.box_blur(pygame.transform.box_blur(light, 2), 2)


def _coloured(name: str, size: Size, **colours: str) -> Surface:
    source = Template((ASSETS / "art" / "room" / f"{name}.svg").read_text(encoding="utf-8")).substitute(colours)
    side = max(size)
    picture = pygame.image.load_sized_svg(io.BytesIO(source.encode()), (side, side)).convert_alpha()
    if picture.size == size:
        return picture
    return pygame.transform.smoothscale(picture, size)


@cached
def chair(size: int, colour_index: int, width: float = 1) -> Surface:
    """A chair back for a figure with a head of this size. The middle of its bottom edge goes at the figure's feet.

    A team's is a bench, `width` times as wide.
    """
    # Darker than the jumper, which has to stand out against it.
    cushion = mix(SEAT_COLOURS[colour_index], _CHAIR_SHADE, 0.42)
    box = (round(CHAIR_WIDTH * size * width), round(CHAIR_HEIGHT * size))
    return _coloured("chair", box, light=svg_colour(cushion), dark=svg_colour(darker(cushion, 0.4)))


@cached
def turn_light(size: int, theme: Theme) -> Surface:
    """A spotlight's disc with rays, to go behind a player."""
    return _coloured("turn-light", (size, size), gold=svg_colour(theme.gold))
