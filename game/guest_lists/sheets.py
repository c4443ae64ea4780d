"""One sheet of a workbook as its owner sees it: the text that copying its cells would give, and what it hides."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.people.names import clean_name
from game.people.seat import MOST_PEOPLE
from game.storage.files import MEGABYTE, BadFile
from game.words.language import _, ngettext

from .cells import is_like_name
from .columns import few
from .headings import Role, heading
from .people import plain
from .rows import MOST_ROWS
from .tables import MOST_COLUMNS
from .vocabulary import LONGEST_CELL

_LAST_ROW = 1_048_576
"""Excel's own limit. A file can claim a row far beyond it."""
_LEAST_HEIGHT = 3
"""In points. Nothing can be read in a lower row."""
_LEAST_WIDTH = 0.7
"""In letters."""
_DEEPEST_HEADING = 6
_SHARED_BY_ROWS = (Role.TEAM, Role.ANSWER, Role.STATUS)

Cells = dict[int, dict[int, str]]
"""Those that are filled, by row and then column, both from 1."""


@dataclass(frozen=True)
class SheetText:
    title: str
    text: str
    """A line for each row."""
    hidden_rows: frozenset[int]
    unsaved_columns: frozenset[int]
    """From 0: where a formula has no saved value."""
    notes: tuple[str, ...]


class _Parser(WorkSheetParser):
    """openpyxl's read-only sheet doesn't tell what is hidden, and its full one makes every cell of a huge merge."""

    def __init__(self, sheet: Any, is_calculated: bool) -> None:
        book = sheet.parent
        dates = book.epoch, book._date_formats, book._timedelta_formats
        super().__init__(sheet._get_source(), sheet._shared_strings, True, *dates, rich_text=True)
        self._stand_ins = (None,) if is_calculated else (None, 0)
        self.unsaved: list[tuple[int, int]] = []

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        # A formula whose value is empty text says that it is text.
        if cell["value"] in self._stand_ins and element.get("t", "n") == "n" and element.find(FORMULA_TAG) is not None:
            self.unsaved.append((cell["row"], cell["column"]))
            cell["value"] = None
        return cell


def read_sheet(sheet: Any, is_calculated: bool) -> SheetText:
    parser: Any = _Parser(sheet, is_calculated)
    cells, rows = _filled(sheet, parser)
    _fill_merged(cells, parser.merged_cells.mergeCell if parser.merged_cells else ())
    columns = _take_hidden_columns(cells, parser)
    unsaved = [(row, column) for row, column in parser.unsaved if column not in columns]
    notes = _notes(rows, list(columns.values()), [f"{get_column_letter(column)}{row}" for row, column in unsaved])
    if _strikes_by_rule(sheet, parser):
        notes.append(_("The sheet crosses cells out by a rule, which the game can’t follow. Check who is ticked."))
    # A few hidden rows are kept for the host to tick. A filtered directory's would bury the guests.
    if len(rows) > MOST_PEOPLE:
        for row in rows:
            del cells[row]
    unsaved_columns = frozenset(column - 1 for _row, column in unsaved)
    return SheetText(clean_name(sheet.title), _text(cells), frozenset(rows), unsaved_columns, tuple(notes))


def _filled(sheet: Any, parser: Any) -> tuple[Cells, list[int]]:
    """And the rows among them that are hidden."""
    cells: Cells = {}
    hidden = []
    size = 0
    for row, found in parser.parse():
        wanted = [one for one in found if one["value"] is not None and one["column"] <= MOST_COLUMNS]
        filled = [ReadOnlyCell(sheet, **one) for one in wanted]
        texts = {cell.column: text for cell in filled if (text := _written(cell))}
        if texts:
            cells[row] = texts
            is_blanked = all(cell.number_format == ";;;" for cell in filled)  # the format that shows nothing
            if is_blanked or _is_hidden(parser.row_dimensions.get(str(row), {}), "ht", _LEAST_HEIGHT):
                hidden.append(row)
            size += sum(map(len, texts.values()))
        if len(cells) - len(hidden) > MOST_ROWS or row > _LAST_ROW or size > 2 * MEGABYTE:
            message = _("a sheet is too large for a guest list, which has {most} rows at most; copy just the guests")
            raise BadFile(message.format(most=MOST_ROWS))
    return cells, hidden


