"""One player's track in the scoring scene: their animal walks along it toward the stop sign that ends the game."""

import math
from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.pictures import avatar, icon
from game.ui.art.text import text
from game.ui.art.theme import CAPTION, INK, SEAT_COLOURS, SMALL, Colour, Look
from game.ui.table.motion import ease
from game.words.language import pgettext

from .costs import BAD

_HOPS = 3
_LARGEST_HEAD = 124
_TICK_EVERY = 10
"""Points."""


@dataclass(frozen=True)
class Walk:
    player: Seat
    before: int
    after: int
    progress: float


@cached
def _part(trail: Surface, width: int) -> Surface:
    return trail.subsurface((0, 0, min(width, trail.width), trail.height))


@cached
def _stop_sign(side: int, colour: Colour) -> Surface:
    corner = Vector2(side / 2, 0)
    points = [corner.rotate(45 * (number + 0.5)) + Vector2(side / 2) for number in range(8)]
    return shapes.polygon((side, side), [(point.x, point.y) for point in points], colour)


def draw_track(frame: Frame, look: Look, box: Rect, walk: Walk, limit: int, leads: bool) -> None:
    theme = look.theme
    head = max(8, min(look.px(_LARGEST_HEAD), box.height))
    side = max(head * 7 // 10, look.px(2 * SMALL))
    sign = frame.put(_stop_sign(side, theme.warning), midright=box.midright)
    frame.put(text.line(str(limit), side // 2, INK), center=sign.center)
    road = Rect(box.left + head // 2, 0, max(8, sign.left - box.left - head * 0.4), look.px(20))
    road.top = sign.bottom - road.height // 2
    frame.pill(road, theme.well, theme.edge, look.px(2))
    # At the limit, the animal's nose touches the sign.
    length = max(1, road.width - head // 2)
    for points in range(_TICK_EVERY, limit - 1, _TICK_EVERY):
        frame.put(shapes.disc(look.px(10), theme.soft), center=(road.left + length * points / limit, road.centery))
    score = walk.before + (walk.after - walk.before) * ease(walk.progress)
    come = round(length * min(1.0, score / limit))
    if come > road.height:
        trail = shapes.plate(road.size, road.height // 2, SEAT_COLOURS[walk.player.colour])
        frame.put(_part(trail, come), topleft=road.topleft)
    hop = 0.0
    if walk.after != walk.before:
        hop = abs(math.sin(walk.progress * math.pi * _HOPS)) * head / 8
    face = frame.put(avatar(walk.player, head), center=(road.left + come, box.centery - round(hop)))
    # The figures stand on whichever side of the animal has more road.
    ahead = 2 * come < length
    size = max(look.px(SMALL), min(look.em(CAPTION), box.height // 2))
    tag = _beside(face.move_to(centery=box.centery), (text.width("00", size) + look.px(20), size * 5 // 4), ahead)
    fill = BAD if score >= limit else theme.panel
    frame.pill(tag, fill, theme.text, look.px(2))
    frame.put(text.line(str(round(score)), size, theme.text), center=tag.center)
    if leads:
        _draw_leader(frame, look, tag.inflate(look.px(16), 0), ahead)


def _beside(thing: Rect, size: tuple[int, int], ahead: bool) -> Rect:
    box = Rect((0, 0), size)
    return box.move_to(midleft=thing.midright) if ahead else box.move_to(midright=thing.midleft)


def _draw_leader(frame: Frame, look: Look, tag: Rect, ahead: bool) -> None:
    label = text.line(pgettext("has the fewest points", "Leader"), look.px(SMALL), INK)
    star = icon("star", look.px(32), INK)
    plate = _beside(tag, (label.width + star.width + look.px(30), look.px(48)), ahead)
    frame.pill(plate, look.theme.gold, INK, look.px(2))
    left = frame.put(star, midleft=(plate.left + look.px(10), plate.centery)).right
    frame.put(label, midleft=(left + look.px(4), plate.centery))
