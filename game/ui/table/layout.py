"""Where the seats and the middle of the table go, for a window size and a number of players."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise, product

from pygame import Rect

from game.ui.art.felt import oval
from game.ui.art.shapes import Point
from game.ui.art.theme import BANNER, CAPTION, GAP, Look, Size

POINTER = 58
ARENA, BUTTONS = 250, 88
"""The least heights of the place for dice, cards and pot, and of a row of buttons."""
# Up to this many seats: a seat's largest size, the table's squareness, and a name's size and least size.
_LCR_TIERS = (
    (4, (370, 232), 2.6, 52, 36),
    (6, (330, 204), 2.6, 46, 36),
    (12, (270, 176), 2.6, 42, 36),
    (18, (230, 150), 2.9, 36, 30),
    (24, (200, 130), 3.2, 32, 30),
    (30, (180, 118), 3.5, 28, 25),
)
_LAMA_TIERS = ((3, (500, 226), 2.8, 42, 36), (6, (450, 204), 3.1, 40, 36))


Spread = tuple[float, float]
"""The part of a seat by which the ring is turned, and how much its top and bottom count as room."""


@dataclass(frozen=True)
class Layout:
    table: Rect
    squareness: float
    seats: tuple[Rect, ...]
    pointers: tuple[Point, ...]
    """Where the arrow that says "your turn" stands."""
    stage: Rect
    name_size: int
    smallest_name: int


def ring(area: Rect, count: int, size: Size, squareness: float, spread: Spread) -> list[Rect]:
    """Seats clockwise from the bottom, spaced by their own size and not by angle, or they'd collide on top."""
    path = oval(area.inflate(-size[0], -size[1]), squareness, 360)
    path.append(path[0])
    turn, across = spread
    steps = (max(abs(b[0] - a[0]) / size[0] * across, abs(b[1] - a[1]) / size[1]) for a, b in pairwise(path))
    along = [0.0, *accumulate(steps)]
    seats = []
    for seat in range(count):
        goal = along[-1] * (seat + turn) / count
        index = max(1, bisect_left(along, goal))
        share = (goal - along[index - 1]) / (along[index] - along[index - 1] or 1)
        (ax, ay), (bx, by) = path[index - 1], path[index]
        seats.append(Rect((0, 0), size).move_to(center=(ax + (bx - ax) * share, ay + (by - ay) * share)))
    return seats


