"""The scoreboard's drawings: lines over time and dice counts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.frame import centred
from game.ui.art.pictures import avatar, die
from game.ui.art.text import text
from game.ui.art.theme import INK, SEAT_COLOURS, SMALL, WHITE, Look, Size, mix
from game.words import formats
from game.words.language import _, ngettext, pgettext

from .boxes import Box, Sheet

_MOST_POINTS = 300  # on one line; a longer game skips turns
_MOST_LANES = 6  # in one column, while there is room for another
_LOWEST_LANE = 30
_BAR = 28
_FACE = 56
_GUTTER = 18
_WIDEST_NAME = 460


@dataclass(frozen=True)
class _Plot:
    """Where turns and values fall. Its canvas has a margin, so that lines along the edge keep their thickness."""

    rect: Rect
    turns: int
    top: int
    margin: int

    def on_canvas(self, turn: int, value: float) -> shapes.Point:
        x = self.rect.width * turn / self.turns
        y = self.rect.height * (1 - value / self.top)
        return self.margin + x, self.margin + y

    def y_on_screen(self, value: float) -> int:
        return round(self.rect.top + self.on_canvas(0, value)[1] - self.margin)

    @property
    def rules(self) -> tuple[int, ...]:
        """The values that get a line across and a label."""
        return (0, self.top // 2, self.top)


class Run(NamedTuple):
    """One player's counts, turn by turn."""

    player: Seat
    name: str
    counts: Sequence[int]


class _Chart(Box):
    grows = stretches = 1.0

    def __init__(self, runs: Sequence[Run]) -> None:
        self._runs = runs
        # Even, so that the line halfway up is a whole number.
        self._top = max(2, 2 * math.ceil(max(max(run.counts) for run in runs) / 2))

    def _names_width(self, look: Look) -> int:
        return max(text.width(run.name, look.em(SMALL)) for run in self._runs)

    def _name(self, look: Look, run: Run, room: int) -> Surface:
        return text.fitted(run.name, look.em(SMALL), look.px(SMALL), max(1, room), look.theme.text)


