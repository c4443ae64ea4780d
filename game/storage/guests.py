"""Guest lists, as people type, copy and save them."""

import csv
import io
import re
from dataclasses import dataclass, field
from pathlib import Path

from game.play.names import LONGEST, clean_name
from game.play.players import Player, seat_all
from game.rules.core import CHIPS, STAKES

from .encodings import decode
from .files import MEGABYTE, BadFile, read_bytes
from .setups import MOST_PLAYERS

_SEPARATORS = "\t;,|"
_NAME = re.compile(r"((full|guest|player|display|attendee|participant)s? ?)?names?|guests?|players?")
_FIRST = re.compile(r"(first|given|fore) ?names?|first")
_LAST = re.compile(r"(last|family|sur) ?names?|last")
_CHIPS = re.compile(r"(starting )?(chips?|stakes?)( \w+)?")
_TITLE = re.compile(r"(the |our |my |party )?(guest ?list|list of (guests|players|names)|invitees|attendees)\b.*")
_MARKER = re.compile(
    r"""\s*(?: [-*+>•◦▪▫●○■□‣⁃·–—☐☑☒✓✔]\s* | \[[ xX]?\]\s* | (?:\(?\d{1,3}[.):]|\#\d{1,3}[.):]?)\s*(?=\D)
             | \d{1,3}\s+[-–]\s+ | \(?[a-z][.)]\s+ )+""",
    re.VERBOSE,
)
# A spreadsheet's hint, and the Markdown around a list copied from a chat.
_WRAPPING = re.compile(r"\Asep=.$|^```\w*$|\*\*", re.MULTILINE)
_NUMBER = re.compile(r"[-+]?\d+([.,]\d*)?")
Row = tuple[int, list[str]]


@dataclass
class GuestList:
    guests: tuple[Player, ...] = ()
    notes: list[str] = field(default_factory=list)
    """Whatever was skipped, changed or guessed."""


def read_guests(path: Path) -> GuestList:
    text, guessed = decode(read_bytes(path, 1))
    found = parse_guests(text)
    if guessed:
        found.notes.append(f"The file is not UTF-8 and was read as {guessed}: check the accents.")
    return found


def parse_guests(text: str) -> GuestList:
    """Raises BadFile, with the cause and the cure."""
    if len(text.encode("utf-8", "replace")) > MEGABYTE:
        raise BadFile("it is too large (over 1 MB)")
    text = "\n".join(text.replace("\0", "").replace("\ufeff", "").splitlines())
    text = _WRAPPING.sub("", text.translate(str.maketrans("，、；،", ",,;,")))
    found = GuestList()
    entries = _from_table(text, found.notes)
    if entries is None:
        entries = _from_lines(text, found.notes)
    if len(entries) > MOST_PLAYERS:
        raise BadFile(f"it has {len(entries)} guests, and a table seats {MOST_PLAYERS} at most")
    guests = []
    for line, raw, chips in entries:
        name = clean_name(raw)
        if not name:
            found.notes.append(f"Line {line} has no name and was skipped.")
            continue
        if name != clean_name(raw, LONGEST + 2):
            found.notes.append(f'The name on line {line} was shortened to "{name}".')
        guests.append(Player(name, chips=chips))
    if not guests:
        raise BadFile("it has no names")
    found.guests = seat_all(guests)
    for given, seated in zip(guests, found.guests, strict=True):
        if given.name != seated.name:
            found.notes.append(f'"{given.name}" is listed again, and plays as "{seated.name}".')
    return found


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise BadFile(f"line {reader.line_num} is far too long for a name") from error
    # A rule under a heading, as in a Markdown table, counts as blank.
    return [(line, row) for line, row in rows if clean_name("".join(row).strip("-=:_" + _SEPARATORS))]


def _heading(cell: str) -> str:
    return " ".join(re.sub(r"[\W_]+", " ", clean_name(cell).casefold()).split())


def _column(row: list[str], pattern: re.Pattern[str]) -> int | None:
    columns = [column for column, cell in enumerate(row) if pattern.fullmatch(_heading(cell))]
    # "Name" beats "Guests", which may well be a head count.
    return min(columns, key=lambda column: "name" not in _heading(row[column]), default=None)


def _from_table(text: str, notes: list[str]) -> list[tuple[int, str, int]] | None:
    """The guests under a Name heading, if there is one."""
    tables = []
    for separator in _SEPARATORS:
        rows = _rows(text, separator)
        for index, (_, row) in enumerate(rows[:20]):
            if _column(row, _NAME) is not None or _column(row, _FIRST) is not None:
                named = any("name" in _heading(cell) for cell in row)
                tables.append(((named, len(row), separator in text), index, rows))
    if not tables:
        return None
    _, start, rows = max(tables, key=lambda table: table[0])
    header, body = rows[start][1], rows[start + 1 :]
    if len(header) == 1 and (len(body) == 1 or "name" not in _heading(header[0]) or header[0].endswith(":")):
        return None
    _note_title(rows[:start], notes)
    name, chips = _column(header, _NAME), _column(header, _CHIPS)
    if name is not None and sum(_heading(cell) == _heading(header[name]) for cell in header) > 1:
        raise BadFile(f'line {rows[start][0]} has two "{clean_name(header[name])}" columns; keep one')
    first = _column(header, _FIRST)
    columns = [first if name is None or (first is not None and "name" not in _heading(header[name])) else name]
    columns += [_column(header, _LAST)] if columns[0] == first or _heading(header[name or 0]) == "name" else []
    entries = []
    for line, row in body:
        if row == header:
            continue
        if any(row[len(header) :]):
            raise BadFile(f"line {line} has more columns than the heading; put a name with a comma in quotes")
        _check_one_line(line, [row[column] for column in columns if column is not None and column < len(row)])
        stake, *parts = (
            row[column] if column is not None and column < len(row) else "" for column in (chips, *columns)
        )
        if _heading(parts[0]) in ("total", "sum", "grand total"):
            notes.append(f"Line {line} is a total and was skipped.")
        else:
            full = _unmarked(" ".join(parts))
            entries.append((line, full, _stake(line, stake) if full else CHIPS))
    return entries


