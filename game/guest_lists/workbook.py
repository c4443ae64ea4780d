"""Opens an .xlsx file, within limits, and gives its sheets."""

import io
import re
import warnings
import zipfile
from typing import TYPE_CHECKING

from game.people.names import clean_name
from game.storage.files import MEGABYTE, BadFile
from game.words.language import _

if TYPE_CHECKING:
    from .sheets import SheetText

UNPACKED_MEGABYTES = 10
_MOST_SHEETS = 10
_BOOK = "xl/workbook.xml"
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)/")
"""Strict Open XML has the same cells under other namespaces, which openpyxl doesn't know."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and _BOOK.encode() in data


def open_sheets(data: bytes) -> tuple[list["SheetText"], list[str]]:
    """Those that are visible and not empty, and the titles of those that are hidden."""
    # Imported here because openpyxl takes longer to load than the rest of the reader, and most lists are text.
    from openpyxl import load_workbook

    from .sheets import read_sheet

    try:
        members = _unpacked(data)
        # A program that writes formulas without working them out asks for that to be done on loading.
        is_calculated = b"fullCalcOnLoad" not in members[_BOOK]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which don't matter here
            book = load_workbook(_repacked(members), read_only=True, data_only=True, keep_links=False, rich_text=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = [read_sheet(sheet, is_calculated) for sheet in shown[:_MOST_SHEETS]]
    except BadFile:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file, and raises a dozen kinds
        raise BadFile(_("it is a damaged Excel workbook; save it again, or copy the names and paste them")) from error
    hidden = [clean_name(sheet.title) for sheet in book.worksheets if sheet not in shown]
    return [sheet for sheet in sheets if sheet.text.strip() or sheet.notes], hidden


def _unpacked(data: bytes) -> dict[str, bytes]:
    """Counted as it comes, since the sizes that an archive states may be false."""
    room = UNPACKED_MEGABYTES * MEGABYTE
    members = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            # Excel uses no other method, and the others can't be unpacked a piece at a time.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(member.filename)
            with archive.open(member) as file:
                members[member.filename] = file.read(room + 1)
            room -= len(members[member.filename])
            if room < 0:
                message = _("it unpacks to over {limit} MB; copy the names and paste them")
                raise BadFile(message.format(limit=UNPACKED_MEGABYTES))
    return members


def _repacked(members: dict[str, bytes]) -> io.BytesIO:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, _STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", content))
    return packed
