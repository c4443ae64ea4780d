"""Finds the table in a text: its separator, its heading row, and what stands above it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.storage.files import BadFile
from game.words.language import _

from .cells import CellKind, column_kind, kind
from .headings import NAMING, Role, heading
from .people import unmarked, visible
from .sections import is_name_heading, is_title
from .vocabulary import LONGEST_CELL

SEPARATORS = "\t;,|"
MOST_COLUMNS = 200
_DEEPEST_HEADING = 40
_ROWS_SAMPLED = 30
_REGULAR = 0.7
"""With no heading to go by, this share of the rows must be equally wide."""
_RULE = re.compile(r"[-=:_+| ]{3,}")


@dataclass(frozen=True)
class Record:
    line: int
    cells: tuple[str, ...]
    after_gap: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class GuestTable:
    separator: str
    above: tuple[Record, ...]
    header: Record | None
    body: tuple[Record, ...]
    hidden: frozenset[int] = frozenset()
    """The lines that a spreadsheet doesn't show."""

    @property
    def width(self) -> int:
        return max(len(record.cells) for record in (self.header, *self.body) if record)

    def title(self, column: int) -> str:
        return visible(self.header.cell(column)) if self.header else ""

    def column(self, column: int) -> list[str]:
        return [record.cell(column) for record in self.body]


def find_table(text: str, separators: str = SEPARATORS) -> GuestTable | None:
    """None where the text is a plain list."""
    split = [(mark, records(text, mark)) for mark in separators if mark in text]
    aligned = []
    if "\t" not in text and "  " in text:
        aligned.append(("\t", records(re.sub(r"(?<=\S) {2,}", "\t", text), "\t")))
    tables = [_under_name_heading(mark, _upright(rows)) for mark, rows in split + aligned]
    headed = [table for table in tables if table]
    if headed:
        return max(headed, key=lambda table: _merit(table.header))
    tables = [_by_shape(mark, rows) for mark, rows in split]
    return max((table for table in tables if table), key=_typed_columns, default=None)


def records(text: str, separator: str) -> list[Record]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    found: list[Record] = []
    after_gap = False
    try:
        for row in reader:
            if not "".join(row).strip() or _RULE.fullmatch("".join(row)):
                after_gap = True
                continue
            cells = tuple(cell[:LONGEST_CELL].strip() for cell in row[:MOST_COLUMNS])
            found.append(Record(reader.line_num, cells, after_gap))
            after_gap = False
    except csv.Error as error:
        raise BadFile(_("line {line} is far too long for a name").format(line=reader.line_num)) from error
    return found


def known_headings(record: Record) -> int:
    return sum(heading(cell).role is not Role.UNKNOWN for cell in record.filled)


def is_header(record: Record) -> bool:
    """Whether it is plainly a row of headings, wherever it stands."""
    named = any(heading(cell).role in NAMING and heading(cell).sure for cell in record.filled)
    return named and known_headings(record) > 1 and all(kind(cell) is not CellKind.ADDRESS for cell in record.filled)


def _merit(header: Record | None) -> tuple[bool, int, int]:
    if header is None:
        return False, 0, 0
    named = any(heading(cell).role in (Role.NAME, Role.FIRST) and heading(cell).sure for cell in header.filled)
    return named, known_headings(header), len(header.filled)


def _upright(rows: list[Record]) -> list[Record]:
    """A table with its headings down the side is turned."""
    if not 1 < len(rows) < _DEEPEST_HEADING or len(rows[0].filled) < 3 or known_headings(rows[0]) > 1:
        return rows
    side = Record(rows[0].line, tuple(row.cell(0) for row in rows))
    if not is_header(side) or known_headings(side) < len(rows) or heading(side.cells[0]).role is Role.PERSON:
        return rows
    return [Record(side.line, tuple(row.cell(column) for row in rows)) for column in range(len(rows[0].cells))]


def _under_name_heading(separator: str, rows: list[Record]) -> GuestTable | None:
    starts = [index for index in range(min(len(rows), _DEEPEST_HEADING)) if _heads_names(rows, index)]
    if not starts:
        return None
    start = starts[0]
    for later in starts[1:]:
        # A meeting's summary has a heading or two of its own, over a single row.
        is_summary = later - start <= 2 or known_headings(rows[start]) == 1 or not _merit(rows[start])[0]
        if is_summary and is_header(rows[later]) and _merit(rows[later]) > _merit(rows[start]):
            start = later
    return GuestTable(separator, tuple(rows[:start]), rows[start], tuple(rows[start + 1 :]))


