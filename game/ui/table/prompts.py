"""The target that a person presses to roll."""

from typing import Any

from pygame import Rect

from game.people.teams import Up
from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing, posed_die
from game.ui.art.text import text
from game.ui.art.theme import INK, SMALL, WHITE
from game.words.language import _

from .board import Board
from .dice_set import ORDINARY_SAMPLE


def roll_target(
    frame: Frame,
    board: Board[Any],
    seat: int,
    box: Rect,
    countdown: float | None = None,
    focused: bool = True,
    up: Up | None = None,
) -> None:
    """Their animal, their colour, a die and a pointing hand: no reading needed."""
    look = board.look
    frame.put(shapes.key_cap(box.size, box.height // 4, board.colour(seat), look.px(12)), center=box.center)
    if focused:
        ring = box.inflate(look.px(22), look.px(22))
        frame.put(shapes.ring(ring.size, box.height // 4 + look.px(11), look.px(7), WHITE), center=box.center)
    size = max(8, min(box.height - look.px(26), box.width * 3 // 10))
    y = box.centery - look.px(6)
    pad = look.px(12)
    face = frame.put(board.face(seat, size, up), midleft=(box.left + pad, y))
    marks = ORDINARY_SAMPLE if board.style.pips and board.dice.ordinary else board.dice.sample
    die = frame.put(
        posed_die(marks, size * 4 // 5, 0, board.tray.finish), midright=(box.right - pad - size // 8, y - size // 12)
    )
    if focused:  # or two hands would point at different things
        hand = drawing("hand", size * 3 // 5, size * 3 // 5)
        frame.put(hand, bottomright=(box.right - pad // 2, die.bottom + size // 5))
    room = max(1, die.left - face.right - pad)
    if countdown is None:
        # Translators: throw the dice. The main button, so keep it short.
        label = text.fitted(
            _("Roll!"), max(look.px(SMALL), size // 2, min(look.em(SMALL), size * 3 // 4)), look.px(SMALL), room, INK
        )
    else:
        label = text.fitted(f"{countdown:.0f}", size * 7 // 10, look.px(SMALL), room, INK)
    frame.put(label, center=((face.right + die.left) / 2, y))