def _check_one_line(line: int, cells: list[str]) -> None:
    if any("\n" in cell for cell in cells):
        raise BadFile(f"the name in quotes that ends on line {line} runs over several lines; put it on one")


def _stake(line: int, cell: str) -> int:
    if not cell:
        return CHIPS
    number = re.fullmatch(r"['+]?0*(\d{1,2})([.,]0{1,2})?( ?chips?)?", cell.casefold())
    if not number or int(number[1]) not in STAKES:
        raise BadFile(f'line {line}: chips must be a whole number from 1 to 99, not "{clean_name(cell)}"')
    return int(number[1])


def _from_lines(text: str, notes: list[str]) -> list[tuple[int, str, int]]:
    """One name a line, or all of them on one."""
    rows = _rows(text, next((mark for mark in _SEPARATORS if mark in text), ","))
    rows = [(line, [cell for cell in row if cell]) for line, row in rows]
    if rows and _CHIPS.fullmatch(_heading(rows[0][1][0])) and rows[-1][1][0].isdecimal():
        raise BadFile("it has a Chips column, but no Name column")
    titles = {line for index, (line, row) in enumerate(rows) if _is_title(row, index < 2)}
    _note_title([row for row in rows if row[0] in titles], notes)
    rows = _unnumbered([row for row in rows if row[0] not in titles])
    marked = [bool(_MARKER.match(row[0][:200])) for _, row in rows]
    over_a_list = len(rows) > 2 and not marked[0] and all(marked[1:])
    if over_a_list or (len(rows) == 2 and len(rows[0][1]) == 1 and len(rows[1][1]) > 2):
        _note_title([rows.pop(0)], notes)
    for line, row in rows:
        _check_one_line(line, row)
    if len(rows) == 1:
        return _from_sentence(*rows[0], notes)
    for line, row in rows:
        if len(row) > 1:
            raise BadFile(
                f'line {line} ("{clean_name(", ".join(row))}") could be one guest or several; '
                "put one name on each line, or add a heading row with a Name column"
            )
    if len(rows) > 2 and rows[1][0] - rows[0][0] > 1 and rows[-1][0] - rows[1][0] == len(rows) - 2:
        notes.append(
            f'"{clean_name(rows[0][1][0])}" stands apart, and was read as a guest. If it is a title, remove it.'
        )
    return [(line, _unmarked(row[0]), CHIPS) for line, row in rows]


def _from_sentence(line: int, cells: list[str], notes: list[str]) -> list[tuple[int, str, int]]:
    title, colon, first = cells[0].partition(": ")
    if colon and len(cells) > 1 and not title.isdecimal():
        _note_title([(line, [title])], notes)
        cells[0] = first
    if len(cells) > 1:
        cells[-1:] = re.split(r"(?:^|\s+)(?:and|&)\s+", cells[-1].removesuffix("."), maxsplit=1)
    for cell in cells:
        if _NUMBER.fullmatch(cell):
            raise BadFile(
                f'line {line} has the number {cell[:12]} among its names; for stakes, use a "Name,Chips" heading'
            )
    return [(line, _unmarked(cell), CHIPS) for cell in cells if cell]


def _unnumbered(rows: list[Row]) -> list[Row]:
    """Without markers that sit in a column of their own, as Word copies them, or bare numbers that count up."""
    if len(rows) > 1 and all(row[0].startswith(f"{number} ") for number, (_, row) in enumerate(rows, 1)):
        return [(line, [row[0].partition(" ")[2], *row[1:]]) for line, row in rows]
    return [
        (line, [f"- {row[1]}"] if len(row) == 2 and (row[0].isdecimal() or _unmarked(f"{row[0]} x") == "x") else row)
        for line, row in rows
    ]


def _is_title(row: list[str], on_top: bool) -> bool:
    whole = ", ".join(row)
    if whole.endswith(":") or re.match(r"#+ \D", whole):
        return True
    known = any(title.fullmatch(_heading(whole)) for title in (_TITLE, _NAME))
    return on_top and len(row) == 1 and ": " not in whole and known


def _note_title(rows: list[Row], notes: list[str]) -> None:
    notes += [f'"{clean_name(" ".join(row))}" was read as a title, not a guest.' for _, row in rows[:20]]


def _unmarked(cell: str) -> str:
    marker = _MARKER.match(cell[:200])
    return cell[marker.end() if marker else 0 :].strip()
