"""Judges each row of a table."""

import re
from dataclasses import replace

from game.people.names import clean_name
from game.rules.core import STAKES
from game.words.language import _

from . import vocabulary
from .answers import Rsvp, bare_answer
from .cells import EMAIL, CellKind, kind, mentions_date, stake
from .headings import Role
from .naming import Choice
from .people import person, plain, splittable, unmarked, unstruck, with_guests, with_namesakes_apart
from .replies import with_replies
from .roles import Roles
from .rows import GuestRow, RowReason
from .sections import Sections, is_section_heading
from .tables import GuestTable, Record, is_header, known_headings
from .vocabulary import fold

_UNNAMED = vocabulary.phrases("guest, plus ?(one|1), child, partner, gast, invitado, invite")
_COUNTED = re.compile(r"[^:\d]{1,30}: ?\d{1,4}")


def table_rows(table: GuestTable, roles: Roles, choice: Choice) -> list[GuestRow]:
    rows = [_title(record) for record in table.above]
    sections = Sections()
    if table.above and is_section_heading(rows[-1].name, True):
        sections.begin(rows[-1].name)
    latest: dict[tuple[str, str], int] = {}
    for record, following in zip(table.body, [*table.body[1:], None], strict=False):
        if table.header and record.filled == table.header.filled:
            continue
        if _starts_section(record, following, choice):
            sections.begin(record.filled[0])
            rows.append(_title(record))
        elif _starts_another_table(record):
            sections.end()
            rows.append(_title(record))
        else:
            for row in _people(table, roles, choice, record):
                if record.line in table.hidden:
                    rows.append(row.left_out(RowReason.HIDDEN))
                else:
                    rows.append(sections.judge(row))
                    _leave_out_repeat(rows, latest, _identity(roles, record, row))
    return with_namesakes_apart(_with_buyers_guests(rows))


def _with_buyers_guests(rows: list[GuestRow]) -> list[GuestRow]:
    """A ticket with no name is its buyer's own, unless they have one already."""
    seated = {row.name for row in rows if row.ticked and row.reason is not RowReason.BUYER}
    named = []
    for row in rows:
        is_another = row.reason is RowReason.BUYER and row.name in seated
        named.append(replace(row, name=with_guests(row.name, 1)[1]) if is_another else row)
        if row.ticked:
            seated.add(row.name)
    return named


def _title(record: Record) -> GuestRow:
    return GuestRow(record.line, plain(" ".join(record.filled))).left_out(RowReason.TITLE)


def _starts_section(record: Record, following: Record | None, choice: Choice) -> bool:
    if len(record.filled) > 1:
        return False
    text = record.filled[0]
    if text.endswith(":") or is_section_heading(text, record.after_gap):
        return True
    is_in_names = any(record.cell(index) for index in choice.people[0])
    return following is not None and is_header(following) and (record.after_gap or not is_in_names)


def _starts_another_table(record: Record) -> bool:
    if not record.after_gap and fold(record.filled[0]) != "name":
        return False
    is_all_words = all(kind(cell) is CellKind.TEXT for cell in record.filled)
    return is_all_words and (is_header(record) or known_headings(record) == len(record.filled) > 1)


def _people(table: GuestTable, roles: Roles, choice: Choice, record: Record) -> list[GuestRow]:
    rows: list[GuestRow] = []
    for place, columns in enumerate(choice.people):
        row = _named(roles, record, columns)
        if place == 0 and choice.buyer and row.reason in (RowReason.EMPTY, RowReason.ADDRESS):
            row = _named(roles, record, choice.buyer).pointed_out(RowReason.BUYER, roles.columns[choice.buyer[0]].label)
        if place > 0 and (not row.name or bare_answer(row.name) or row.reason is RowReason.EMPTY):
            continue
        if place > 0 and rows[0].name and _UNNAMED.fullmatch(fold(row.name)):
            row = replace(row, name=with_guests(rows[0].name, 1)[1])
        row = with_replies(row, roles, record, roles.columns[columns[0]].heading.whose)
        row = replace(row, team=_team(roles, record, columns))
        rows.append(_checked(_staked(row, roles, record), table, record, columns))
    if len(rows) == 1:
        return [_with_plus_ones(rows[0], roles, record)]
    return rows


def _named(roles: Roles, record: Record, columns: tuple[int, ...]) -> GuestRow:
    cells = [record.cell(index) for index in columns if kind(record.cell(index)) is not CellKind.EMPTY]
    written = unmarked(" ".join(cells))[1]
    column = roles.columns[columns[0]]
    if not all(map(unstruck, cells)):
        return person(record.line, written.replace("~", "")).left_out(RowReason.CROSSED_OUT)
    row = person(record.line, written)
    if len(cells) > 1 and _is_total(cells):
        return row.left_out(RowReason.TOTAL)
    if len(record.filled) == 1 and mentions_date(row.name):
        return row.left_out(RowReason.DATE)
    if column.holds is CellKind.ADDRESS and row.reason is RowReason.ADDRESS and column.role is not Role.NAME:
        return GuestRow(row.line, row.name)  # the host picked this column
    if column.holds is CellKind.ANSWER and len(columns) == 1:
        return row.left_out(RowReason.NOT_A_NAME)
    if not row.name:
        address = _address(record)
        if address and not column.heading.whose:
            return person(record.line, address)
    return row


