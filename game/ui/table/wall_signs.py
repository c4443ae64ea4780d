"""What hangs from the bunting: the evening's title, that this is the final, and what has been raised for a cause."""

import math
from typing import Any, NamedTuple

from pygame import Rect

from game.evening.evening import Evening
from game.play.session import Session
from game.ui.art.frame import Frame, Kept
from game.ui.art.pictures import drawing
from game.ui.art.room.bunting import NOTCH, cloth
from game.ui.art.text import text
from game.ui.art.theme import INK, SMALL, Colour, Look
from game.ui.table.playback.picture import Picture
from game.words import terms
from game.words.pot import raised_for, raised_with

from .board import Board

_TYPE = 46
_PINK = (255, 214, 220)
_APART = 12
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

    @property
    def are_up(self) -> bool:
        return bool(self._title or self._is_final or self._raised)

    def draw(self, frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
        strip, theme = board.layout.bunting, board.look.theme
        if strip is None:
            return
        signs = (
            _Sign(self._title, theme.button),
            _Sign(terms.series_game(board.setup.series) if self._is_final else "", theme.gold, "trophy"),
            _Sign(self._total_told(board, picture), _PINK, "cheers/heart"),
        )
        self._draw(frame, board.look, strip, signs)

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


def _draw_signs(frame: Frame, look: Look, strip: Rect, wanted: tuple[_Sign, ...]) -> None:
    signs = [sign for sign in wanted if sign.words]
    emblem, end, apart = strip.height * 3 // 4, round(strip.height * NOTCH) + look.px(16), look.px(_APART)
    step = look.px(_WIDTH_STEP)
    margins = [2 * end + (emblem if sign.emblem else 0) for sign in signs]
    room = strip.width - sum(margins) - apart * (len(signs) - 1)
    widths = [math.ceil(text.width(sign.words, look.px(_TYPE)) / step) * step for sign in signs]
    widths = _shared(room, widths)
    x = strip.left + (room - sum(widths)) // 2
    for sign, width, margin in zip(signs, widths, margins, strict=True):
        box = frame.put(cloth((width + margin, strip.height), sign.colour), topleft=(x, strip.top))
        label = text.fitted(sign.words, look.px(_TYPE), look.px(SMALL), width, INK)
        spot = frame.put(label, center=(box.centerx + (emblem // 2 if sign.emblem else 0), box.centery))
        if sign.emblem:
            frame.put(drawing(sign.emblem, emblem, emblem), midright=(spot.left - look.px(6), box.centery))
        x = box.right + apart


def _shared(room: int, widths: list[int]) -> list[int]:
    """All shrink alike, so that their letters stay of a size."""
    share = min(1.0, room / sum(widths))
    return [max(1, int(width * share)) for width in widths]
