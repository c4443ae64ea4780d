"""The bowl, under the scoreboard's picture."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.evening.money.bowl import Bowl
from game.evening.money.wording import games_counted
from game.ui.art.frame import Frame, flatten
from game.ui.art.theme import BODY, HEADING, SMALL, Look, Theme
from game.ui.widgets.boxes import Box, Column, Panel, Row, Sheet, Spring, Text
from game.words.language import _

from .lines import BowlLine, net_lines

TALLEST = 3400
"""With the picture's width, the shape of a sheet of A4."""
_MOST_NETS = 12
_MARGIN = 40
_GAP = 6
_LAYOUTS = ((1.15, 4), (0.95, 5), (0.8, 6), (0.7, 7), (0.6, 8), (0.5, 8), (0.42, 10))
"""Zooms and numbers of columns, in the order in which they are tried."""


def _in_columns(lines: Sequence[Box], count: int, look: Look, width: int) -> Box:
    """In their order, and about equally tall."""
    heights = [line.height(look, width // count) for line in lines]
    columns: list[list[Box]] = [[] for _column in range(count)]
    above = 0
    for line, height in zip(lines, heights, strict=True):
        columns[int((above + height / 2) * count / sum(heights))].append(line)
        above += height
    return Row(*(Column(*column, Spring(), gap=_GAP, basis=1) for column in columns if column), gap=24)


def _panel(bowl: Bowl, when: float, look: Look, columns: int, width: int) -> Box:
    theme = look.theme
    is_short = len(bowl.lines) <= _MOST_NETS
    lines = _in_columns([BowlLine(line, BODY) for line in bowl.lines], 2 if is_short else columns, look, width)
    lists: Box = Column(Text(_("The bowl"), HEADING, theme.gold, "centre"), lines, gap=_GAP)
    if is_short:
        nets = Column(Text(_("Won and lost"), HEADING, theme.gold, "centre"), *net_lines(bowl), gap=_GAP)
        lists = Row(Column(nets, Spring(), gap=0, basis=700), Column(lists, Spring(), gap=0, basis=1100), gap=40)
    return Panel(Column(lists, Text(games_counted(bowl, when), SMALL, theme.soft, "centre")))


def with_sums(poster: Surface, bowl: Bowl, theme: Theme, when: float) -> Surface:
    """The scoreboard's picture, made taller. A long list takes columns and smaller type, to stay on one page."""
    width = poster.width - 2 * _MARGIN
    for zoom, columns in _LAYOUTS:
        look = Look((round(1920 * zoom), round(1080 * zoom)), theme)
        panel = _panel(bowl, when, look, columns, width)
        rect = Rect(_MARGIN, poster.height - _MARGIN // 2, width, panel.height(look, width))
        if rect.bottom + _MARGIN <= TALLEST:
            break
    taller = Surface((poster.width, rect.bottom + _MARGIN))
    # The room's floor runs on from the poster's corner.
    taller.fill(poster.get_at((0, poster.height - 1)))
    taller.blit(poster)
    frame = Frame()
    panel.place(Sheet(look, frame), rect)
    return flatten(taller, frame)
