"""The round buttons in the screen's top corners, and the child lock that takes the place of one."""

import math

from pygame import Rect

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.text import text
from game.ui.art.theme import SMALL, Look
from game.words.language import pgettext

LOCK_WORD = 110
"""The room that the word beside the child lock takes."""
_BUTTON = 82
_MARGIN = 14
_BEADS = 16


def right_corner(look: Look) -> Rect:
    return Rect(look.size[0] - look.px(_BUTTON + _MARGIN), look.px(_MARGIN), look.px(_BUTTON), look.px(_BUTTON))


def left_corner(look: Look) -> Rect:
    right = right_corner(look)
    return right.move_to(left=look.size[0] - right.right)


def reserved(look: Look) -> tuple[Rect, ...]:
    """Both buttons, and the word beside the lock."""
    word = right_corner(look).move(-look.px(100), 0).move_to(height=look.px(34))
    return right_corner(look), word, left_corner(look)


def draw_corner_button(frame: Frame, look: Look, box: Rect, name: str) -> None:
    theme = look.theme
    frame.put(shapes.plate(box.size, box.width // 2, theme.panel, theme.edge, look.px(3)), center=box.center)
    frame.put(icon(name, box.width // 2, theme.text), center=box.center)


def draw_lock(frame: Frame, look: Look, progress: float | None) -> None:
    """The lock, with beads that light up round it while it is held."""
    theme = look.theme
    box = right_corner(look)
    draw_corner_button(frame, look, box, "lock")
    reach = box.width * 0.45
    for bead in range(math.ceil(_BEADS * (progress or 0))):
        angle = math.tau * bead / _BEADS
        spot = (box.centerx + reach * math.sin(angle), box.centery - reach * math.cos(angle))
        frame.put(shapes.disc(look.px(15), theme.gold), center=spot)
    label = text.line(pgettext("keep the lock pressed", "Hold"), look.px(SMALL), theme.text)
    spot = (box.left - label.width // 2 - look.px(16), box.top + look.px(12))
    frame.put(shapes.plate((label.width + look.px(20), look.px(38)), look.px(19), theme.panel), center=spot)
    frame.put(label, center=spot)
