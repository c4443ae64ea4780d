"""The pot. Where chips are worth something it swells as it fills, on a spread of what it is worth."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.play.bets import SWEETS, Amount
from game.play.setup import Setup
from game.ui.art import chips, shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame, Kept
from game.ui.art.pictures import drawing
from game.ui.art.text import text
from game.ui.art.theme import SMALL, Size
from game.ui.table.layout import growth
from game.ui.table.lettering import draw_lettering
from game.ui.table.motion import resized
from game.ui.table.playback.picture import Style
from game.words.language import _
from game.words.pot import brief

from .chips import Pile

_PLAIN = (290, 160)
_RICH = (600, 224)
_RICH_DISH = 0.58
"""Of the width."""
_EMPTY_DISH = 0.7
"""Of its full size."""
_LIFT = 0.2
"""Of the height: a full dish stands so far back, to be seen over its worth."""
_FIGURES = (0.3, 0.6)
"""The size of the worth's type when the pot is empty and when it is full, against the height."""
_STEPS = 8
"""Type grows in steps, since each size has to be loaded."""
_PIECES = 36
_PIECE = 0.2
_COIN = 0.1
_SPREAD = (0.4, 0.26)
"""How far the middle of a piece lies from that of the pot, at most, against the width and the height."""
_GOLD = 2
"""The seat's colour that a coin is dyed."""


def room_for_pot(setup: Setup) -> Size:
    return _RICH if setup.worth else _PLAIN


class _Piece(NamedTuple):
    x: float
    y: float
    degrees: int


def _strewn() -> list[_Piece]:
    """To the left and the right in turn, further and further out."""
    rng = Random(4)  # any fixed seed
    pieces = []
    for number in range(_PIECES):
        reach = 0.62 + 0.38 * number / _PIECES
        angle = rng.uniform(-1, 1) + math.pi * (number % 2)
        pieces.append(_Piece(reach * math.cos(angle), reach * math.sin(angle) * 1.3, rng.randrange(-45, 46, 15)))
    return pieces


_STREWN = _strewn()


@cached
def _banknote(width: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(drawing("banknote", width, width), degrees, 1)


def _piece(worth: Amount, number: int, width: int) -> Surface:
    if worth.unit == SWEETS:
        return chips.chip("sweets", number % 7, round(width * _COIN))
    if worth.value < 1:
        return chips.chip("coins", _GOLD, round(width * _COIN))
    return _banknote(round(width * _PIECE), _STREWN[number].degrees)


@lru_cache(2)
def _spread(worth: Amount, count: int, size: Size) -> Surface:
    """One picture, since dice roll past it."""
    picture = shapes.clear(size)
    for number in reversed(range(count)):
        piece, (x, y, _degrees) = _piece(worth, number, size[0]), _STREWN[number]
        centre = (size[0] * (0.5 + x * _SPREAD[0]), size[1] * (0.52 + y * _SPREAD[1]))
        picture.blit(piece, piece.get_rect(center=centre))
    return picture


class Pot:
    def __init__(self, setup: Setup, style: Style, box: Rect) -> None:
        self._worth = setup.worth
        self._style = style
        self._box = box
        self.dish_width = round(box.width * _RICH_DISH) if self._worth else box.width
        self.draw = Kept(self._draw)

    def warm_up(self) -> Iterator[object]:
        if self._worth:
            for number in range(_PIECES):
                yield _piece(self._worth, number, self._box.width)
            for step in range(_STEPS + 2):
                yield text.width(brief(self._worth), self._type_size(step))

    def _draw(self, frame: Frame, pot: Pile, in_play: int, is_struck: bool) -> None:
        """Of so many chips `in_play`. It `is_struck` for a moment when one lands."""
        if self._worth:
            self._draw_rich(frame, self._worth, pot, len(pot) / max(1, in_play), is_struck)
        else:
            self._draw_plain(frame, pot)

    def draw_won(self, frame: Frame, kept: Amount) -> None:
        """Where the win is not played out, as at instant pace."""
        draw_lettering(frame, self._style.look, brief(kept), self._type_size(_STEPS), self._box)

    def _draw_plain(self, frame: Frame, pot: Pile) -> None:
        look, box = self._style.look, self._box
        frame.put(chips.dish(box.width), midbottom=box.midbottom)
        frame.put(chips.heap(self._style.chips, pot, box.width), midbottom=box.midbottom)
        size = round(max(look.px(SMALL), box.height // 4) * growth.grown(look, growth.COUNTS))
        # Translators: how many chips are in the pot.
        label = text.line(_("Pot {count}").format(count=len(pot)), size, look.theme.gold)
        tag = Rect(0, 0, label.width + size, size * 1.15).move_to(midbottom=box.midbottom)
        frame.pill(tag, look.theme.panel)
        frame.put(label, center=tag.center)

    def _type_size(self, step: int) -> int:
        least, most = _FIGURES
        size = round(self._box.height * (least + (most - least) * step / _STEPS))
        return max(size, self._style.look.px(40 * growth.grown(self._style.look, growth.COUNTS)))

    def _draw_rich(self, frame: Frame, worth: Amount, pot: Pile, full: float, is_struck: bool) -> None:
        box = self._box
        if pot:
            frame.put(_spread(worth, min(2 * len(pot), math.ceil(full * _PIECES)), box.size), center=box.center)
        dish = chips.dish(self.dish_width).copy()
        dish.blit(chips.heap(self._style.chips, pot, self.dish_width))
        scale = _EMPTY_DISH + (1 - _EMPTY_DISH) * full
        foot = (box.centerx, box.bottom - box.height * _LIFT * scale)
        frame.put(resized(dish, dish.width * scale, dish.height * scale), midbottom=foot)
        size = self._type_size(math.ceil(full * _STEPS) + is_struck)
        draw_lettering(frame, self._style.look, brief(worth.times(len(pot))), size, box)