def _heads_names(rows: list[Record], index: int) -> bool:
    row = rows[index]
    below = rows[index + 1 : index + 1 + _ROWS_SAMPLED]
    naming = [column for column, cell in enumerate(row.cells) if heading(cell).role in NAMING]
    if not naming or len(row.cells) < 2 or any(kind(cell) is CellKind.ADDRESS for cell in row.filled):
        return False
    if not any(len(record.filled) > 1 for record in below):
        return len(row.filled) > 1 and _merit(row)[0] and (bool(below) or is_header(row))
    if _merit(row)[0]:
        return True
    # "Guest" may be somebody's role, and "name" a word in a sentence.
    is_inside_a_table = any(len(record.filled) >= len(row.filled) for record in rows[:index])
    is_over_a_list = 2 * sum(len(record.cells) < 2 for record in below) > len(below)
    has_data = any(kind(cell) is CellKind.NUMBER or ": " in cell for cell in row.filled)
    if (is_inside_a_table or is_over_a_list or has_data) and not is_header(row):
        return False
    return any(_holds_names([record.cell(column) for record in below]) for column in naming)


def _holds_names(cells: list[str]) -> bool:
    return column_kind(cells) is CellKind.TEXT and not any(heading(cell).role in NAMING for cell in cells[:1])


def _by_shape(separator: str, rows: list[Record]) -> GuestTable | None:
    """A table whose headings, if it has any, don't say where the names are."""
    wide = [row for row in rows if len(row.filled) > 1 and not _is_list_item(row)]
    if len(wide) < 2:
        return None
    width, count = Counter(len(row.cells) for row in wide).most_common(1)[0]
    start = next(index for index, row in enumerate(rows) if row in wide and len(row.cells) == width)
    fitting = [row for row in rows[start:] if len(row.cells) == width]
    if count < 2 or len(fitting) < _REGULAR * len(rows[start:]) or len(wide) < len(rows) / 3:
        return None
    if any(": " in row.cells[0] or "<" in row.cell(1) for row in wide if separator != "\t"):
        return None  # "Coming: Ana, Ben", or the lines of a mail
    # A poll has several rows of dates over its names.
    while start + 2 < len(rows) and _is_over_the_table(rows[start], rows[start + 1 :]):
        start += 1
    if _stands_out(rows[start], rows[start + 1 :]):
        return GuestTable(separator, tuple(rows[:start]), rows[start], tuple(rows[start + 1 :]))
    table = GuestTable(separator, tuple(rows[:start]), None, tuple(rows[start:]))
    if table.above and is_name_heading(table.above[-1].cell(0)) and not _typed_columns(table):
        return None  # "Name", and then "Diaz, Ana"
    return table


def _is_list_item(row: Record) -> bool:
    """Word copies a list with its markers in a column of their own."""
    marker, rest = unmarked(row.cells[0] + " ")
    return bool(marker) and (bool(rest) or len(row.filled) == 2)


def _is_over_the_table(row: Record, below: Sequence[Record]) -> bool:
    if is_title(row.cells[0]) and known_headings(row) < 2 and _stands_out(below[0], below[1:]):
        return True
    return not row.cells[0] and not below[0].cells[0] and any(record.cells[0] for record in below)


def _stands_out(row: Record, below: Sequence[Record]) -> bool:
    """Whether the first row is headings: words over numbers, dates or addresses, or words that are known."""
    kinds = [kind(cell) for cell in row.cells]
    under = [column_kind(record.cell(column) for record in below) for column in range(len(row.cells))]
    typed = [(top, rest) for top, rest in zip(kinds, under, strict=True) if rest not in (CellKind.TEXT, CellKind.EMPTY)]
    if CellKind.ADDRESS in kinds:
        return False
    if known_headings(row) == len(row.filled) or (not row.cells[0] and under[0] is CellKind.TEXT):
        return True
    if any(top is rest for top, rest in typed):
        return False
    if any(top is CellKind.TEXT and rest is not CellKind.ANSWER for top, rest in typed) or known_headings(row) > 1:
        return True
    return any(cell.endswith("?") or heading(cell).role in (Role.ANSWER, Role.STATUS) for cell in row.filled)


def _typed_columns(table: GuestTable) -> int:
    return sum(
        column_kind(table.column(column)) not in (CellKind.TEXT, CellKind.EMPTY) for column in range(table.width)
    )