def _written(cell: Any) -> str:
    """What is crossed out stands between tildes, as in a chat."""
    runs = cell.value if isinstance(cell.value, CellRichText) else [cell.value]

    def is_struck(run: object) -> bool:
        font = run.font if isinstance(run, TextBlock) else cell.font
        return isinstance(run, str | TextBlock) and bool(font.strike)

    text = ""
    for struck, alike in groupby(runs, is_struck):
        part = unescape("".join(map(str, alike))[: 7 * LONGEST_CELL])[:LONGEST_CELL]
        text += part.replace(part.strip(), f"~{part.strip()}~") if struck and part.strip() else part
    lines = [" ".join(line.split()) for line in text[:LONGEST_CELL].splitlines() if line.strip()]
    # A whole name on each line is a guest on each.
    are_guests = len(lines) > 1 and all(" " in line and is_like_name(line) for line in lines)
    return (" / " if are_guests else " ").join(lines)


def _is_hidden(attributes: dict[str, str], size: str, least: float) -> bool:
    return attributes.get("hidden") in ("1", "true") or float(attributes.get(size, least)) < least


def _take_hidden_columns(cells: Cells, parser: Any) -> dict[int, str]:
    """Empties them, and gives what to call each that held anything."""
    spans = [span for span in parser.column_dimensions.values() if _is_hidden(span, "width", _LEAST_WIDTH)]
    hidden = {column for span in spans for column in range(int(span["min"]), min(int(span["max"]), MOST_COLUMNS) + 1)}
    labels: dict[int, str] = {}
    for texts in cells.values():
        for column in hidden.intersection(texts):
            top = texts.pop(column)
            if column not in labels:
                # Anything but a heading might be private, and the window may be on a projector.
                title = "" if heading(top).role is Role.UNKNOWN else f" ({clean_name(plain(top))})"
                labels[column] = get_column_letter(column) + title
    return dict(sorted(labels.items()))


def _fill_merged(cells: Cells, merged: Sequence[Any]) -> None:
    """A team or an answer that is merged down several rows holds for each of them."""
    shared = {
        column
        for texts in list(cells.values())[:_DEEPEST_HEADING]
        for column, text in texts.items()
        if heading(text).role in _SHARED_BY_ROWS
    }
    for span in merged[:MOST_ROWS]:
        top = cells.get(span.min_row, {}).get(span.min_col)
        if top and span.min_col in shared and heading(top).role not in _SHARED_BY_ROWS:
            for row in cells.keys() & range(span.min_row, min(span.max_row, span.min_row + MOST_PEOPLE) + 1):
                cells[row][span.min_col] = top


def _strikes_by_rule(sheet: Any, parser: Any) -> bool:
    styles = sheet.parent._differential_styles.styles
    used = {rule.dxfId for formatting in parser.formatting for rule in formatting.rules}
    return any(number in used and style.font and style.font.strike for number, style in enumerate(styles))


def _notes(rows: Sequence[int], columns: Sequence[str], unsaved: Sequence[str]) -> list[str]:
    notes = []
    if rows:
        words = ngettext(
            "Row {places} is hidden in the sheet, and was left out.",
            "Rows {places} are hidden in the sheet, and were left out.",
            len(rows),
        )
        notes.append(words.format(places=few(list(map(str, rows)))))
    if columns:
        words = ngettext(
            "Column {places} is hidden in the sheet, and was not read.",
            "Columns {places} are hidden in the sheet, and were not read.",
            len(columns),
        )
        notes.append(words.format(places=few(columns)))
    if unsaved:
        words = ngettext(
            "The formula in {places} has no saved value. Open the file in a spreadsheet program and save it.",
            "The formulas in {places} have no saved values. Open the file in a spreadsheet program and save it.",
            len(unsaved),
        )
        notes.append(words.format(places=few(unsaved)))
    return notes


def _text(cells: Cells) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    written = 0
    for row in sorted(cells):
        text.write("\n" * (row - written - 1))
        writer.writerow([cells[row].get(column, "") for column in range(1, max(cells[row], default=0) + 1)])
        written = row
    return text.getvalue()
