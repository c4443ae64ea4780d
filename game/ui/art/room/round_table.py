"""The round table. `table` is always the box of the outer edge of its top. A turn goes clockwise from the right."""

import math
from collections.abc import Iterator
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.art.cutouts import cut_out, moved, placed, svg_colour
from game.ui.art.theme import HIGH_CONTRAST, Colour, Theme, darker, mix

from .felt import add_tiles, speckles
from .ovals import Oval, band, enlarged, fill, smooth_fill

FELT_SHARE = 0.925
"""Of the table's radius."""
ARROW_RING = 0.56
"""Of the felt's radius."""
APRON_SHARE = 0.026
"""Of the table's width."""
ARROWS = 12

_FOOTPRINT_BOXES = 24
_LAMPLIGHT = (255, 222, 164)
_WOOD_SHADE = (34, 12, 6)
# Across the rounded rim from outside to in: (share of its width, light from -1 to 1).
_RIM_PROFILE = (
    (0.0, -0.62), (0.03, -0.34), (0.08, -0.2), (0.14, -0.09), (0.21, 0.0), (0.29, 0.06), (0.38, 0.1),
    (0.5, 0.06), (0.59, 0.0), (0.67, -0.09), (0.73, -0.22), (0.78, -0.55),
)  # fmt: skip
_INLAY_START = 0.81
_INLAY_END = 0.93
# Where the polish catches the lamp: (turn, half its length in turns).
_GLEAMS = ((0.345, 0.075), (0.62, 0.06), (0.14, 0.035), (0.86, 0.03))
# As light as they can be while white words can still be read across them.
_THREAD = (78, 127, 76)
_THREAD_ON_DARK_FELT = (70, 92, 60)
_LAMP_MAP = (288, 169)
_ARROW = "M-25 -20L-5 0L-25 20M3 -20L23 0L3 20"
_ARROW_AREA = Rect(-42, -42, 84, 84)
_ARROW_SIZE = 0.14
"""What 100 of the arrow's units come to, as a share of the felt's radius."""


def felt_of(table: Rect) -> Rect:
    """The box of the felt's ellipse."""
    rim_across = round(table.width * (1 - FELT_SHARE) / 2)
    rim_down = round(table.height * (1 - FELT_SHARE) / 2)
    return table.inflate(-2 * rim_across, -2 * rim_down)


def apron_depth(table: Rect) -> int:
    """How far the table's side shows below its top."""
    return round(table.width * APRON_SHARE)


def footprint(oval: Rect, side: int = 0) -> list[Rect]:
    """Boxes that together cover the ellipse in `oval`, and a `side` below it, and little else."""
    top = Oval.inside(oval)
    boxes = []
    for step in range(_FOOTPRINT_BOXES):
        across = math.cos(step / _FOOTPRINT_BOXES * math.pi / 2)
        down = math.sin((step + 1) / _FOOTPRINT_BOXES * math.pi / 2)
        box = Rect(0, 0, 2 * top.across * across, 2 * top.down * down).move_to(center=oval.center)
        boxes.append(box.move_to(height=box.height + side))
    return boxes


def paint_table(picture: Surface, table: Rect, theme: Theme, arrow_ring: float) -> Iterator[None]:
    _apron(picture, table, theme)
    yield
    yield from _felt(picture, felt_of(table).inflate(4, 4), theme)
    yield from _rim(picture, Oval.inside(table), theme)
    _arrows(picture, Oval.inside(felt_of(table)), arrow_ring, theme)
    yield


def _wood(theme: Theme, light: float) -> Colour:
    if light > 0:
        return mix(theme.wood, _LAMPLIGHT, light)
    return mix(theme.wood, _WOOD_SHADE, -light)


def _apron(picture: Surface, table: Rect, theme: Theme) -> None:
    top = Oval.inside(table)
    depth = apron_depth(table)
    bottom = top.lowered(depth)
    edge = _wood(theme, -0.85)
    fill(picture, edge, top.inset(2).arc(0, 0.5) + bottom.inset(0.8).arc(0.5, 0))
    for pixels in (0, 0.5, 1):
        outline = [top.inset(pixels).at(0), *bottom.inset(pixels).arc(0, 0.5), top.inset(pixels).at(0.5)]
        pygame.draw.aalines(picture, edge, False, outline)
    # The side is lit like a drum: brightest a little left of the middle.
    staves = 72
    for start, end, light in ((0.0, 0.3, -0.12), (0.3, 0.66, 0.0), (0.74, 0.93, -0.08)):
        upper = top.inset(1.5).lowered(depth * start)
        lower = top.inset(1.5).lowered(depth * end)
        for stave in range(staves):
            left = (stave + 1) / staves / 2
            right = stave / staves / 2
            facing = max(0.0, math.cos((left - 0.28) * math.tau)) ** 3
            colour = _wood(theme, light - 0.66 + 0.32 * facing)
            fill(picture, colour, [upper.at(left), upper.at(right), lower.at(right), lower.at(left)])
    for level, colour in ((0.67, edge), (0.73, _wood(theme, -0.4)), (0.94, edge)):
        for nudge in (-0.4, 0.4):
            pygame.draw.aalines(picture, colour, False, top.inset(1.5).lowered(depth * level + nudge).arc(0, 0.5))


