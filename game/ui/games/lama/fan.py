"""The hand of the player on turn, fanned large: where each card lies."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from pygame import Rect, Surface

from game.rules.cards import CARDS, HAND, HIDDEN, kinds
from game.ui.art import cards
from game.ui.art.cache import cached
from game.ui.table.layout.card_table import HAND_ROOM

TUCKED_BELOW = 0.72
"""Of a card's width: where less shows, its number moves to the edge."""
ANGLES = (-6, -3, 0, 3, 6)
"""Few, so that the same pictures serve for every hand."""
# In card heights.
_RAISED = 0.11
_DROOP = 0.05
_ELBOW = 0.07
"""The outer cards lean out by this much."""
_TWIN_PEEPS = 0.05
"""In a long hand, a card lies under its twin and shows this much above it."""
# In card widths, from one card to the next. Any tighter, and its number would be hidden.
_LOOSEST = 0.94
_TIGHTEST = 0.42
_KEPT = 18
_PLAYABLE_SHARE = 3
"""Of the spare room that another card gets."""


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
        self.height = min(max(8, round(room.height / HAND_ROOM)), self._tallest(HAND))
        self.spread = lru_cache(8)(self._spread)
        # Every turn brings new ones, which would push out of the shared store all that was drawn ahead.
        self._held = lru_cache(_KEPT)(cards.held)
        self._dull = lru_cache(_KEPT // 2)(cards.dull)

    def _tallest(self, columns: int) -> int:
        """Of cards whose numbers all show."""
        widths = 1 + _TIGHTEST * (columns - 1) + 2 * _ELBOW * cards.ASPECT
        return max(8, round(self.room.width / widths * cards.ASPECT))

    def _spread(self, hand: str, raised: str = "") -> tuple[Held, ...]:
        """`raised` are the kinds that stand up out of it. The cards shrink if their numbers would be hidden."""
        columns = list(hand)
        if len(hand) > len(CARDS) and HIDDEN not in hand:
            columns = [card * hand.count(card) for card in kinds(hand)]
        height = min(self.height, self._tallest(min(len(columns), len(CARDS))))
        width = cards.card_width(height)
        steps = _steps([column[0] in raised for column in columns[:-1]], width, self.room.width - 2 * _ELBOW * height)
        lefts = accumulate(steps, initial=self.room.centerx - (width + sum(steps)) / 2)
        fan = []
        for column, left, step in zip(columns, lefts, [*steps, width], strict=False):
            out = (left + width / 2 - self.room.centerx) / max(width, sum(steps) / 2)
            top = self.room.centery + height * (_RAISED + _DROOP * out * out + 0.02 - HAND_ROOM / 2)
            if column[0] in raised:
                top -= height * _RAISED
            degrees = min(ANGLES, key=lambda angle: abs(angle + out * ANGLES[-1]))
            for under in reversed(range(len(column))):
                box = Rect(left, top - under * _TWIN_PEEPS * height, width, height)
                fan.append(Held(column[0], box, degrees, box.move_to(width=max(1, round(step)))))
        return tuple(fan)

    def picture(self, held: Held, dull: bool = False) -> Surface:
        if held.card == HIDDEN:
            return _back(held.box.height, held.degrees)
        picture = self._held(held.card, held.box.height, held.tucked, held.degrees)
        return self._dull(picture) if dull else picture


@cached
def _back(height: int, degrees: int) -> Surface:
    return cards.held(HIDDEN, height, False, degrees)


def _steps(playable: list[bool], width: int, room: float) -> list[float]:
    """From each card to the next. What room there is beyond the tightest goes mostly to cards that can be played."""
    if not playable:
        return []
    spare = max(0.0, room - width)
    least = min(width * _TIGHTEST, spare / len(playable))
    shares = [_PLAYABLE_SHARE if can_go else 1 for can_go in playable]
    extra = spare - least * len(playable)
    return [min(width * _LOOSEST, least + extra * share / sum(shares)) for share in shares]
