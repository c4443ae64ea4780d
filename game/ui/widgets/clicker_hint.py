"""The small sign that says what a clicker's two buttons do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.text import text
from game.ui.art.theme import INK, SMALL, Look, Size
from game.words.language import N_, _

DO_WHAT_IS_LIT = N_("Do what’s lit")
MOVE_THE_LIGHT = N_("Move the light")
_LINE = 38
_KEY = 30
_PAD = 10
_EDGE = 6


@dataclass(frozen=True)
class ClickerHint:
    look: Look
    forward: str = DO_WHAT_IS_LIT
    back: str = MOVE_THE_LIGHT
    """Both are translated as they are drawn."""
    stacked: bool = True
    """In two lines, and not side by side."""

    def _width(self, words: str) -> int:
        return self.look.px(_KEY + 3 * _PAD) + text.width(_(words), self.look.px(SMALL))

    @property
    def size(self) -> Size:
        widths = (self._width(self.forward), self._width(self.back))
        if self.stacked:
            return max(widths), self.look.px(2 * _LINE + _PAD)
        return sum(widths), self.look.px(_LINE + _PAD)

    def draw(self, frame: Frame, box: Rect) -> None:
        look = self.look
        theme = look.theme
        frame.plate(box, look.px(16), theme.panel, theme.edge, look.px(2))
        x = box.left + look.px(_PAD)
        y = box.top + look.px((_LINE + _PAD) / 2)
        for arrow, words in (("right", self.forward), ("left", self.back)):
            key = frame.put(shapes.disc(look.px(_KEY), theme.gold), midleft=(x, y))
            frame.put(icon(arrow, look.px(_KEY * 0.7), INK), center=key.center)
            frame.put(text.line(_(words), look.px(SMALL), theme.text), midleft=(key.right + look.px(_PAD), y))
            if self.stacked:
                y += look.px(_LINE)
            else:
                x += self._width(words)

    def along(self, row: Rect) -> list[Rect]:
        """The places that it could take in a row, from the left."""
        first = Rect((0, 0), self.size).move_to(midleft=row.midleft)
        return [first.move(x, 0) for x in range(0, row.width - first.width, self.look.px(2 * _PAD))]

    def round_the_edge(self) -> list[Rect]:
        """The places that it could take along the screen's bottom and then up its sides, corners first."""
        screen = Rect((0, 0), self.look.size).inflate(-2 * self.look.px(_EDGE), -2 * self.look.px(_EDGE))
        left = Rect((0, 0), self.size).move_to(bottomleft=screen.bottomleft)
        right = left.move_to(right=screen.right)
        places = [left, right, *self.along(left.union(right))]
        for up in range(0, screen.height - left.height, self.look.px(2 * _PAD)):
            places += [left.move(0, -up), right.move(0, -up)]
        return places


def first_free(places: Iterable[Rect], taken: Sequence[Rect]) -> Rect | None:
    return next((place for place in places if place.collidelist(taken) < 0), None)
