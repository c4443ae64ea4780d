"""What marks a table as a practice: a border, a heading, the tip and a pointing hand."""

import math
from collections.abc import Callable
from typing import Any

from pygame import Rect

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.text import text
from game.ui.art.theme import BANNER, CAPTION, HEADING, INK, SMALL, WHITE, Look
from game.ui.shell import corners
from game.ui.widgets.boxes import Control, Sheet
from game.ui.widgets.buttons import draw_button
from game.words.language import _

from .board import Board

BACK = "back"
SKIP = "skip"
_LILAC = (222, 200, 255)
_BORDER = 8
_BUTTON_WIDTH = 182
_GAP = 10
_HAND = 104
_FINGERTIP = (0.3, 0.1)
"""Where it is in the hand's picture."""
_REACH = 24
_BOB = 14
_CARD = (1240, 560)


def draw_border(frame: Frame, look: Look) -> None:
    width, height = look.size
    line = max(2, look.px(_BORDER))
    across = shapes.plate((width, line), 0, _LILAC)
    down = shapes.plate((line, height), 0, _LILAC)
    frame.put(across, topleft=(0, 0))
    frame.put(across, bottomleft=(0, height))
    frame.put(down, topleft=(0, 0))
    frame.put(down, topright=(width, 0))


def _button_boxes(look: Look) -> tuple[Rect, Rect]:
    right = corners.right_corner(look)
    width = look.px(_BUTTON_WIDTH)
    return corners.left_corner(look).move_to(width=width), right.move_to(width=width).move_to(right=right.right)


def draw_buttons(sheet: Sheet, back: Callable[[], object], skip: Callable[[], object], finished: bool) -> None:
    look = sheet.look
    left, right = _button_boxes(look)
    size = look.px(SMALL)
    draw_button(sheet.frame, look, left, look.theme.button, _("Back"), "left", size)
    if finished:
        draw_button(sheet.frame, look, right, look.theme.gold, _("Done"), "check", size)
    else:
        draw_button(sheet.frame, look, right, look.theme.button, _("Skip"), "cross", size)
    sheet.controls += [Control(BACK, left, back), Control(SKIP, right, skip)]


def _between_buttons(look: Look, box: Rect) -> Rect:
    left, right = _button_boxes(look)
    if box.top >= left.bottom:
        return box
    gap = look.px(_GAP)
    return box.clip(Rect(left.right + gap, box.top, right.left - left.right - 2 * gap, box.height))


def draw_heading(frame: Frame, board: Board[Any], heading: str, promise: str) -> None:
    """In the banner's place."""
    look = board.look
    box = _between_buttons(look, board.layout.banner)
    frame.plate(box, look.px(26), _LILAC, WHITE, look.px(4))
    room = box.width - look.px(30)
    for words, size, share in ((heading, HEADING, 0.3), (promise, SMALL, 0.74)):
        fitting = min(look.em(size), box.height * size // 100)
        label = text.fitted(words, max(look.px(SMALL), fitting), look.px(SMALL), room, INK)
        frame.put(label, center=(box.centerx, box.top + box.height * share))


def draw_tip(frame: Frame, board: Board[Any], words: str, nudging: bool) -> None:
    """In the caption's place."""
    look = board.look
    box = _between_buttons(look, board.layout.caption)
    colour = look.theme.gold if nudging else look.theme.button
    frame.plate(box, look.px(26), colour, INK, look.px(3))
    frame.write(words, look.em(CAPTION), look.px(SMALL), INK, box.inflate(-look.px(28), 0), "caption")


def draw_title_card(frame: Frame, board: Board[Any], above: str, title: str, below: str) -> None:
    """Between two parts, so that the new position isn't taken for the next turn."""
    look = board.look
    box = Rect(0, 0, look.px(_CARD[0]), look.px(_CARD[1])).move_to(center=Rect((0, 0), look.size).center)
    frame.plate(box, look.px(48), _LILAC, WHITE, look.px(8))
    frame.put(board.face(0, look.px(230)), center=box.midtop)
    room = box.width - look.px(60)
    for words, size, share in ((above, HEADING, 0.36), (title, BANNER + 20, 0.58), (below, HEADING, 0.82)):
        largest = min(look.em(size), look.px(size * 1.4))
        label = text.fitted(words, largest, look.px(SMALL), room, INK)
        frame.put(label, center=(box.centerx, box.top + box.height * share))


def draw_hand(frame: Frame, look: Look, target: Rect, pulse: int | None) -> None:
    """It touches the far end of its target, so that what is written there can still be read."""
    size = look.px(_HAND)
    bob = 0.0 if pulse is None else abs(math.sin(pulse / 3)) * look.px(_BOB)
    x = target.right - look.px(_REACH) - size * _FINGERTIP[0] + bob
    hand = Rect(x, target.centery - size * _FINGERTIP[1], size, size).clamp(Rect((0, 0), look.size))
    frame.put(drawing("hand", size, size), topleft=hand.topleft)
