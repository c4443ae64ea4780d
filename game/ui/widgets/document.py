"""A long plain text, such as a licence, with pages that turn."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

from pygame import Rect

from game.ui.art.text import text
from game.ui.art.theme import GAP, SMALL

from .boxes import Box, Sheet
from .pager import page_bar

_RULE = re.compile(r"[-=*_~#+^ ]{4,}")
_ITEM = re.compile(r"[-*•] |\(?\w{1,2}[.)] |\d+(\.\d+)+\.? |[A-Z][\w-]+: |Copyright\b")
_FULL_LINE = 50
"""A shorter line was ended by its writer, and not by the margin."""


class Document(Box):
    stretches = 1.0

    def __init__(self, words: str, page: int, turn_to: Callable[[int], object]) -> None:
        self._words = words
        self._page = page
        self._turn_to = turn_to

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        size = look.em(SMALL)
        step = size * text.LEADING
        lines = _lines(self._words, size, rect.width)
        fitting = max(1, int(rect.height / step))
        if len(lines) > fitting:
            bar_height = page_bar([0], 0, self._turn_to).height(look, rect.width)
            fitting = max(1, int((rect.height - bar_height - look.px(GAP)) / step))
            pages = math.ceil(len(lines) / fitting)
            page = min(self._page, pages - 1)
            bar = rect.move_to(height=bar_height).move_to(bottom=rect.bottom)
            page_bar(range(pages), page, self._turn_to).place(sheet, bar)
            lines = lines[page * fitting : (page + 1) * fitting]
        for index, line in enumerate(lines):
            if line:
                spot = (rect.left, rect.top + (index + 0.5) * step)
                sheet.frame.put(text.line(line, size, look.theme.text), midleft=spot)


@lru_cache(2)
def _lines(words: str, size: int, room: int) -> list[str]:
    """Adds up the widths of words, since measuring each line as it grows takes seconds for a long text."""
    space = text.width("n n", size) - text.width("nn", size)
    # Letters are placed to a fraction of a pixel, so a line may be a little wider than its words.
    space += 1
    lines: list[str] = []
    for paragraph in _paragraphs(words):
        lines.append("")
        used = 0
        for word in paragraph.split():
            for piece in text.wrap(word, size, room):
                width = text.width(piece, size)
                if used and used + width > room:
                    lines.append("")
                    used = 0
                lines[-1] = f"{lines[-1]} {piece}".lstrip()
                used += width + space
    return lines


def _paragraphs(words: str) -> list[str]:
    """Joins lines that were broken for a narrow terminal. An empty paragraph stands for a gap."""
    paragraphs: list[str] = []
    runs_on = False
    for raw in words.splitlines():
        line = raw.strip()
        if not line or line == "." or _RULE.fullmatch(line):
            if paragraphs and paragraphs[-1]:
                paragraphs.append("")
            runs_on = False
            continue
        if runs_on and not _ITEM.match(line):
            paragraphs[-1] += " " + line
        else:
            paragraphs.append(line)
        runs_on = len(line) >= _FULL_LINE
    return paragraphs
