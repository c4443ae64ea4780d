"""Things that stand in a room and can be poked: how they look, how they answer, and where there is space for them.

A drawing stands on its bottom edge and has no shadow. A poke swaps its groups of class "usual" for those of "poked".
"""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.folders import ASSETS
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.shapes import clear, glow, tinted
from game.ui.art.theme import HIGH_CONTRAST, WHITE, Size, Theme, mix

_LAMPLIT = (226, 214, 212)
_DIMMED = (100, 94, 130)
_SHADOW = (12, 6, 16)
_GLOW = (255, 206, 128)
_GLOW_SIZE = 1.35
"""Against the height of what shines."""
_SCALES = (1, 0.84, 0.7, 0.58, 0.46)
_SMALLEST = 64
_STEP = 24
"""Between the places that are tried, in pixels of a 1080p screen."""
_BODY = (0.8, 0.9)
"""The share of a drawing's width and height that must be clear. Its corners are empty."""
_SHRINKS_AFTER = 5
"""A thing would rather be a size smaller than move this many more steps."""


class Motion(Enum):
    STAND = auto()
    HOP = auto()
    ROCK = auto()
    SQUASH = auto()
    SHIVER = auto()
    TUMBLE = auto()
    TWIRL = auto()


class Answer(NamedTuple):
    motion: Motion
    sound: str
    bits: str = ""
    """What flies out: a drawing in room/bits."""
    changes: bool = True
    """It shows its other pose."""


@dataclass(frozen=True, eq=False)
class Thing:
    drawing: str
    size: Size
    spot: tuple[int, int]
    """Where it would like its foot, from the screen's left and top, or from its right and bottom if negative."""
    answers: tuple[Answer, ...]
    """Given in turn."""
    at_the_wall: bool = False
    """It may stand behind players and signs."""
    light: tuple[float, float] | None = None
    """Where it shines from, in shares of its size."""
    switch: bool = False
    """Its other pose is unlit, and lasts until the next poke."""
    climbs: bool = False
    """Where the floor is full, it sits on the table's rim."""
    burns: bool = False
    """Behind a page it would stand on the rug, so it is left out."""
    reach: tuple[int, int] = (16, 28)
    """How many steps from its spot it may stand, across and down."""


Standing = tuple[Thing, Rect]


@cached
def picture(drawing: str, size: Size, poked: bool, theme: Theme, dimness: float) -> Surface:
    if dimness:
        return tinted(picture(drawing, size, poked, theme, 0), mix(WHITE, _DIMMED, dimness))
    source = (ASSETS / "art" / f"{drawing}.svg").read_text(encoding="utf-8")
    if poked:
        source = source.replace(' display="none"', "").replace('class="usual"', 'display="none"')
    drawn = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()
    return _outlined(drawn) if theme is HIGH_CONTRAST else tinted(drawn, _LAMPLIT)


def _outlined(drawn: Surface) -> Surface:
    """Its dark edge would be lost on black."""
    line = max(1, drawn.height // 80)
    blank = drawn.copy()
    blank.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    whole = clear((drawn.width + 2 * line, drawn.height + 2 * line))
    whole.fblits([(blank, (x * line, y * line)) for x in range(3) for y in range(3)])
    whole.blit(drawn, (line, line))
    return whole


def draw_setting(frame: Frame, thing: Thing, box: Rect, lit: bool) -> None:
    """Its shadow, and the light round it."""
    frame.put(glow((box.width, box.width // 3), _SHADOW, 110, 0.3), center=(box.centerx, box.bottom - box.width // 14))
    if thing.light and lit:
        side = round(box.height * _GLOW_SIZE)
        x, y = thing.light
        frame.put(glow((side, side), _GLOW, 84, 0.1), center=(box.left + x * box.width, box.top + y * box.height))


@cache
def _steps(across: int, down: int) -> list[tuple[float, int, int]]:
    """The nearest first."""
    return sorted((math.hypot(x, y), x, y) for x in range(-across, across + 1) for y in range(-down, down + 1))


class Space(NamedTuple):
    floor: Rect
    """It reaches the screen's sides and bottom."""
    in_front: Sequence[Rect] = ()
    """Players, signs and buttons."""
    table: Sequence[Rect] = ()
    felt: Sequence[Rect] = ()


def arrange(things: Iterable[Thing], space: Space, unit: float) -> Iterator[Standing | None]:
    """Each as near its spot as it can be, or None if it fits nowhere."""
    placed: list[Rect] = []
    for thing in things:
        taken = [*placed, *(() if thing.at_the_wall else space.in_front)]
        box = _place(thing, space.floor, unit, [*space.table, *taken])
        if box is None and thing.climbs:
            yield None
            box = _place(thing, space.floor, unit, [*space.felt, *taken])
        if box:
            placed.append(_body(box))
        yield (thing, box) if box else None


def _body(box: Rect) -> Rect:
    return box.scale_by(*_BODY).move_to(bottom=box.bottom)


def _place(thing: Thing, floor: Rect, unit: float, taken: Sequence[Rect]) -> Rect | None:
    screen = Rect(0, 0, floor.right, floor.bottom)
    foot = (thing.spot[0] * unit % screen.width, thing.spot[1] * unit % screen.height)
    step = _STEP * unit
    best = None
    furthest = math.inf
    for scale in _SCALES:
        if max(thing.size) * scale < _SMALLEST:
            break
        size = (max(8, round(thing.size[0] * unit * scale)), max(8, round(thing.size[1] * unit * scale)))
        box = Rect((0, 0), size).move_to(midbottom=foot).clamp(screen)
        body = _body(box)
        for away, x, y in _steps(*thing.reach):
            if away >= furthest:
                break
            if body.move(x * step, y * step).collidelist(taken) < 0:
                moved = box.move(x * step, y * step)
                if screen.contains(moved) and moved.bottom > floor.top + step / 2:
                    best, furthest = moved, away
        furthest -= _SHRINKS_AFTER
    return best
