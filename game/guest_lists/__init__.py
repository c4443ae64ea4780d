"""Guest lists, as people type, copy and export them.

A list is read in steps, each in a file of its own:

1. Decode it: `documents`, `encodings`, or `workbook` and `sheets`.
2. Find the table or the list: `tables`, or `lists` and `line_uses`.
3. Give each column a role: `roles`, by `columns`, `naming`, `headings`, `cells` and `yes_or_no`.
4. Judge each row: `table_rows` or `list_rows`, by `people`, `replies`, `answers` and `sections`.
5. Make the teams that it names: `departments`.

`preview_file` and `preview_text` give every row, for the host to check. `read_guests` and `parse_guests` give the
guests alone, and refuse a list that needs checking. All four raise BadFile, with the cause and the cure.
"""

import re
from dataclasses import replace
from pathlib import Path

from game.storage.files import MEGABYTE, BadFile, read_bytes
from game.words.language import _

from .departments import NamedTeams
from .documents import check_bytes, check_text
from .encodings import decode
from .headings import NAMING
from .list_rows import list_rows
from .lists import find_lines
from .naming import Choice
from .reading import GuestList, Reading, settle
from .roles import give_roles
from .rows import MOST_ROWS, GuestRow, RowReason
from .sections import is_for_guests, is_list_heading, is_title
from .table_rows import table_rows
from .tables import SEPARATORS, find_table
from .workbook import is_workbook, open_sheets

__all__ = [
    "Choice",
    "GuestList",
    "GuestRow",
    "NamedTeams",
    "Reading",
    "RowReason",
    "parse_guests",
    "preview_file",
    "preview_text",
    "read_guests",
]

_LONGEST_LINE = 30_000
_MOST_HIDDEN = 2
_INVISIBLE = re.compile("[\0\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]")
_TERMINAL_CODE = re.compile(
    r"\x1b(?:\[[0-?]{0,40}[@-~]|\][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|[()][0-B])"
    # A log or an editor spells the escape, or drops it.
    r"|(?:\^\[|\\033|\\e|←|␛)?\[[0-9;]{1,40}m(?![a-z]*\])"
)
"""A colour, a link or a move of the cursor, in what a program printed."""
_WIDE_MARKS = str.maketrans("，、；،：\xa0（）│┃║", ",,;,: ()|||")
# A spreadsheet's hint, the Markdown around a list copied from a chat, and the frame of a terminal's table.
_WRAPPING = re.compile(r"\A\"?sep=.\"?$|^```\w*$|\*\*|^[─-╿]+$", re.MULTILINE)


def read_guests(path: Path, column: str | None = None) -> GuestList:
    """`column` is the heading or number of the one that holds the names."""
    reading = preview_file(path)
    if column is not None:
        reading = reading.using_column(column)
    return settle(reading)


def parse_guests(text: str) -> GuestList:
    return settle(preview_text(text))


def preview_file(path: Path) -> Reading:
    data = read_bytes(path, 1)
    if is_workbook(data):
        return _read_workbook(data)
    check_bytes(data)
    text, guessed = decode(data)
    reading = _read(text, SEPARATORS)
    if not guessed:
        return reading
    note = _("The file was read as {encoding}. If the names look wrong, save it as UTF-8.")
    return replace(reading, notes=(*reading.notes, note.format(encoding=guessed)))


def preview_text(text: str) -> Reading:
    if len(text.encode("utf-8", "replace")) > MEGABYTE:
        raise BadFile(_("it is too large (over 1 MB)"))
    return _read(text, SEPARATORS)


def _read(text: str, separators: str, hidden: frozenset[int] = frozenset()) -> Reading:
    """`hidden` are the lines that a spreadsheet doesn't show."""
    text = _tidied(text)
    check_text(text)
    table = find_table(text, separators)
    if table is None:
        reading = Reading(tuple(list_rows(find_lines(text), hidden)))
    else:
        table = replace(table, hidden=hidden)
        roles = give_roles(table)
        if not table.body or not roles.choices:
            raise BadFile(_("it has no names"))
        best = roles.choices[0]
        reading = Reading(tuple(table_rows(table, roles, best)), roles.notes, table, roles, best)
    if not reading.choices and not any(row.name for row in reading.rows):
        raise BadFile(_("it has no names"))
    return reading


def _tidied(text: str) -> str:
    """The size is checked before any line is judged, so that the wrong file is refused at once."""
    lines = _INVISIBLE.sub("", _TERMINAL_CODE.sub("", text)).translate(_WIDE_MARKS).splitlines()
    filled = [line for line in lines if line.strip(" " + SEPARATORS)]
    if len(filled) > MOST_ROWS:
        message = _("it has {count} lines, and a guest list has {most} at most; copy just the guests")
        raise BadFile(message.format(count=len(filled), most=MOST_ROWS))
    for line in filled:
        if len(line) > _LONGEST_LINE:
            raise BadFile(_("line {line} is far too long for a name").format(line=lines.index(line) + 1))
    return _WRAPPING.sub("", "\n".join(lines))


def _read_workbook(data: bytes) -> Reading:
    """Its first sheet with a heading for names, unless that is called something like Declined."""
    sheets, hidden = open_sheets(data)
    unread = [
        _('The sheet "{title}" is hidden, and was not read.').format(title=title) for title in hidden[:_MOST_HIDDEN]
    ]
    readings = {}
    problems = []
    for sheet in sheets:
        try:
            reading = _read(sheet.text, "\t", sheet.hidden_rows)
            if _lacks_names(reading, sheet.unsaved_columns):
                raise BadFile(_("it has no names"))
            readings[sheet.title] = replace(reading, notes=(*sheet.notes, *reading.notes))
        except BadFile as error:
            problems.append((str(error), *sheet.notes))
    if not readings:
        cause, *notes = max(problems, key=len, default=(_("it has no names"),))
        raise BadFile(" ".join([f"{cause}.", *notes, *unread]).removesuffix("."))

    def merit(title: str) -> tuple[bool, bool]:
        reading = readings[title]
        has_guests = is_for_guests(title) and bool(reading.ticked)
        if reading.roles:
            return has_guests, not reading.roles.guessed
        return has_guests, is_list_heading(reading.rows[0].name) or is_title(title)

    best = max(readings, key=merit)
    if len(sheets) > 1:
        unread.append(
            _('Only the sheet "{title}" was read. To use another, copy its names and paste them.').format(title=best)
        )
    return replace(readings[best], notes=(*readings[best].notes, *unread))


def _lacks_names(reading: Reading, unsaved_columns: frozenset[int]) -> bool:
    """Where the names are formulas with no values, no other column may be taken for them."""
    if reading.roles is None:
        return bool(unsaved_columns) and all(is_list_heading(row.name) for row in reading.ticked)
    named = {column.index for column in reading.roles.columns if column.role in NAMING}
    return reading.roles.guessed and bool(named & unsaved_columns)
