"""The pictures that make up one frame."""

from collections.abc import Sequence

from pygame import Rect, Surface

from .shapes import Point
from .text import text
from .theme import Colour

Sprite = tuple[Surface, tuple[int, int]]


class Frame(list[Sprite]):
    """Pictures from back to front. A picture must not change once it has been put in a frame."""

    def put(self, picture: Surface, **anchor: Point) -> Rect:
        rect = picture.get_rect(**anchor)
        self.append((picture, rect.topleft))
        return rect

    def write(self, words: str, size: int, smallest: int, colour: Colour, box: Rect, role: str = "text") -> None:
        """Centred lines that fit the box."""
        lines, size = text.paragraph(words, size, smallest, box.size)
        for index, line in enumerate(lines):
            y = box.centery + (index - (len(lines) - 1) / 2) * size * text.LEADING
            self.put(text.line(line, size, colour, role), center=(box.centerx, y))


def flatten(background: Surface, sprites: Sequence[Sprite]) -> Surface:
    picture = background.copy()
    picture.fblits(sprites)
    return picture
