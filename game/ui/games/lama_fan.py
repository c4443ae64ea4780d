"""The hand of the player on turn, fanned large: where each card lies, and the lines that lead to it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from pygame import Rect, Surface

from game.rules.cards import CARDS, HIDDEN
from game.ui.art import cards, shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point
from game.ui.art.theme import INK, Colour
from game.ui.table.card_table import HAND_ROOM

TUCKED_BELOW = 0.72
"""Of a card's width: where less shows, its number moves to the edge."""
ANGLES = (-6, -3, 0, 3, 6)
"""Few, so that the same pictures serve for every hand."""
# In card heights.
_RAISED = 0.11
_DROOP = 0.05
_ELBOW = 0.07
"""The outer cards lean out by this much."""
_LOOSEST = 0.94
"""In card widths."""
# Shares of the room: a card that can be played gets more, and in a long hand one that lies under its twin gets less.
_PLAYABLE_SHARE = 1.35
_TWIN_SHARE = 0.22


@dataclass(frozen=True)
class Held:
    card: str
    box: Rect
    degrees: int
    showing: Rect
    """The part that the next card leaves to be seen, and tapped."""

    @property
    def tucked(self) -> bool:
        return self.showing.width < self.box.width * TUCKED_BELOW


class Fan:
    def __init__(self, room: Rect) -> None:
        self.room = room
        self.height = max(8, round(room.height / HAND_ROOM))
        self.spread = lru_cache(8)(self._spread)

    def _spread(self, hand: str, raised: str = "") -> tuple[Held, ...]:
        """`raised` are the kinds that stand up out of it."""
        width = cards.card_width(self.height)
        shares = [_share(hand, place, raised) for place in range(len(hand) - 1)]
        spare = max(0.0, self.room.width - width - 2 * _ELBOW * self.height)
        steps = [min(width * _LOOSEST * min(1, share * 2), spare * share / sum(shares)) for share in shares]
        lefts = list(accumulate(steps, initial=self.room.centerx - (width + sum(steps)) / 2))
        fan = []
        for card, left, step in zip(hand, lefts, [*steps, width], strict=False):
            out = (left + width / 2 - self.room.centerx) / max(width, sum(steps) / 2)
            top = self.room.top + self.height * (_RAISED + _DROOP * out * out + 0.02)
            if card in raised:
                top -= self.height * _RAISED
            box = Rect(left, top, width, self.height)
            degrees = min(ANGLES, key=lambda angle: abs(angle + out * ANGLES[-1]))
            fan.append(Held(card, box, degrees, box.move_to(width=max(1, round(step)))))
        return tuple(fan)

    def picture(self, held: Held, rim: Colour | None = None, dull: bool = False) -> Surface:
        return cards.held(held.card, self.height, held.tucked and held.card != HIDDEN, held.degrees, rim, dull)


def _share(hand: str, place: int, raised: str) -> float:
    if len(hand) > len(CARDS) and hand[place] == hand[place + 1] != HIDDEN:
        return _TWIN_SHARE
    return _PLAYABLE_SHARE if hand[place] in raised else 1


def draw_line(frame: Frame, start: Point, end: Point, width: int, colour: Colour) -> None:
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
