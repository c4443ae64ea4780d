"""The room with its round table, and the chairs and the light that go round it."""

import io
from collections.abc import Iterator, Sequence
from string import Template

import pygame
from pygame import FRect, Rect, Surface

from game.folders import ASSETS
from game.ui.art.cache import cached
from game.ui.art.cutouts import svg_colour
from game.ui.art.theme import HIGH_CONTRAST, SEAT_COLOURS, Colour, Look, Size, Theme, darker, mix

from .floor import paint_wall
from .ovals import Oval, enlarged
from .rooms import ROOMS, Room
from .round_table import ARROW_RING, apron_depth, felt_of, footprint, paint_table
from .things import Space

CHAIR_WIDTH = 1.08
CHAIR_HEIGHT = 0.96
"""In head sizes."""

_WALL_HEIGHT = 124
_RUG_SHARE = 1.19
"""Of the table's radius."""
_TABLE_HEIGHT = 0.034
"""How far below the top its place on the floor appears, as a share of the table's width."""
_LIGHT_MAP = (240, 137)
_TABLE_SHADOW = (84, 72, 82)
_CHAIR_SHADE = (52, 24, 40)
_WALL_SCALE = 0.62


def paint_room(
    picture: Surface, table: Rect, theme: Theme, room: str, arrow_ring: float = ARROW_RING
) -> Iterator[None]:
    """The whole background, in slices short enough to fit between frames. `table` is the box of the table's top."""
    if theme is HIGH_CONTRAST:
        picture.fill(theme.room)
        yield
    else:
        yield from _surroundings(picture, table, room)
    yield from paint_table(picture, table, theme, arrow_ring)


def _floor(look: Look) -> Rect:
    wall = look.px(_WALL_HEIGHT)
    return Rect(0, wall, look.size[0], look.size[1] - wall)


def space_round(table: Rect, look: Look, in_front: Sequence[Rect]) -> Space:
    return Space(_floor(look), in_front, footprint(table, apron_depth(table)), footprint(felt_of(table)))


def _surroundings(picture: Surface, table: Rect, name: str) -> Iterator[None]:
    room = ROOMS[name]
    whole = picture.get_rect()
    look = Look(whole.size)
    floor = _floor(look)
    wall = whole.move_to(height=floor.top)
    yield from room.paint_floor(picture, floor, look.unit)
    yield from paint_wall(picture, name, wall, look.unit * _WALL_SCALE)
    yield from room.paint_rug(picture, _rug(table, wall))
    yield from light_up(picture, _light(whole, table, room))


def light_up(picture: Surface, light: Surface) -> Iterator[None]:
    """`light` is small, and is enlarged and multiplied in."""
    for strip, place in enlarged(light, picture.get_rect()):
        picture.blit(strip, place, special_flags=pygame.BLEND_RGB_MULT)
        yield


def pool_of_light(size: Size, pool: FRect, middle: Colour, edge: Colour) -> Surface:
    light = Surface(size).convert()
    light.fill(edge)
    steps = 48
    for step in range(steps, 0, -1):
        away = step / steps
        pygame.draw.ellipse(light, mix(middle, edge, away**2), pool.scale_by(away))
    return light


def _rug(table: Rect, wall: Rect) -> Oval:
    rug = Oval.inside(table).lowered(table.width * _TABLE_HEIGHT).scaled(_RUG_SHARE)
    # Under a table that stands high on the screen, the rug is pulled forward rather than climb the wall.
    overlap = wall.bottom * 1.08 - (rug.y - rug.down)
    return rug.lowered(max(0.0, overlap))


def _light(whole: Rect, table: Rect, room: Room) -> Surface:
    """A pool of lamplight, with the table's shadow in it."""
    light = pool_of_light(_LIGHT_MAP, FRect((0, 0), _LIGHT_MAP).scale_by(1.6), room.lamplight, room.dusk)
    across = light.width / whole.width
    down = light.height / whole.height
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