class Lines(_Chart):
    """A line for each player, with their animal and name at its end."""

    def height(self, look: Look, width: int) -> int:
        return look.em(_FACE) * max(5, len(self._runs))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        size = look.em(SMALL)
        face = look.em(_FACE)
        left = text.width(str(self._top), size) + look.px(14)
        room = min(self._names_width(look), rect.width // 3)
        width = max(8, rect.width - left - face - room - look.px(20))
        area = Rect(rect.left + left, rect.top + face // 2, width, max(8, rect.height - face - size))
        last_turn = len(self._runs[0].counts) - 1
        plot = _Plot(area, max(1, last_turn), self._top, margin=look.px(5))
        sheet.frame.put(self._canvas(look, plot), center=area.center)

        def caption(words: str) -> Surface:
            return text.line(words, size, look.theme.soft)

        for value in plot.rules:
            sheet.frame.put(caption(str(value)), midright=(area.left - look.px(12), plot.y_on_screen(value)))
        below = area.bottom + look.px(12)
        sheet.frame.put(caption(pgettext("the beginning of a chart", "Start")), topleft=(area.left, below))
        # Translators: one player's go, on a chart's axis.
        sheet.frame.put(caption(_("Turn {number}").format(number=last_turn)), topright=(area.right, below))
        # From the lowest up, each moved as far as it takes to be seen.
        step = face * 4 // 5
        y = area.bottom + step
        for above, run in reversed(list(enumerate(sorted(self._runs, key=lambda run: -run.counts[-1])))):
            y = max(area.top + above * step, min(plot.y_on_screen(run.counts[-1]), y - step))
            badge = sheet.frame.put(avatar(run.player, face), midleft=(area.right + look.px(12), y))
            sheet.frame.put(self._name(look, run, room), midleft=(badge.right + look.px(4), y))

    def _canvas(self, look: Look, plot: _Plot) -> Surface:
        panel = look.theme.panel
        canvas = Surface(plot.rect.inflate(2 * plot.margin, 2 * plot.margin).size)
        canvas.fill(panel)
        for value in plot.rules:
            ends = plot.on_canvas(0, value), plot.on_canvas(plot.turns, value)
            pygame.draw.line(canvas, mix(panel, WHITE, 0.25), *ends, look.px(2))
        turns = [*range(0, plot.turns, math.ceil(plot.turns / _MOST_POINTS)), plot.turns]
        for player, _name, counts in reversed(self._runs):
            points = [plot.on_canvas(turn, counts[min(turn, len(counts) - 1)]) for turn in turns]
            for start, end in pairwise(points):
                pygame.draw.aaline(canvas, SEAT_COLOURS[player.colour], start, end, plot.margin)
                pygame.draw.aacircle(canvas, SEAT_COLOURS[player.colour], end, plot.margin / 2)
        return canvas


class Lanes(_Chart):
    """A lane for each player, under their name: small whole numbers drawn over each other would be a tangle."""

    def _shape(self, look: Look, width: int) -> tuple[int, int]:
        """Columns and rows."""
        fit = width // (min(self._names_width(look), look.em(_WIDEST_NAME)) + look.em(_FACE) + look.px(_GUTTER))
        columns = max(1, min(fit, math.ceil(len(self._runs) / _MOST_LANES)))
        return columns, math.ceil(len(self._runs) / columns)

    def height(self, look: Look, width: int) -> int:
        return self._shape(look, width)[1] * (look.em(SMALL * text.LEADING) + look.em(_LOWEST_LANE))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        gap = look.px(6)
        columns, depth = self._shape(look, rect.width)
        step = (rect.width + look.px(_GUTTER)) // columns
        height = min(look.px(240), rect.height // depth)
        for index, run in enumerate(self._runs):
            column, row = divmod(index, depth)
            box = Rect(rect.left + column * step, 0, step - look.px(_GUTTER), height - gap)
            box.centery = round(rect.centery + (row - (depth - 1) / 2) * height)
            side = min(box.height, look.em(_FACE) if columns > 1 else look.px(100))
            left = sheet.frame.put(avatar(run.player, max(8, side)), midleft=box.midleft).right + gap
            name = sheet.frame.put(self._name(look, run, box.right - left), topleft=(left, box.top - gap))
            size = (max(2, box.right - left), max(2, box.bottom - name.bottom))
            sheet.frame.put(self._lane(look, run, size), bottomright=box.bottomright)

    def _lane(self, look: Look, run: Run, size: Size) -> Surface:
        lane = Surface(size)
        lane.fill(look.theme.well)
        x = 0
        for count, same in groupby(run.counts[x * len(run.counts) // lane.width] for x in range(lane.width)):
            wide = len(list(same))
            tall = round(count / self._top * lane.height)
            lane.fill(SEAT_COLOURS[run.player.colour], (x, lane.height - tall, wide, tall))
            x += wide
        return lane


class DiceCounts(Box):
    """A bar for how often each face fell, with a notch for its due."""

    grows = stretches = 1.0

    def __init__(self, rows: Sequence[tuple[str, int, float]]) -> None:
        """(mark, rolled, expected) for each face."""
        self._rows = rows

    def height(self, look: Look, width: int) -> int:
        return len(self._rows) * (look.em(SMALL * text.LEADING) + look.px(_BAR + 16))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        frame = sheet.frame
        height = min(look.px(130), rect.height // max(1, len(self._rows)))
        most = max((max(rolled, due) for _mark, rolled, due in self._rows), default=1)
        for place, (mark, rolled, due) in centred(self._rows):
            y = rect.centery + place * height
            left = frame.put(die(mark, height - look.px(10)), midleft=(rect.left, y)).right + look.px(14)
            span = max(1, rect.right - look.px(6) - left)
            words = text.fitted(_count_label(rolled, due), look.em(SMALL), look.px(SMALL), span, look.theme.text)
            y = frame.put(words, midleft=(left, y - look.px(_BAR) // 2 - look.px(4))).bottom + look.px(_BAR) // 2
            bar = shapes.plate((max(2, round(span * rolled / most)), look.px(_BAR - 6)), look.px(8), look.theme.gold)
            frame.put(bar, midleft=(left, y))
            notch = shapes.plate((look.px(10), look.px(_BAR)), look.px(4), WHITE, INK, look.px(2))
            frame.put(notch, center=(left + span * due / most, y))


def _count_label(rolled: int, due: float) -> str:
    # Translators: how often one face came up, and how often fair dice would show it.
    words = ngettext("{rolled} rolled, {expected} expected", "{rolled} rolled, {expected} expected", rolled)
    return words.format(rolled=formats.number(rolled), expected=formats.number(due))
