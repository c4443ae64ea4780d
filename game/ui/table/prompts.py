"""The target that a person presses to roll."""

from typing import Any

from pygame import Rect

from game.language import _
from game.ui.art import shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing, posed_die
from game.ui.art.theme import INK, WHITE

from .board import Board


def roll_target(
    frame: Frame,
    board: Board[Any],
    seat: int,
    countdown: float | None = None,
    box: Rect | None = None,
    focused: bool = True,
) -> None:
    """Their animal, their colour, a die and a pointing hand: no reading needed."""
    look = board.look
    box = box or board.roll_box(board.roll_area())
    frame.put(shapes.key_cap(box.size, box.height // 4, board.colour(seat), look.px(12)), center=box.center)
    if focused:
        ring = box.inflate(look.px(22), look.px(22))
        frame.put(shapes.ring(ring.size, box.height // 4 + look.px(11), look.px(7), WHITE), center=box.center)
    size = max(8, min(box.height - look.px(26), box.width * 3 // 10))
    y = box.centery - look.px(6)
    pad = look.px(12)
    left = frame.put(board.face(seat, size), midleft=(box.left + pad, y)).right
    marks = ("p5", "p3", "p1") if board.style.pips and board.dice.ordinary else board.dice.sample
    cube = frame.put(posed_die(marks, size * 4 // 5, 0), midright=(box.right - pad - size // 8, y - size // 12))
    hand = drawing("hand", size * 3 // 5, size * 3 // 5)
    frame.put(hand, bottomright=(box.right - pad // 2, cube.bottom + size // 5))
    words = _("Roll!") if countdown is None else str(countdown)
    points = size * 5 // 10 if countdown is None else size * 7 // 10
    label = text.fitted(words, points, look.px(30), max(1, cube.left - left - pad), INK)
    frame.put(label, center=((left + cube.left) / 2, y))
