"""The scoreboard's drawings: lines over time and dice counts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import pygame
from pygame import Rect, Surface

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.pictures import avatar, die
from game.ui.art.text import text
from game.ui.art.theme import INK, SEAT_COLOURS, SMALL, WHITE, Look, mix
from game.words import formats
from game.words.language import _, ngettext, pgettext

from .boxes import Sheet

_NAMED_LINES = 6
_MOST_POINTS = 300  # on one line; a longer game skips turns
_LATEST_PEAK = 0.93  # of the game; a later one would touch the animal at the line's end
_MOST_LANES = 10  # in one column


@dataclass(frozen=True)
class _Plot:
    """Where turns and values fall. Its canvas has a margin, so that lines along the edge keep their thickness."""

    rect: Rect
    turns: int
    top: float
    margin: int

    def on_canvas(self, turn: int, value: float) -> shapes.Point:
        x = self.rect.width * turn / self.turns
        y = self.rect.height * (1 - value / self.top)
        return self.margin + x, self.margin + y

    def on_screen(self, turn: int, value: float) -> shapes.Point:
        x, y = self.on_canvas(turn, value)
        return self.rect.left + x - self.margin, self.rect.top + y - self.margin

    @property
    def rules(self) -> tuple[float, ...]:
        """The values that get a line across and a label."""
        return (0, self.top / 2, self.top)


def lines(
    series: Sequence[Sequence[float]], players: Sequence[Seat], order: Sequence[int], first_turn: int,
    top: float, label: Callable[[float], str], sheet: Sheet, rect: Rect,
) -> None:  # fmt: skip
    """One line a seat. The first few of `order` are bold and wear their animal, so colour isn't needed."""
    look = sheet.look
    size = look.px(SMALL)
    face = look.px(56)
    left = text.width(label(top), size) + look.px(14)
    width = max(8, rect.width - left - face - look.px(30))
    height = max(8, rect.height - face - size)
    area = Rect(rect.left + left, rect.top + face // 2, width, height)
    last_turn = len(series[0]) - 1
    plot = _Plot(area, max(1, last_turn), top, margin=look.px(5))
    sheet.frame.put(_canvas(look, plot, series, players, order), center=area.center)

    def caption(words: str) -> Surface:
        return text.line(words, size, look.theme.soft)

    for value in plot.rules:
        y = plot.on_screen(0, value)[1]
        sheet.frame.put(caption(label(value)), midright=(area.left - look.px(12), y))
    start = _turn_label(first_turn) if first_turn else pgettext("the beginning of a chart", "Start")
    below = area.bottom + look.px(12)
    sheet.frame.put(caption(start), topleft=(area.left, below))
    sheet.frame.put(caption(_turn_label(first_turn + last_turn)), topright=(area.right, below))
    _put_animals(sheet, plot, [(players[seat], series[seat]) for seat in order[:_NAMED_LINES]], face)


def _turn_label(number: int) -> str:
    # Translators: one player's go, on a chart's axis.
    return _("Turn {number}").format(number=number)


def _canvas(
    look: Look, plot: _Plot, series: Sequence[Sequence[float]], players: Sequence[Seat], order: Sequence[int]
) -> Surface:
    panel = look.theme.panel
    canvas = Surface(plot.rect.inflate(2 * plot.margin, 2 * plot.margin).size)
    canvas.fill(panel)
    for value in plot.rules:
        left = plot.on_canvas(0, value)
        right = plot.on_canvas(plot.turns, value)
        pygame.draw.line(canvas, mix(panel, WHITE, 0.25), left, right, look.px(2))
    stride = math.ceil(plot.turns / _MOST_POINTS)
    turns = [*range(0, plot.turns, stride), plot.turns]
    for seat in reversed(order):
        values = series[seat]
        points = [plot.on_canvas(turn, values[min(turn, len(values) - 1)]) for turn in turns]
        colour = SEAT_COLOURS[players[seat].colour]
        for start, end in pairwise(points):
            if seat in order[:_NAMED_LINES]:
                pygame.draw.aaline(canvas, colour, start, end, plot.margin)
                pygame.draw.aacircle(canvas, colour, end, plot.margin / 2)
            else:
                pygame.draw.aaline(canvas, mix(panel, colour, 0.3), start, end)
    return canvas


def _put_animals(sheet: Sheet, plot: _Plot, named: Sequence[tuple[Seat, Sequence[float]]], face: int) -> None:
    """Each animal beside the end of its line, from the lowest up, moved as far as it takes to be seen."""
    lowest_first = sorted(named, key=lambda line: line[1][-1])
    y = plot.rect.bottom + face
    for index, (player, values) in enumerate(lowest_first):
        wanted = round(plot.on_screen(0, values[-1])[1])
        clear_of_last = y - face * 4 // 5
        still_to_come = len(named) - 1 - index
        highest = plot.rect.top + still_to_come * face * 4 // 5
        y = max(highest, min(wanted, clear_of_last))
        sheet.frame.put(avatar(player, face), midleft=(plot.rect.right + sheet.look.px(16), y))
        # Lines that end together are told apart by a second, smaller animal at each one's peak.
        peak = values.index(max(values))
        if 0 < peak < plot.turns * _LATEST_PEAK:
            sheet.frame.put(avatar(player, face * 3 // 4), center=plot.on_screen(peak, values[peak]))


def lanes(rows: Sequence[tuple[Seat, Sequence[int]]], top: int, sheet: Sheet, rect: Rect) -> None:
    """A lane a player: small whole numbers drawn over each other would be a tangle."""
    look = sheet.look
    theme = sheet.look.theme
    gap = sheet.look.px(6)
    columns = math.ceil(len(rows) / _MOST_LANES)
    depth = math.ceil(len(rows) / columns)
    gutter = 3 * gap
    width = (rect.width + gutter) // columns - gutter
    height = min(look.px(240), (rect.height + gap) // depth) - gap
    for index, (player, counts) in enumerate(rows):
        column, row = divmod(index, depth)
        box = Rect(rect.left + column * (width + gutter), 0, width, height)
        box.centery = round(rect.centery + (row - (depth - 1) / 2) * (height + gap))
        face = sheet.frame.put(avatar(player, max(8, min(height, look.px(100)))), midleft=box.midleft)
        lane = Surface((max(2, box.right - face.right - gap), max(2, height)))
        lane.fill(theme.well)
        along = [counts[x * len(counts) // lane.width] for x in range(lane.width)]
        x = 0
        for count, run in groupby(along):
            wide = len(list(run))
            tall = round(count / top * height)
            lane.fill(SEAT_COLOURS[player.colour], (x, height - tall, wide, tall))
            x += wide
        shaped = shapes.rounded(lane.size, look.px(10), WHITE)
        shaped.blit(lane, special_flags=pygame.BLEND_RGB_MULT)
        sheet.frame.put(shaped, midright=box.midright)


def dice_counts(rows: Sequence[tuple[str, int, float]], sheet: Sheet, rect: Rect) -> None:
    """(mark, rolled, expected) for each face: a bar for what fell, and a notch for its due."""
    look = sheet.look
    frame = sheet.frame
    theme = sheet.look.theme
    height = min(look.px(130), rect.height // max(1, len(rows)))
    most = max((max(rolled, due) for mark, rolled, due in rows), default=1)
    size = look.px(SMALL + 2)
    words = [_count_label(rolled, due) for mark, rolled, due in rows]
    room = max((text.width(line, size) for line in words), default=0)
    for index, (mark, rolled, due) in enumerate(rows):
        y = rect.centery + (index - (len(rows) - 1) / 2) * height
        left = frame.put(die(mark, height - look.px(10)), midleft=(rect.left, y)).right + look.px(14)
        span = max(1, rect.right - room - look.px(24) - left)
        bar = shapes.plate((max(2, round(span * rolled / most)), height // 2), look.px(10), theme.gold)
        frame.put(bar, midleft=(left, y))
        notch = shapes.plate((look.px(10), height * 3 // 4), look.px(4), WHITE, INK, look.px(2))
        frame.put(notch, center=(left + span * due / most, y))
        frame.put(text.line(words[index], size, theme.text), midleft=(rect.right - room, y))


def _count_label(rolled: int, due: float) -> str:
    # Translators: how often one face came up, and how often fair dice would show it.
    words = ngettext("{rolled} rolled, {expected} expected", "{rolled} rolled, {expected} expected", rolled)
    return words.format(rolled=formats.number(rolled), expected=formats.number(due))
