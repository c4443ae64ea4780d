"""Rows of buttons on the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pygame import Rect

from game.ui.art.frame import centred
from game.ui.art.text import text
from game.ui.art.theme import CAPTION, GAP, SMALL
from game.ui.widgets.boxes import Control, Sheet
from game.ui.widgets.buttons import Emblem, draw_button, focus_ring

RUN = "play all"
"""The key of the button that makes a run of moves."""
_MANY = 6


@dataclass(frozen=True)
class Spec:
    key: str
    label: str
    emblem: Emblem
    action: Callable[[], object]
    dark: bool = False
    """Ivory dice would vanish on an ivory button."""

    def draw(self, sheet: Sheet, rect: Rect, size: int, lit: bool, worded: bool = True) -> None:
        theme = sheet.look.theme
        unlit = theme.edge if self.dark else theme.button
        label = self.label if worded else ""
        draw_button(sheet.frame, sheet.look, rect, theme.gold if lit else unlit, label, self.emblem, size)
        sheet.controls.append(Control(self.key, rect, self.action))
        if lit:
            sheet.frame.append(focus_ring(sheet.look, rect))


@dataclass(frozen=True)
class Answers:
    """What a person's buttons can do."""

    play: Callable[[str], None]
    steer: Callable[[str], None]
    play_run: Callable[[tuple[str, ...]], None] | None
    """Without it, moves are offered one at a time."""
    on_run: bool
    """The highlight is on the run, and not on the suggested move."""
    say: Callable[[str], None]
    """Has the announcer read out an explanation."""
    steering: bool = False
    """Someone goes by the highlight, so it shows even where the game favours no answer."""


def button_row(sheet: Sheet, area: Rect, specs: Sequence[Spec], focus: str, widest: int = 300) -> None:
    look = sheet.look
    gap = look.px(GAP + 6 if len(specs) < _MANY else 8)
    width = min(look.em(widest), (area.width + gap) // len(specs) - gap)
    for place, spec in centred(specs):
        rect = area.move_to(width=width)
        rect.centerx = round(area.centerx + place * (width + gap))
        size = min(look.em(CAPTION), rect.height * 5 // 8)
        word = text.width(spec.label, look.px(SMALL)) + look.px(20)
        # Where there is no room for both, the picture gives way to the word, unless that doesn't fit either.
        crowded = spec.label and spec.emblem and word + size * 1.15 + look.px(10) > width
        shown = replace(spec, emblem=None) if crowded and word <= width else spec
        shown.draw(sheet, rect, size, lit=spec.key == focus, worded=not crowded or word <= width)
