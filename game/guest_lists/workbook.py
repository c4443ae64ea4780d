"""The sheets of an .xlsx file, as the text that copying their cells would give."""

import csv
import io
import warnings
import zipfile
from typing import Any

from game.storage.files import MEGABYTE, BadFile
from game.words.language import _

from .rows import MOST_ROWS
from .tables import MOST_COLUMNS
from .vocabulary import LONGEST_CELL

UNPACKED_MEGABYTES = 10
_MOST_SHEETS = 10
_LAST_ROW = 1_048_576
"""Excel's own limit. A file can claim a row far beyond it."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def sheets(data: bytes) -> dict[str, str]:
    """Those that are visible and not empty, by title."""
    # Imported here because it takes longer to load than the rest of the reader, and most lists are text.
    from openpyxl import load_workbook

    try:
        _check_size(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which don't matter here
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            texts = {sheet.title: _text(sheet) for sheet in shown[:_MOST_SHEETS]}
    except BadFile:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file, and raises a dozen kinds
        raise BadFile(_("it is a damaged Excel workbook; save it again, or copy the names and paste them")) from error
    return {title: text for title, text in texts.items() if text.strip()}


def _check_size(data: bytes) -> None:
    """By unpacking it, since the sizes that an archive states may be false."""
    room = UNPACKED_MEGABYTES * MEGABYTE
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            # Excel uses no other method, and the others can't be unpacked a piece at a time.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(member.filename)
            with archive.open(member) as file:
                room -= len(file.read(room + 1))
            if room < 0:
                message = _("it unpacks to over {limit} MB; copy the names and paste them")
                raise BadFile(message.format(limit=UNPACKED_MEGABYTES))


def _text(sheet: Any) -> str:
    sheet.reset_dimensions()  # some programs state them wrongly, which would lose rows
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    filled = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_cell(cell) for cell in row[:MOST_COLUMNS]]
        writer.writerow(cells if any(cells) else [])
        if any(cells):
            filled += 1
        if filled > MOST_ROWS or number > _LAST_ROW or text.tell() > 2 * MEGABYTE:
            message = _("a sheet is too large for a guest list, which has {most} rows at most; copy just the guests")
            raise BadFile(message.format(most=MOST_ROWS))
    return text.getvalue()


def _cell(cell: Any) -> str:
    if cell.value is None:
        return ""
    text = " ".join(str(cell.value)[:LONGEST_CELL].split())
    if isinstance(cell.value, str) and text and cell.font and cell.font.strike:
        return f"~{text}~"  # as a chat marks what is crossed out
    return text
