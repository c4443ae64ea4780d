"""The coach's chances for a roll in the llama row: a picture, a child's words, and the figure."""

import math

from pygame import Rect, Surface

from game import formats
from game.advice.games.row_chances import Chances
from game.language import pgettext
from game.ui.art import shapes, text
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.theme import BODY, SMALL, Colour, Look
from game.words.chances import how_often

_LINE = 76
_PAD = 10
_WIDEST = 420
_PIE = 56
_GOOD = (120, 226, 130)
_BAD = (255, 120, 108)
_SLICES = 48


@cached
def _pie(size: int, slices: int, colour: Colour, rest: Colour, edge: Colour) -> Surface:
    picture = shapes.plate((size, size), size // 2, rest, edge, max(1, size // 24)).copy()
    if slices:
        middle = size / 2
        angles = [math.tau * index / _SLICES for index in range(slices + 1)]
        rim = [(middle * (1 + 0.9 * math.sin(angle)), middle * (1 - 0.9 * math.cos(angle))) for angle in angles]
        picture.blit(shapes.polygon((size, size), [(middle, middle), *rim], colour))
    return picture


def draw_chances(frame: Frame, look: Look, place: Rect, found: Chances) -> None:
    """Those that matter most come first, and as many follow as there is room for."""
    theme = look.theme
    pad = look.px(_PAD)
    outcomes = (
        (pgettext("what a roll may lead to", "Discard"), found.discard, _GOOD),
        (pgettext("what a roll may lead to", "Whole row"), found.bust, _BAD),
        (pgettext("what a roll may lead to", "Take a card"), found.take, theme.primary),
        (pgettext("what a roll may lead to", "3 llamas"), found.three_llamas, theme.gold),
    )
    count = min(len(outcomes), (place.height - pad) // look.px(_LINE))
    panel = Rect(0, 0, min(place.width, look.px(_WIDEST)), count * look.px(_LINE) + pad).move_to(center=place.center)
    frame.put(shapes.plate(panel.size, look.px(22), theme.panel, theme.edge, look.px(2)), center=panel.center)
    for index, (name, chance, colour) in enumerate(outcomes[:count]):
        y = panel.top + pad // 2 + (index + 0.5) * look.px(_LINE)
        pie = _pie(look.px(_PIE), math.ceil(chance * _SLICES), colour, theme.well, theme.soft)
        left = frame.put(pie, midleft=(panel.left + pad, y)).right + pad
        room = max(1, panel.right - pad - left)
        hundredths = round(100.0 * chance, 1)
        figure = text.line(formats.percent(hundredths, 0 if hundredths.is_integer() else 1), look.px(SMALL), theme.soft)
        frame.put(figure, midright=(left + room, y - look.px(19)))
        label = text.fitted(name, look.px(SMALL), look.px(SMALL), max(1, room - figure.width - pad), theme.text)
        frame.put(label, midleft=(left, y - look.px(19)))
        often = text.fitted(how_often(chance), look.px(BODY), look.px(SMALL), room, theme.gold)
        frame.put(often, midleft=(left, y + look.px(17)))
