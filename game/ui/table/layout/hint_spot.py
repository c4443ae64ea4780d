"""Where the clicker's hint lies beside a table."""

from pygame import Rect

from game.ui.art.frame import Frame
from game.ui.art.theme import Look
from game.ui.shell import corners
from game.ui.widgets.clicker_hint import DO_WHAT_IS_LIT, MOVE_THE_LIGHT, ClickerHint, first_free
from game.words.language import N_

from .layout import Layout

LAST_ROLL = N_("Last roll")
UNDO_OR_PAUSE = N_("Undo, pause")
# Translators: what a button does: speed up the move that is being shown.
HURRY = N_("Hurry")
_ALL_WORDS = (DO_WHAT_IS_LIT, MOVE_THE_LIGHT, LAST_ROLL, UNDO_OR_PAUSE, HURRY)


class HintSpot:
    """One place with room for any of the words, so that the hint keeps still."""

    def __init__(self, look: Look, layout: Layout) -> None:
        self.layout = layout
        self._look = look
        widest = max(_ALL_WORDS, key=lambda words: ClickerHint(look, words, words).size)
        places = ClickerHint(look, widest, widest).round_the_edge()
        taken = [*layout.taken, *layout.asides, *corners.reserved(look), layout.banner, layout.caption, layout.buttons]
        taken += [layout.bunting] if layout.bunting else []
        self._box = first_free(places, taken) or min(places, key=lambda place: _covered(place, taken))

    def draw(self, frame: Frame, forward: str, back: str) -> None:
        ClickerHint(self._look, forward, back).draw(frame, self._box)


def _covered(place: Rect, taken: list[Rect]) -> int:
    parts = [place.clip(thing) for thing in taken]
    return sum(part.width * part.height for part in parts)
