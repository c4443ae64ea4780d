"""A roll's risk in the llama row: what a miss would bring, and the coach's chances."""

import math
from typing import NamedTuple

from pygame import Rect, Surface

from game.advice.games.row_chances import Chances
from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, SMALL, Colour, Look
from game.words import formats
from game.words.chances import how_often
from game.words.games.row_guide import Miss
from game.words.language import _, pgettext

from .costs import BAD, cards_to_chips, chips_worth, draw_cross, signed

_LINE = 76
_STACK = 112
_PAD = 10
_WIDEST = 420
_PIE = 56
_SMALL_PIE = 32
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


class _Outcome(NamedTuple):
    name: str
    chance: float
    colour: Colour


def draw_miss(frame: Frame, look: Look, room: Rect, miss: Miss) -> None:
    """A crossed-out die, and the cards and chips that it would bring. It is flat, since it is no button."""
    pad = look.px(_PAD)
    height = max(8, room.height - pad)
    # Translators: what a roll costs if no die matches. {points} is a figure such as "+8".
    words = _("No match: {points}") if miss.whole_row else _("No match: up to {points}")
    words = words.format(points=signed(miss.most))
    die = icon("dice", height, INK)
    picture = cards_to_chips(miss.cards, miss.most, height)
    if die.width + text.width(words, look.px(SMALL)) + picture.width + 6 * pad > room.width:
        picture = chips_worth(miss.most, height)
    width = die.width + picture.width + 6 * pad
    size = max(look.px(SMALL), min(look.em(SMALL), height * 3 // 4))
    label = text.fitted(words, size, look.px(SMALL), max(1, room.width - width), INK)
    box = room.move_to(width=width + label.width).move_to(center=room.center)
    frame.pill(box, look.theme.warning, BAD, look.px(5 if miss.whole_row else 0))
    spot = frame.put(die, midleft=(box.left + 2 * pad, box.centery))
    draw_cross(frame, height * 3 // 5, spot.move(-height // 5, -height // 5).bottomright)
    frame.put(label, midleft=(spot.right + pad, box.centery))
    frame.put(picture, midright=(box.right - 2 * pad, box.centery))


def draw_chances(frame: Frame, look: Look, place: Rect, found: Chances) -> None:
    """Those that matter most come first, and as many follow as there is room for."""
    theme = look.theme
    pad = look.px(_PAD)
    outcomes = (
        _Outcome(pgettext("what a roll may lead to", "Discard"), found.discard, _GOOD),
        _Outcome(pgettext("what a roll may lead to", "Whole row"), found.bust, _BAD),
        _Outcome(pgettext("what a roll may lead to", "Take a card"), found.take, theme.primary),
        _Outcome(pgettext("what a roll may lead to", "3 llamas"), found.three_llamas, theme.gold),
    )
    width = min(place.width, look.px(_WIDEST))
    is_wide = all(_width_beside(look, outcome) <= width - 2 * pad for outcome in outcomes)
    height = look.px(_LINE if is_wide else _STACK)
    count = min(len(outcomes), (place.height - pad) // height)
    panel = Rect(0, 0, width, count * height + pad).move_to(center=place.center)
    frame.plate(panel, look.px(22), theme.panel, theme.edge, look.px(2))
    for index, outcome in enumerate(outcomes[:count]):
        box = Rect(panel.left + pad, panel.top + pad // 2 + index * height, max(1, width - 2 * pad), height)
        if is_wide:
            _draw_beside(frame, look, box, outcome)
        else:
            _draw_stacked(frame, look, box, outcome)


def _width_beside(look: Look, outcome: _Outcome) -> int:
    size = look.px(SMALL)
    upper = text.width(outcome.name, size) + look.px(_PAD) + text.width(_exactly(outcome.chance), size)
    return look.px(_PIE + _PAD) + max(upper, text.width(how_often(outcome.chance), size))


def _pie_of(look: Look, outcome: _Outcome, size: int) -> Surface:
    return _pie(look.px(size), math.ceil(outcome.chance * _SLICES), outcome.colour, look.theme.well, look.theme.soft)


def _draw_beside(frame: Frame, look: Look, box: Rect, outcome: _Outcome) -> None:
    theme = look.theme
    small = look.px(SMALL)
    left = frame.put(_pie_of(look, outcome, _PIE), midleft=box.midleft).right + look.px(_PAD)
    upper = box.centery - look.px(19)
    frame.put(text.line(outcome.name, small, theme.text), midleft=(left, upper))
    frame.put(text.line(_exactly(outcome.chance), small, theme.soft), midright=(box.right, upper))
    often = text.fitted(how_often(outcome.chance), look.px(BODY), small, box.right - left, theme.gold)
    frame.put(often, midleft=(left, box.centery + look.px(17)))


def _draw_stacked(frame: Frame, look: Look, box: Rect, outcome: _Outcome) -> None:
    """For a narrow place: the words each have a line to themselves."""
    theme = look.theme
    small = look.px(SMALL)
    step = box.height * 3 // 10
    frame.put(shapes.plate(box.inflate(0, -look.px(4)).size, look.px(16), theme.well), center=box.center)
    frame.put(text.fitted(outcome.name, small, small, box.width, theme.text), center=box.move(0, -step).center)
    frame.put(text.fitted(how_often(outcome.chance), small, small, box.width, theme.gold), center=box.center)
    y = box.centery + step
    pie = frame.put(_pie_of(look, outcome, _SMALL_PIE), midright=(box.centerx - look.px(2 * _PAD), y))
    frame.put(text.line(_exactly(outcome.chance), small, theme.soft), midleft=(pie.right + look.px(_PAD), y))


def _exactly(chance: float) -> str:
    hundredths = round(100.0 * chance, 1)
    return formats.percent(hundredths, 0 if hundredths.is_integer() else 1)