def fitting_ring(
    area: Rect,
    count: int,
    largest: Size,
    squareness: float,
    gap: Size,
    spread: Spread = (0, 1),
    avoid: tuple[Rect, ...] = (),
) -> list[Rect]:
    """The largest seats that keep clear of each other."""
    for percent in range(100, 30, -2):
        seats = ring(
            area, count, (max(2, largest[0] * percent // 100), max(2, largest[1] * percent // 100)), squareness, spread
        )
        spaced = [seat.inflate(gap) for seat in seats]
        crowded = any(a.colliderect(b) for a, b in combinations(spaced, 2))
        if not crowded and all(box.collidelist(spaced) < 0 for box in avoid):
            break
    return seats


def table_layout(look: Look, count: int, lama: bool, corners: tuple[Rect, ...], need: Size) -> Layout:
    """`need` is the least that the middle should have; the seats give up some of their size for it."""
    tiers = _LAMA_TIERS if lama else _LCR_TIERS
    _, largest, squareness, name, smallest = next(tier for tier in tiers if count <= tier[0])
    screen = Rect((0, 0), look.size)
    area = screen.inflate(-2 * look.px(14 + 14 * (count <= 12)), -2 * look.px(12 + 6 * (count <= 12)))
    table = screen.inflate(-look.px(16), -look.px(30)).move(0, -look.px(7))
    # A hand's odds stand just outside its mat.
    gap = (look.px(24), look.px(52)) if lama else (look.px(6), look.px(6))
    layouts = []
    for percent in (100, 92, 84, 78) if count <= 18 else (100,):
        size = (look.px(largest[0] * percent / 100), look.px(largest[1] * percent / 100))
        # A few seats can keep to the ends of the table, which leaves the middle much more room.
        for spread in product((0, 0.5), (1, 0.2, 2) if count <= 10 else (1,)):
            seats = fitting_ring(area, count, size, squareness, gap, spread, corners)
            pointers = tuple(_pointer(look, seat, seats, screen.center) for seat in seats)
            marks = [Rect(0, 0, look.px(POINTER - 14), look.px(POINTER - 14)).move_to(center=spot) for spot in pointers]
            taken = [seat.inflate(look.px(28), max(look.px(28), 2 * gap[1] - look.px(12))) for seat in seats]
            stage = _stage(look, screen, taken + marks, need)
            layouts.append(
                Layout(table, squareness + 0.35, tuple(seats), pointers, stage, look.px(name), look.px(smallest))
            )
        best = max(layouts, key=lambda layout: _worth(look, layout.stage, need) * layout.seats[0].width ** 2)
        if best.stage.width >= need[0] and best.stage.height >= need[1]:
            break
    return best


def _pointer(look: Look, seat: Rect, seats: list[Rect], centre: Point) -> Point:
    """The first clear spot on the way from a seat to the middle."""
    mark = Rect(0, 0, look.px(POINTER), look.px(POINTER))
    for step in range(200):
        mark.center = (
            round(seat.centerx + (centre[0] - seat.centerx) * step / 200),
            round(seat.centery + (centre[1] - seat.centery) * step / 200),
        )
        if mark.collidelist(seats) < 0:
            break
    return mark.center


def _worth(look: Look, stage: Rect, need: Size) -> float:
    met = min(1, stage.width / need[0]) ** 2 * min(1, stage.height / need[1])
    # The banner and the caption take their height first, and a line of words needs its width.
    tall = max(stage.height / 10, min(stage.height, look.px(900)) - look.px(300))
    return met**6 * math.pow(min(stage.width, look.px(1100)), 1.3) * tall


def _stage(look: Look, screen: Rect, taken: list[Rect], need: Size) -> Rect:
    """The best free rectangle about the middle."""
    stages = []
    for width in (look.px(units) for units in range(500, 1400, 20)):
        across = [box for box in taken if abs(box.centerx - screen.centerx) < math.ceil((box.width + width) / 2)]
        margin = look.px(96)
        top = max([margin, *(box.bottom for box in across if box.centery <= screen.centery)])
        bottom = min([screen.bottom - margin, *(box.top for box in across if box.centery > screen.centery)])
        stages.append(Rect(screen.centerx - width // 2, top, width, max(1, bottom - top)))
    return max(stages, key=lambda stage: _worth(look, stage, need))


def stage_need(look: Look, buttons: bool) -> Size:
    width = look.px(700) if buttons else max(look.px(700), look.em(450))
    return width, sum(signs_height(look)) + look.px(ARENA + 2 * GAP + (BUTTONS + GAP) * buttons)


def signs_height(look: Look) -> Size:
    """Of the banner, and of a caption of two lines."""
    return round(look.em(BANNER) * 1.1) + look.px(22), round(look.em(CAPTION) * 2.42)


def share(area: Rect, first: Size, second: Size, gap: int, most: float) -> tuple[Rect, Rect]:
    """Two things of these proportions, as large as they go: one over the other, or side by side."""
    stacked = min(area.width / max(first[0], second[0]), (area.height - gap) / (first[1] + second[1]), most)
    beside = min((area.width - 3 * gap) / (first[0] + second[0]), area.height / max(first[1], second[1]), most)
    scale = max(0.05, stacked if stacked >= beside * 0.85 else beside)
    a, b = (Rect(0, 0, size[0] * scale, size[1] * scale).move_to(center=area.center) for size in (first, second))
    if stacked >= beside * 0.85:
        spare = (area.height - a.height - b.height) // 3
        a.top, b.bottom = area.top + min(spare, spare * 3 - gap), area.bottom - spare // 2
    else:
        spare = max(0, area.width - a.width - b.width - 3 * gap) // 3
        a.left, b.right = area.left + spare, area.right - spare
    return a, b