def _is_total(cells: list[str]) -> bool:
    """A label under one half of the name and its number under the other, or "Girls: 12" under each."""
    if all(_COUNTED.fullmatch(cell) for cell in cells):
        return True
    has_label = any(vocabulary.LABEL.fullmatch(fold(cell)) for cell in cells)
    return has_label and any(kind(cell) is CellKind.NUMBER for cell in cells)


def _team(roles: Roles, record: Record, names: tuple[int, ...]) -> str:
    if roles.teams is None or roles.teams.index in names:
        return ""
    cell = plain(unstruck(record.cell(roles.teams.index)))
    words = fold(cell)
    if kind(cell) is CellKind.EMPTY or vocabulary.NO_TEAM.fullmatch(words) or vocabulary.EMPTY_SLOT.fullmatch(words):
        return ""
    mark = re.fullmatch(r"(\d+|[A-Za-z])(?:[.,]0+)?", cell)
    # Translators: the name of a team that a guest list gives only a number or a letter.
    return _("Team {number}").format(number=mark[1].upper()) if mark else cell


def _staked(row: GuestRow, roles: Roles, record: Record) -> GuestRow:
    column = roles.chips
    cell = unstruck(record.cell(column.index)) if column else ""
    if not cell:
        return row
    chips = stake(cell)
    if chips is not None:
        return replace(row, chips=chips)
    doubt = _('line {line}: chips must be a whole number from {least} to {most}, not "{cell}"').format(
        line=record.line, least=STAKES[0], most=STAKES[-1], cell=clean_name(cell)
    )
    return replace(row, doubt=doubt).pointed_out(RowReason.BAD_STAKE, clean_name(cell))


def _checked(row: GuestRow, table: GuestTable, record: Record, columns: tuple[int, ...]) -> GuestRow:
    """A stray quote or comma moves cells to where they don't belong."""
    if any("\n" in record.cell(index) for index in columns):
        doubt = _("the name in quotes that ends on line {line} runs over several lines; put it on one")
    elif _swallows_rows(table, record):
        doubt = _("a quote that ends on line {line} has swallowed the lines above it; remove it or close it")
    elif table.header and table.separator != "\t" and any(record.cells[len(table.header.cells) :]):
        doubt = _("line {line} has more columns than the heading; put a name or answer with a comma in quotes")
    else:
        return row
    return replace(row, doubt=doubt.format(line=record.line)).pointed_out(RowReason.BROKEN)


def _swallows_rows(table: GuestTable, record: Record) -> bool:
    """Whether the table ends in a cell whose further lines look like rows."""
    if record is not table.body[-1] or table.header is None:
        return False
    further = record.cells[-1].split("\n")[1:]
    widths = {len(line.replace(", ", " ").split(table.separator)) for line in further}
    return widths == {len(table.header.cells)}


def _with_plus_ones(row: GuestRow, roles: Roles, record: Record) -> GuestRow:
    if roles.plus_ones is None or not row.ticked or row.parts:
        return row
    cell = record.cell(roles.plus_ones.index)
    if bare_answer(cell) is Rsvp.YES:
        return splittable(row, with_guests(row.name, 1))
    if re.fullmatch("[1-9]", cell):
        return splittable(row, with_guests(row.name, int(cell)))
    return row


def _address(record: Record) -> str:
    return next((cell for cell in record.cells if "@" in cell and EMAIL.fullmatch(cell)), "")


def _identity(roles: Roles, record: Record, row: GuestRow) -> tuple[str, str] | None:
    """What shows two rows to be one person. A name alone doesn't, except in the log of a meeting."""
    address = _address(record)
    # Tickets bought together may all carry the buyer's name, and each is a guest.
    if row.name and (roles.is_meeting or (address and not roles.is_sale)):
        return row.name.casefold(), address.casefold()
    return None


def _leave_out_repeat(
    rows: list[GuestRow], latest: dict[tuple[str, str], int], identity: tuple[str, str] | None
) -> None:
    """The last row has just been added. Someone who answers twice means the second answer."""
    row = rows[-1]
    if identity is None or row.reason is RowReason.LATER:
        return
    earlier = latest.get(identity)
    if earlier is not None and rows[earlier].ticked and row.ticked:
        rows[-1] = row.left_out(RowReason.REPEATED)
        return
    if earlier is not None:
        rows[earlier] = rows[earlier].left_out(RowReason.REPEATED)
    latest[identity] = len(rows) - 1
