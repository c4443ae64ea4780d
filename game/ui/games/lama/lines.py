"""What pays for each card of the hand: a line from its die, or the star of the free card."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.rules.cards import L, kinds
from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point
from game.ui.art.theme import INK, WHITE, Colour, Look
from game.words.games.lama_guide import DieLink, Guide, Pay

from .choice import draw_star
from .costs import BAD, draw_cross
from .fan import Held

_LINE = 9
_LATER_LINE = 6
_STAR = 54
_CROSS = 44
_DIE_EDGE = 0.42
"""In die sizes, from its middle to where a line leaves it."""


def draw_payments(
    frame: Frame, look: Look, guide: Guide[L], state: L, fan: Sequence[Held], dice: Sequence[Point], die_size: int
) -> None:
    """A card that must wait for another to be played has a thinner, paler line, and one that doesn't fit a cross."""

    def join(link: DieLink, width: int, colour: Colour) -> None:
        x, y = dice[link.die]
        end = fan[link.place].showing.midtop
        _draw_line(frame, (x, y + die_size * _DIE_EDGE), end, max(2, look.px(width)), colour)

    for link in guide.misfit_links(state):
        join(link, _LATER_LINE, BAD)
        draw_cross(frame, look.px(_CROSS), fan[link.place].showing.midtop)
    for link in guide.later_links(state):
        join(link, _LATER_LINE, WHITE)
    for link in guide.links(state):
        join(link, _LINE, look.theme.gold)
    for card in kinds("".join(note.card for note in guide.notes(state) if note.pay is Pay.FREE)):
        first = next(held for held in fan if held.card == card)
        draw_star(frame, look, look.px(_STAR), first.showing.midtop)


def _draw_line(frame: Frame, start: Point, end: Point, width: int, colour: Colour) -> None:
    """It leaves and arrives upright, so that it keeps clear of the other dice."""
    across = round(end[0] - start[0])
    down = round(end[1] - start[1])
    corner = (round(start[0]) + min(0, across) - 2 * width, round(start[1]) + min(0, down) - 2 * width)
    frame.put(_line(across, down, width, colour), topleft=corner)


@cached
def _line(across: int, down: int, width: int, colour: Colour) -> Surface:
    picture = shapes.clear((abs(across) + 4 * width, abs(down) + 4 * width))
    left = 2 * width - min(0, across)
    top = 2 * width - min(0, down)
    count = max(2, round(math.hypot(across, down) * 5 / width))
    points = []
    for index in range(count + 1):
        t = index / count
        sideways = t * t * (3 - 2 * t)
        onward = 2 * t - sideways
        points.append((left + across * sideways, top + down * onward))
    for size, fill in ((width + 2 * max(1, width // 4), INK), (width, colour)):
        dot = shapes.disc(size, fill)
        picture.fblits([(dot, (round(x - size / 2), round(y - size / 2))) for x, y in points])
        knob = shapes.disc(size + width * 3 // 2, fill)
        for point in (points[0], points[-1]):
            picture.blit(knob, knob.get_rect(center=point))
    return picture
