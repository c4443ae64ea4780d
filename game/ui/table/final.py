"""What a series' final adds to the table: its announcement, and how many back each finalist."""

from collections.abc import Mapping
from typing import Any

from pygame import Rect

from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.room.room import turn_light
from game.ui.art.text import text
from game.ui.art.theme import GAP, SMALL, TITLE
from game.words import terms
from game.words.language import _
from game.words.tipping import backers_told

from . import effects
from .board import Board
from .lettering import draw_lettering
from .motion import ease, resized

_RISES = 0.15
"""Of the announcement."""
_SHARE_OF_THE_FELT = (0.6, 0.72)
# Against the height of that.
_TYPE = 0.3
_CUP = 0.62
_LIGHT = 1.25
"""Against the cup."""


def draw_announcement(frame: Frame, board: Board[Any], t: float) -> None:
    """The cup that they play for, in the middle of the bare felt."""
    look = board.look
    box = board.layout.felt.scale_by(*_SHARE_OF_THE_FELT)
    box.y -= look.px(GAP)
    t = 1.0 if board.still else t
    side = round(box.height * _CUP)
    stand = Rect(0, 0, side, side).move_to(midtop=box.midtop)
    frame.put(turn_light(round(side * _LIGHT), look.theme), center=stand.center)
    cup = drawing("grand-trophy", side, side)
    grown = 0.3 + 0.7 * ease(t / _RISES)
    frame.put(resized(cup, cup.width * grown, cup.height * grown), center=stand.center)
    effects.stars(frame, look, stand, t)
    above = box.move(0, -look.px(TITLE + GAP))
    draw_lettering(frame, look, terms.series_game(board.setup.series), round(box.height * _TYPE), above)
    draw_lettering(frame, look, _("The winner is champion"), look.px(TITLE), box)


def draw_backers(frame: Frame, board: Board[Any], backers: Mapping[str, int]) -> None:
    """`backers` are by the id of someone in the seat."""
    look = board.look
    for seat, (player, box) in enumerate(zip(board.players, board.layout.backers, strict=False)):
        count = sum(backers.get(member.id, 0) for member in player.members)
        if count:
            heart = box.height * 4 // 5
            room = box.width - heart - look.px(24)
            words = backers_told(count) if text.width(backers_told(count), look.px(SMALL)) <= room else str(count)
            label = text.fitted(words, look.px(SMALL), look.px(SMALL), room, look.theme.text)
            tag = Rect(0, 0, label.width + heart + look.px(24), box.height).move_to(center=box.center)
            frame.pill(tag, look.theme.panel, board.colour(seat), look.px(3))
            frame.put(drawing("cheers/heart", heart, heart), midleft=(tag.left + look.px(8), tag.centery))
            frame.put(label, midright=(tag.right - look.px(12), tag.centery))
