"""What hangs from the bunting: the evening's title, that this is the final, and what has been raised for a cause."""

import math
from typing import Any, NamedTuple

from pygame import Rect

from game.evening.evening import Evening
from game.play.session import Session
from game.play.setup import Setup
from game.ui.art.frame import Frame, Kept
from game.ui.art.pictures import drawing
from game.ui.art.room.bunting import cloth
from game.ui.art.text import text
from game.ui.art.theme import INK, SMALL, Colour, Look
from game.ui.table.layout.layout import top_strip
from game.ui.table.playback.picture import Picture
from game.words import terms
from game.words.pot import raised_for, raised_with

from .board import Board

_TYPE = 46
_PINK = (255, 214, 220)
_APART = 12
_END = 36
_EMBLEM = 50
_GROWTH = "00.00"
_WIDTH_STEP = 40
"""A total that grows seldom moves its neighbours."""


class _Sign(NamedTuple):
    words: str
    colour: Colour
    emblem: str = ""


class WallSigns:
    def __init__(self, evening: Evening, session: Session) -> None:
        """A practice has no id, and belongs to no evening."""
        setup = session.match.setup
        self._title = evening.title_of(session) if session.id else ""
        self._is_final = bool(session.id) and setup.series.is_final
        raised = evening.raised(session) if session.id else None
        self._raised = raised if raised and (raised.value or setup.worth) else None
        self._total: tuple[object, str] = (None, "")
        self._draw = Kept(_draw_signs)

    def lines(self, look: Look, setup: Setup) -> int:
        """How many the signs need, with room for the total to grow."""
        cause = setup.bet.cause
        total = raised_for(cause, self._raised) + _GROWTH if cause and self._raised else ""
        signs = self._signs(look, setup, total)
        if not signs:
            return 0
        wanted = sum(text.width(sign.words, look.px(SMALL)) for sign in signs)
        return 1 if wanted <= _room_for_words(look, top_strip(look, 1), signs) else 2

    def _signs(self, look: Look, setup: Setup, total: str) -> tuple[_Sign, ...]:
        signs = (
            _Sign(self._title, look.theme.button),
            _Sign(terms.series_game(setup.series) if self._is_final else "", look.theme.gold, "trophy"),
            _Sign(total, _PINK, "cheers/heart"),
        )
        return tuple(sign for sign in signs if sign.words)

    def draw(self, frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
        if board.layout.bunting:
            signs = self._signs(board.look, board.setup, self._total_told(board, picture))
            self._draw(frame, board.look, board.layout.bunting, signs)

    def _total_told(self, board: Board[Any], picture: Picture[Any]) -> str:
        """It counts a chip once that has landed in the pot."""
        cause = board.setup.bet.cause
        if not (cause and self._raised):
            return ""
        pot = board.in_the_pot(picture)
        key = (board, pot, picture.winners)
        if key != self._total[0]:
            state = picture.beat.after.state if picture.beat and picture.winners else picture.state
            self._total = (key, raised_for(cause, raised_with(board.setup, self._raised, state, pot)))
        return self._total[1]


def _margin(look: Look, sign: _Sign) -> int:
    return look.px(2 * _END + (_EMBLEM if sign.emblem else 0))


def _room_for_words(look: Look, strip: Rect, signs: tuple[_Sign, ...]) -> int:
    return strip.width - sum(_margin(look, sign) for sign in signs) - look.px(_APART) * (len(signs) - 1)


def _draw_signs(frame: Frame, look: Look, strip: Rect, signs: tuple[_Sign, ...]) -> None:
    room, step = _room_for_words(look, strip, signs), look.px(_WIDTH_STEP)
    wanted = [math.ceil(text.width(sign.words, look.px(_TYPE)) / step) * step for sign in signs]
    # All shrink alike, so that their letters stay of a size.
    widths = [max(1, width * min(room, sum(wanted)) // sum(wanted)) for width in wanted]
    has_two_lines = strip.height >= 2 * look.px(SMALL) * text.LEADING
    x = strip.left + (room - sum(widths)) // 2
    for sign, width in zip(signs, widths, strict=True):
        box = frame.put(cloth((width + _margin(look, sign), strip.height), sign.colour), topleft=(x, strip.top))
        words = box.move_to(width=width).move_to(right=box.right - look.px(_END))
        if has_two_lines:
            frame.write(sign.words, look.px(_TYPE), look.px(SMALL), INK, words.inflate(0, -look.px(10)))
        else:
            frame.put(text.fitted(sign.words, look.px(_TYPE), look.px(SMALL), width, INK), center=words.center)
        if sign.emblem:
            side = look.px(_EMBLEM - 6)
            frame.put(drawing(sign.emblem, side, side), midleft=(box.left + look.px(_END), box.centery))
        x = box.right + look.px(_APART)