def _lamp_on_felt(theme: Theme) -> Surface:
    """Small, to be enlarged: bright in the middle, with the rim's shadow round its edge."""
    lamp = Surface(_LAMP_MAP).convert()
    lamp.fill(darker(theme.felt, 0.68))
    whole = lamp.get_rect()
    steps = 40
    for step in range(steps, 0, -1):
        away = step / steps
        ring = whole.inflate(-4, -5).scale_by(away)
        ring.center = (whole.centerx, whole.centery + 1)
        pygame.draw.ellipse(lamp, darker(theme.felt, 0.02 + 0.34 * away**2.4), ring)
    return pygame.transform.box_blur(pygame.transform.box_blur(lamp, 1), 1)


def _felt(picture: Surface, box: Rect, theme: Theme) -> Iterator[None]:
    """Laid a row at a time, which is far quicker than a mask. The rim covers the ends of the rows."""
    fibres = speckles()
    for strip, place in enlarged(_lamp_on_felt(theme), box):
        add_tiles(strip, fibres)
        for row in range(place.height):
            height = (place.top + row + 0.5 - box.top) / box.height * 2 - 1
            gap = round(box.width / 2 * (1 - math.sqrt(1 - height**2)))
            picture.blit(strip, (box.left + gap, place.top + row), (gap, row, box.width - 2 * gap, 1))
        yield


def _across_rim(top: Oval, share: float) -> Oval:
    return top.scaled(1 - share * (1 - FELT_SHARE))


def _rim(picture: Surface, top: Oval, theme: Theme) -> Iterator[None]:
    ends = [share for share, _light in _RIM_PROFILE[1:]] + [_INLAY_START]
    for (start, light), end in zip(_RIM_PROFILE, ends, strict=True):
        band(picture, _wood(theme, light), _across_rim(top, start), _across_rim(top, end))
        yield
    _grain(picture, top, theme)
    yield
    _polish(picture, top, theme)
    yield
    band(
        picture, mix(theme.gold, _wood(theme, -0.2), 0.42), _across_rim(top, _INLAY_START), _across_rim(top, _INLAY_END)
    )
    gleam = _across_rim(top, (_INLAY_START + _INLAY_END) / 2)
    for turn, reach in _GLEAMS:
        pygame.draw.aalines(picture, mix(theme.gold, _LAMPLIGHT, 0.7), False, gleam.arc(turn - reach, turn + reach))
    seam = darker(theme.felt, 0.7)
    band(picture, seam, _across_rim(top, _INLAY_END), _across_rim(top, 1).inset(-2))
    for pixels in (-0.5, 0, 0.5):
        pygame.draw.aalines(picture, seam, False, _across_rim(top, 1).inset(pixels).arc())
    yield


def _grain(picture: Surface, top: Oval, theme: Theme) -> None:
    rng = Random(2)
    for _streak in range(150):
        lane = rng.uniform(0.12, 0.68)
        drift = rng.uniform(-0.008, 0.008)
        start = rng.random()
        points = [_across_rim(top, lane + drift * step).at(start + step / 160) for step in range(rng.randint(4, 10))]
        pygame.draw.aalines(picture, _wood(theme, rng.uniform(-0.22, -0.04)), False, points)


def _polish(picture: Surface, top: Oval, theme: Theme) -> None:
    """Each gleam is a stack of slivers along the rim's crown, each shorter and brighter than the last."""
    crown = 0.4
    layers = 7
    steps = 24
    for turn, reach in _GLEAMS:
        for layer in range(layers):
            share = 1 - layer / layers
            outer = []
            inner = []
            for step in range(steps + 1):
                along = 2 * step / steps - 1
                width = 0.15 * share * (1 - along**2)
                outer.append(_across_rim(top, crown - width).at(turn + along * reach * share))
                inner.append(_across_rim(top, crown + width).at(turn + along * reach * share))
            smooth_fill(picture, _wood(theme, 0.14 + 0.065 * layer), outer + inner[::-1])


def _arrows(picture: Surface, felt: Oval, share: float, theme: Theme) -> None:
    """Chevrons sewn on in a ring, pointing clockwise: to the left, for a player who faces the middle."""
    ring = felt.scaled(share)
    thread = _THREAD_ON_DARK_FELT if theme is HIGH_CONTRAST else _THREAD
    pucker = darker(theme.felt, 0.36)
    patch = (
        f'<path d="{_ARROW}" fill="none" stroke="{svg_colour(pucker)}" stroke-width="15"/>'
        f'<path d="{_ARROW}" fill="none" stroke="{svg_colour(thread)}" stroke-width="9.5"/>'
    )
    # Only half as foreshortened as the table: fully so, those on the diagonals shear and stop pointing.
    squash = math.sqrt(felt.down / felt.across)
    stitches = 12
    weight = max(1, round(felt.across / 330))
    for arrow in range(ARROWS):
        turn = arrow / ARROWS
        heading = math.atan2(squash * math.cos(turn * math.tau), -math.sin(turn * math.tau))
        lying = moved(patch, f"scale(1 {squash}) rotate({math.degrees(heading)})")
        x, y = ring.at(turn)
        picture.blit(*placed(cut_out(lying, _ARROW_AREA, round(felt.across * _ARROW_SIZE)), round(x), round(y)))
        for stitch in range(3, stitches - 2):
            middle = turn + stitch / stitches / ARROWS
            reach = 0.28 / stitches / ARROWS
            pygame.draw.aaline(picture, thread, ring.at(middle - reach), ring.at(middle + reach), weight)
