"""Rows, columns and panels."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from pygame import Rect, Surface

from game.ui.art.frame import Frame, centred
from game.ui.art.text import text
from game.ui.art.theme import BODY, GAP, PAD, RADIUS, Colour, Look

_INNER_PAD = 10
_BAR_SIZES = (2, 1.8, 1.65, 1.5, 1.35, 1.2)
_WRAPPED_BAR = 1.5
"""The largest text of a bar that needs more than one line."""
_ANCHORS = {"left": "midleft", "centre": "center", "right": "midright"}


@dataclass(frozen=True)
class Control:
    """Something to press."""

    key: str
    rect: Rect
    action: Callable[[], object]
    drag: Callable[[tuple[int, int] | None], object] | None = None
    """Told where it is being dragged to, and None when it is let go."""
    row: str = ""
    """The name of the choice that it is one value of."""
    chosen: bool = False


@dataclass
class Sheet:
    look: Look
    frame: Frame = field(default_factory=Frame)
    controls: list[Control] = field(default_factory=list)


class Box:
    grows = 0.0
    """Its share of a row's spare width."""
    stretches = 0.0
    """Its share of a column's spare height."""

    def width(self, look: Look) -> int:
        return 0

    def height(self, look: Look, width: int) -> int:
        return 0

    def place(self, sheet: Sheet, rect: Rect) -> None:
        pass


class Spring(Box):
    """Takes up spare room, pushing its neighbours apart."""

    grows = 1.0
    stretches = 1.0


class Column(Box):
    def __init__(self, *boxes: Box | None, gap: int = GAP, basis: int = 0, grows: float = 1) -> None:
        """`basis` is the width that it needs, in place of its widest line's."""
        self._boxes = [box for box in boxes if box]
        self._gap = gap
        self._basis = basis
        self.grows = grows
        self.stretches = max((box.stretches for box in self._boxes), default=0)

    def width(self, look: Look) -> int:
        if self._basis:
            return look.em(self._basis)
        return max((box.width(look) for box in self._boxes), default=0)

    def height(self, look: Look, width: int) -> int:
        return sum(box.height(look, width) for box in self._boxes) + look.px(self._gap) * (len(self._boxes) - 1)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        spare = max(0, rect.height - self.height(sheet.look, rect.width))
        shares = sum(box.stretches for box in self._boxes)
        y = rect.top
        if not shares:
            y += spare // 2
        for box in self._boxes:
            height = box.height(sheet.look, rect.width)
            if shares:
                height += int(spare * box.stretches / shares)
            box.place(sheet, Rect(rect.left, y, rect.width, height))
            y += height + sheet.look.px(self._gap)


