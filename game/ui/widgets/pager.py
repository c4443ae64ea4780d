"""A list that turns pages within its own box, so that nothing round it has to move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.ui.art.theme import Look
from game.words.language import _

from .boxes import Box, Column, Grid, Row, Sheet, Text
from .buttons import Button

EARLIER = "earlier page"
LATER = "later page"
_GAP = 6


@dataclass(frozen=True)
class Listing:
    items: Sequence[Box]
    cell: int = 9999
    """The least width of an item, where several may stand side by side."""
    heading: Box | None = None
    ending: Box | None = None

    def rows(self, look: Look, width: int) -> list[tuple[int, Box]]:
        """Each row, after the index of its first item."""
        gap = look.px(_GAP)
        across = max(1, min(len(self.items), (width + gap) // (look.em(self.cell) + gap)))
        rows: list[tuple[int, Box]] = []
        for start in range(0, len(self.items), across):
            items = list(self.items[start : start + across])
            blanks = [Box()] * (across - len(items))
            rows.append((start, Grid(items + blanks, self.cell, _GAP)))
        if self.ending:
            rows.append((len(self.items), self.ending))
        return rows

    def whole(self, look: Look, width: int) -> Box:
        return Column(self.heading, *(row for _start, row in self.rows(look, width)), gap=_GAP)


class Pager(Box):
    stretches = 1.0

    def __init__(self, listing: Listing, wanted: int, turn_to: Callable[[int], object]) -> None:
        """Shows the page that has the item at index `wanted`. `turn_to` is given another such index."""
        self._listing = listing
        self._wanted = wanted
        self._turn_to = turn_to

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        whole = self._listing.whole(look, rect.width)
        if whole.height(look, rect.width) <= rect.height:
            whole.place(sheet, rect)
            return
        bar = rect.move_to(height=page_bar([0], 0, self._turn_to).height(look, rect.width)).move_to(bottom=rect.bottom)
        area = rect.move_to(height=bar.top - rect.top - look.px(2 * _GAP))
        pages = self._pages(look, area)
        starts = list(pages)
        start = max(start for start in starts if start <= self._wanted)
        page = Column(*pages[start], gap=_GAP)
        if not page.stretches:
            area.height = page.height(look, area.width)
        page.place(sheet, area)
        page_bar(starts, starts.index(start), self._turn_to).place(sheet, bar)

    def _pages(self, look: Look, area: Rect) -> dict[int, list[Box]]:
        """The rows of each page, by the index of its first item."""
        page: list[Box] = []
        used = 0
        heading = self._listing.heading
        if heading:
            page.append(heading)
            used = heading.height(look, area.width) + look.px(_GAP)
        pages = {0: page}
        for start, row in self._listing.rows(look, area.width):
            height = row.height(look, area.width)
            if start and used + height > area.height:
                page = []
                pages[start] = page
                used = 0
            page.append(row)
            used += height + look.px(_GAP)
        return pages


def page_bar(starts: Sequence[int], index: int, turn_to: Callable[[int], object]) -> Box:
    """`turn_to` is given one of `starts`, which has a number for each page."""
    words = _("{page} of {pages}").format(page=index + 1, pages=len(starts))
    return Row(
        Button("", partial(turn_to, starts[index - 1]), "left", key=EARLIER, wide=120),
        Column(Text(words, align="centre"), basis=170, grows=0),
        Button("", partial(turn_to, starts[(index + 1) % len(starts)]), "right", key=LATER, wide=120),
    )
