"""The llama, who coaches, explains and cheers from a place beside the table."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.cards import PAPER
from game.ui.art.frame import Frame, centred
from game.ui.art.pictures import drawing
from game.ui.art.shapes import Point
from game.ui.art.text import text
from game.ui.art.theme import CAPTION, INK, SMALL, Look, Size
from game.ui.table.layout.growth import word_size

CALM = "llama"
CHEERING = "llama-cheer"
SORRY = "llama-oops"
_LLAMA_ASPECT = 1.4
# The llama's share of a tall place's height, or of a wide one's width.
_UNDER = 0.46
_BESIDE = 0.33
_PAD = 16
_TAIL = 22


@dataclass(frozen=True)
class Speech:
    mood: str
    words: str = ""
    brief: str = ""
    """For the bubble, when the words need the room of the caption."""


@cached
def _tail(size: int, line: int, down: bool) -> Surface:
    """Its root has no outline, so that it opens into the bubble."""
    points: list[Point] = [(-size / 4, -size), (size * 5 / 4, -size), (size / 2, size - 2 * line)]
    if not down:
        points = [(size - y, x) for x, y in points]
    return shapes.polygon((size, size), points, PAPER, line)


class Coach:
    def __init__(self, look: Look, place: Rect) -> None:
        self._look = look
        self._place = place
        self._under = place.height >= place.width
        tail = look.px(_TAIL)
        if self._under:
            height = round(place.height * _UNDER)
            self._room = place.move_to(height=max(1, place.height - height - tail // 2))
        else:
            height = min(place.height, round(place.width * _BESIDE * _LLAMA_ASPECT))
            width = max(1, place.width - round(height / _LLAMA_ASPECT) - tail // 2)
            self._room = place.move_to(width=width).move_to(right=place.right)
        self._llama = Rect(0, 0, height / _LLAMA_ASPECT, height).move_to(bottomleft=place.bottomleft)
        if self._under:
            self._llama.centerx = place.centerx

    @property
    def _text_room(self) -> Size:
        pad = self._look.px(_PAD)
        return max(1, self._room.width - 2 * pad), max(1, self._room.height - pad)

    def can_say(self, words: str) -> bool:
        """Whole, and no smaller than the words on buttons."""
        size = word_size(self._look, SMALL)
        across, down = self._text_room
        lines = text.wrap(words, size, across)
        return len(lines) * size * text.LEADING <= down and " ".join(lines) == words

    def picture(self, mood: str) -> Surface:
        return drawing(mood, self._llama.height, self._llama.height)

    def draw(self, frame: Frame, speech: Speech, hop: float = 0) -> None:
        for words in (speech.words, speech.brief):
            if words and self.can_say(words):
                frame.put(self.picture(speech.mood), midbottom=self._llama.move(0, -hop).midbottom)
                self._bubble(frame, words)
                return
        frame.put(self.alone(speech.mood), center=self._place.move(0, -hop).center)

    def alone(self, mood: str) -> Surface:
        """With nothing to say, it has the whole place."""
        return drawing(mood, self._place.width, min(self._place.height, self._look.px(300)))

    def _bubble(self, frame: Frame, words: str) -> None:
        look = self._look
        pad = look.px(_PAD)
        least = word_size(look, SMALL)
        # No larger than keeps every word in one piece.
        most = min(text.fit(word, look.em(CAPTION), least, self._text_room[0])[1] for word in words.split())
        lines, size = text.paragraph(words, most, least, self._text_room)
        height = min(self._room.height, round(len(lines) * size * text.LEADING) + 2 * pad)
        bubble = self._room.move_to(height=height).move_to(bottom=self._room.bottom)
        mouth = self._llama.top + self._llama.height // 2
        if not self._under:
            bubble = bubble.move_to(centery=mouth - pad).clamp(self._room)
        line = look.px(3)
        frame.plate(bubble, look.px(28), PAPER, INK, line)
        tail = _tail(look.px(_TAIL) + 2 * line, line, self._under)
        if self._under:
            frame.put(tail, midtop=(bubble.centerx, bubble.bottom - 2 * line))
        else:
            frame.put(tail, midright=(bubble.left + 2 * line, bubble.centery))
        for place, part in centred(lines):
            frame.put(text.line(part, size, INK), center=(bubble.centerx, bubble.centery + place * size * text.LEADING))