class Row(Box):
    """Side by side, wrapping on to further lines when they don't fit."""

    def __init__(self, *boxes: Box | None, gap: int = GAP, grows: float = 0) -> None:
        self._boxes = [box for box in boxes if box]
        self._gap = gap
        self.grows = grows
        self.stretches = max((box.stretches for box in self._boxes if not isinstance(box, Spring)), default=0)

    def width(self, look: Look) -> int:
        return sum(box.width(look) for box in self._boxes) + look.px(self._gap) * (len(self._boxes) - 1)

    def _lines(self, look: Look, room: int) -> list[list[tuple[Box, int]]]:
        """The boxes of each line, with the width that each gets."""
        gap = look.px(self._gap)
        used = 0
        lines: list[list[tuple[Box, int]]] = [[]]
        for box in self._boxes:
            width = min(room, box.width(look))
            if lines[-1] and used + width > room:
                lines.append([])
                used = 0
            lines[-1].append((box, width))
            used += width + gap
        return [self._widened(line, room, gap) for line in lines]

    def _widened(self, line: list[tuple[Box, int]], room: int, gap: int) -> list[tuple[Box, int]]:
        shares = sum(box.grows for box, _ in line)
        if not shares:
            return line
        spare = room - sum(width for _, width in line) - gap * (len(line) - 1)
        return [(box, width + int(spare * box.grows / shares)) for box, width in line]

    def _heights(self, look: Look, lines: list[list[tuple[Box, int]]]) -> list[int]:
        return [max((box.height(look, width) for box, width in line), default=0) for line in lines]

    def height(self, look: Look, width: int) -> int:
        heights = self._heights(look, self._lines(look, width))
        return sum(heights) + look.px(self._gap) * (len(heights) - 1)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        gap = sheet.look.px(self._gap)
        lines = self._lines(look, rect.width)
        heights = self._heights(look, lines)
        spare = max(0, rect.height - sum(heights) - gap * (len(lines) - 1))
        y = rect.top
        if self.stretches:
            heights = [height + spare // len(lines) for height in heights]
        else:
            y += spare // 2
        for line, height in zip(lines, heights, strict=True):
            used = sum(width for _, width in line) + gap * (len(line) - 1)
            x = rect.left + (rect.width - used) // 2
            for box, width in line:
                box.place(sheet, Rect(x, y, width, height))
                x += width + gap
            y += height + gap


class Bar(Row):
    """Buttons that keep their words under large text: these grow only as far as saves the page a line."""

    def _look(self, look: Look, room: int) -> Look:
        if look.text_size <= _BAR_SIZES[-1]:
            return look
        looks = [replace(look, text_size=min(size, look.text_size)) for size in _BAR_SIZES]
        fewest = len(self._lines(looks[-1], room))
        if fewest > 1:
            looks = [each for each in looks if each.text_size <= _WRAPPED_BAR]
        return next(each for each in looks if len(self._lines(each, room)) <= fewest)

    def height(self, look: Look, width: int) -> int:
        return super().height(self._look(look, width), width)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = self._look(sheet.look, rect.width)
        super().place(replace(sheet, look=look), rect)


class Grid(Box):
    """Equal cells, each at least `cell` wide and at `most` so many across. With `scales` they grow with the text."""

    grows = 1.0

    def __init__(self, boxes: Sequence[Box], cell: int, gap: int = GAP, scales: bool = True, most: int = 99) -> None:
        self._boxes = boxes
        self._cell = cell
        self._gap = gap
        self._scales = scales
        self._most = most
        self.stretches = max((box.stretches for box in boxes), default=0)

    def width(self, look: Look) -> int:
        return look.em(self._cell) if self._scales else look.px(self._cell)

    def _shape(self, look: Look, width: int) -> tuple[int, int, int, int]:
        """Columns, rows, and a cell's width and height."""
        gap = look.px(self._gap)
        columns = max(1, min(len(self._boxes), self._most, (width + gap) // (self.width(look) + gap)))
        cell = (width - gap * (columns - 1)) // columns
        tallest = max((box.height(look, cell) for box in self._boxes), default=0)
        return columns, math.ceil(len(self._boxes) / columns), cell, tallest

    def height(self, look: Look, width: int) -> int:
        _, rows, _, tallest = self._shape(look, width)
        return max(0, rows * (tallest + look.px(self._gap)) - look.px(self._gap))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        columns, rows, width, height = self._shape(sheet.look, rect.width)
        gap = sheet.look.px(self._gap)
        if self.stretches:
            height = max(height, (rect.height + gap) // rows - gap)
        top = rect.top + (rect.height - rows * (height + gap) + gap) // 2
        for index, box in enumerate(self._boxes):
            row, column = divmod(index, columns)
            box.place(sheet, Rect(rect.left + column * (width + gap), top + row * (height + gap), width, height))


class Panel(Box):
    def __init__(self, box: Box, inner: bool = False, pad: int = 0) -> None:
        """An `inner` panel sits on another."""
        self._box = box
        self._inner = inner
        self._pad = pad or (_INNER_PAD if inner else PAD)
        self.grows = box.grows
        self.stretches = box.stretches

    def width(self, look: Look) -> int:
        return self._box.width(look) + 2 * look.px(self._pad)

    def height(self, look: Look, width: int) -> int:
        return self._box.height(look, width - 2 * look.px(self._pad)) + 2 * look.px(self._pad)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = sheet.look.theme
        if self._inner:
            sheet.frame.plate(rect, look.px(RADIUS - 4), theme.well)
        else:
            sheet.frame.plate(rect, look.px(RADIUS + 8), theme.panel, theme.edge, look.px(3))
        self._box.place(sheet, rect.inflate(-2 * look.px(self._pad), -2 * look.px(self._pad)))


class Text(Box):
    def __init__(
        self, words: str, size: int = BODY, colour: Colour | None = None, align: str = "left", basis: int = 0
    ) -> None:
        """With a `basis` it asks for only that width, wraps, and takes what is spare."""
        self._words = words
        self._size = size
        self._colour = colour
        self._align = align
        self._basis = basis
        self.grows = 1.0 if basis else 0.0

    def width(self, look: Look) -> int:
        return look.em(self._basis) if self._basis else text.width(self._words, look.em(self._size))

    def height(self, look: Look, width: int) -> int:
        size = look.em(self._size)
        return math.ceil(len(text.wrap(self._words, size, width)) * size * text.LEADING)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        size = sheet.look.em(self._size)
        lines = text.wrap(self._words, size, rect.width)
        anchor = _ANCHORS[self._align]
        x, y = getattr(rect, anchor)
        for place, line in centred(lines):
            spot = (x, y + place * size * text.LEADING)
            sheet.frame.put(text.line(line, size, self._colour or sheet.look.theme.text), **{anchor: spot})


class Art(Box):
    """Anything that draws itself into the space it gets, which is at least `size`."""

    def __init__(self, size: tuple[int, int], draw: Callable[[Sheet, Rect], object], fills: bool = False) -> None:
        self._size = size
        self._draw = draw
        if fills:
            self.grows = 1.0
            self.stretches = 1.0

    def width(self, look: Look) -> int:
        return look.px(self._size[0])

    def height(self, look: Look, width: int) -> int:
        return look.px(self._size[1])

    def place(self, sheet: Sheet, rect: Rect) -> None:
        self._draw(sheet, rect)


def picture(size: int, draw: Callable[[int], Surface]) -> Art:
    return Art((size, size), lambda sheet, rect: sheet.frame.put(draw(sheet.look.px(size)), center=rect.center))
