"""Large gold letters and figures, for the back of the room."""

import math

from pygame import Rect, Surface, Vector2

from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.shapes import clear
from game.ui.art.text import text
from game.ui.art.theme import INK, SMALL, Look

# As shares of the type's size.
_OUTLINE = 0.085
_BELOW_THE_FIGURES = 0.24
_OUTLINE_COPIES = 16


@cached
def _outline(words: str, size: int) -> Surface:
    dark = text.line(words, size, INK)
    reach = math.ceil(size * _OUTLINE)
    picture = clear((dark.width + 2 * reach, dark.height + 2 * reach), INK)
    ways = (Vector2(reach, 0).rotate(360 * copy / _OUTLINE_COPIES) for copy in range(_OUTLINE_COPIES))
    picture.fblits([(dark, (round(reach + way.x), round(reach + way.y))) for way in ways])
    return picture


def draw_lettering(frame: Frame, look: Look, words: str, size: int, box: Rect) -> None:
    """It stands on the bottom of the box."""
    words, size = text.fit(words, size, look.px(SMALL), box.width)
    label = text.line(words, size, look.theme.gold)
    spot = label.get_rect(midbottom=box.move(0, round(size * _BELOW_THE_FIGURES)).midbottom)
    frame.put(_outline(words, size), center=spot.center)
    frame.put(label, center=spot.center)
