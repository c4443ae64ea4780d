"""The pictures that make up one frame."""

from collections.abc import Callable, Sequence
from typing import Concatenate, Generic, ParamSpec, TypeVar

from pygame import Rect, Surface

from . import shapes
from .shapes import Point
from .text import text
from .theme import Colour

P = ParamSpec("P")
T = TypeVar("T")
Sprite = tuple[Surface, tuple[int, int]]


class Frame(list[Sprite]):
    """Pictures from back to front. A picture must not change once it has been put in a frame."""

    def put(self, picture: Surface, **anchor: Point) -> Rect:
        rect = picture.get_rect(**anchor)
        self.append((picture, rect.topleft))
        return rect

    def plate(self, box: Rect, radius: int, colour: Colour, edge: Colour | None = None, line: int = 0) -> None:
        self.put(shapes.plate(box.size, radius, colour, edge, line), center=box.center)

    def pill(self, box: Rect, colour: Colour, edge: Colour | None = None, line: int = 0) -> None:
        self.plate(box, box.height // 2, colour, edge, line)

    def write(self, words: str, size: int, smallest: int, colour: Colour, box: Rect, role: str = "text") -> None:
        """Centred lines that fit the box."""
        lines, size = text.paragraph(words, size, smallest, box.size)
        for place, line in centred(lines):
            y = box.centery + place * size * text.LEADING
            self.put(text.line(line, size, colour, role), center=(box.centerx, y))


class Kept(Generic[P]):
    """Stands in for a function that draws, and repeats its last pictures for as long as its arguments are the same."""

    def __init__(self, draw: Callable[Concatenate[Frame, P], None]) -> None:
        self._draw = draw
        self._arguments: object = None
        self._frame = Frame()

    def __call__(self, frame: Frame, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if (args, kwargs) != self._arguments:
            self._arguments = (args, kwargs)
            self._frame = Frame()
            self._draw(self._frame, *args, **kwargs)
        frame += self._frame


def centred(things: Sequence[T]) -> list[tuple[float, T]]:
    """As `enumerate`, but counted from the middle."""
    return [(index - (len(things) - 1) / 2, thing) for index, thing in enumerate(things)]


def flatten(background: Surface, sprites: Sequence[Sprite]) -> Surface:
    picture = background.copy()
    picture.fblits(sprites)
    return picture
