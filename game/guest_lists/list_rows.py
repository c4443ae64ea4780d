"""Judges each line of a plain list."""

import re
from dataclasses import replace

from game.people.names import clean_name
from game.words.language import _

from . import vocabulary
from .answers import clear_answer
from .cells import EMAIL, CellKind, is_like_name, kind
from .headings import Role, heading
from .line_uses import LABEL, Use, is_labelled, uses_of
from .lists import ListLine, cells_of, recipients, sentence
from .people import person, plain, splittable, with_namesakes_apart
from .rows import GuestRow, RowReason
from .sections import Sections, is_list_heading
from .vocabulary import fold

_LEFT_OUT = {
    Use.HEADING: RowReason.TITLE,
    Use.TITLE: RowReason.TITLE,
    Use.DATE: RowReason.DATE,
    Use.CHATTER: RowReason.NOT_A_NAME,
}


def list_rows(lines: list[ListLine], hidden: frozenset[int]) -> list[GuestRow]:
    uses = uses_of(lines)
    naming = [line for line, use in zip(lines, uses, strict=True) if use is Use.NAMES]
    rows = []
    sections = Sections()
    one_a_line = False
    for line, use in zip(lines, uses, strict=True):
        if use is Use.NAMES:
            rows += _guests(line, sections, len(naming) == 1, one_a_line)
            continue
        rows.append(GuestRow(line.number, plain(line.text).lstrip("# ")).left_out(_LEFT_OUT[use]))
        if use is Use.HEADING:
            sections.begin(line.text)
        if _heads_a_column(line, naming):
            one_a_line = True
    rows = [row.left_out(RowReason.HIDDEN) if row.line in hidden else row for row in rows]
    return with_namesakes_apart(_with_second_thoughts(_without_repeats(_with_lone_top_line(rows, naming))))


def _heads_a_column(line: ListLine, naming: list[ListLine]) -> bool:
    """Under "Name", "Diaz, Ana" is one guest."""
    if heading(line.text).role is not Role.NAME or not is_list_heading(line.text):
        return False
    if len(naming) == 1:
        return fold(line.text) == "name" and len(cells_of(naming[0].text)) == 2
    return True


def _guests(line: ListLine, sections: Sections, alone: bool, one_a_line: bool) -> list[GuestRow]:
    rows = []
    text = line.text
    label = LABEL.fullmatch(text)
    is_run = alone and not one_a_line
    if label and (is_labelled(text) or _is_run_of_names(label[2])):
        sections.begin(label[1])
        if not vocabulary.RECIPIENTS.fullmatch(fold(label[1])):
            rows.append(GuestRow(line.number, plain(label[1])).left_out(RowReason.TITLE))
        text = label[2]
        is_run = True
    addresses = len(EMAIL.findall(text))
    if addresses > 1 or (addresses and is_run):
        people = [person(line.number, piece) for piece in recipients(text)]
    elif is_run:
        people = [_in_sentence(line.number, piece) for piece in sentence(text)]
    else:
        people = [_on_its_own_line(line.number, text, one_a_line)]
    if text.startswith('"') and text.count('"') % 2:
        doubt = _("line {line} opens a quote and doesn't close it; remove the quote").format(line=line.number)
        people = [replace(row, doubt=doubt).pointed_out(RowReason.BROKEN) for row in people]
    return rows + [sections.judge(row) for row in people]


def _is_run_of_names(text: str) -> bool:
    cells = cells_of(text)
    return len(cells) > 1 and not clear_answer(cells[0]) and not any(" " in cell and cell.islower() for cell in cells)


def _in_sentence(line: int, piece: str) -> GuestRow:
    if kind(piece) is not CellKind.NUMBER:
        return person(line, _unbulleted(piece))
    doubt = _('line {line} has the number {number} among its names; for stakes, use a "Name,Chips" heading')
    return GuestRow(line, piece, reason=RowReason.BROKEN, doubt=doubt.format(line=line, number=clean_name(piece)))


def _unbulleted(piece: str) -> str:
    return re.sub(r"^(?:[-*•]|\d{1,3}[.)])\s+", "", piece)


def _on_its_own_line(line: int, text: str, one_a_line: bool) -> GuestRow:
    cells = cells_of(text)
    row = person(line, ", ".join(cells))
    names = cells_of(row.name)
    if len(cells) < 2 or len(names) < 2 or not row.ticked:
        return row
    if re.fullmatch(r"[JS]r\.?|I{2,3}|IV|Ph\.?D\.?|M\.?D\.?|\+ ?\d", names[-1]) and len(names) == 2:
        return row
    if one_a_line and len(names) == 2 and not all(" " in name for name in names):
        return row
    row = splittable(row, tuple(sentence(row.name)))
    if one_a_line:
        return row
    doubt = _(
        'line {line} ("{text}") could be one guest or several; '
        'put one name on each line, or if each line is one guest, put a line "Name" above them'
    )
    return replace(row, doubt=doubt.format(line=line, text=clean_name(row.name)))


def _with_lone_top_line(rows: list[GuestRow], naming: list[ListLine]) -> list[GuestRow]:
    """A first line that is unlike the rest may be a title in words that aren't known."""
    if len(naming) < 3 or naming[0].marker:
        return rows
    top, *rest = naming
    stands_apart = rest[0].after_gap and not any(line.after_gap for line in rest[1:])
    is_phrase = re.fullmatch(r"[A-Z]\S*( \S+)* [a-z]+", top.text) and all(is_like_name(line.text) for line in rest)
    if not stands_apart and not is_phrase:
        return rows
    return [row.pointed_out(RowReason.APART) if row.line == top.number and not row.reason else row for row in rows]


def _without_repeats(rows: list[GuestRow]) -> list[GuestRow]:
    seen = set()
    judged = []
    for row in rows:
        is_repeat = row.address and (row.name, row.address) in seen
        judged.append(row.left_out(RowReason.REPEATED) if is_repeat else row)
        if row.reason is not RowReason.HIDDEN:
            seen.add((row.name, row.address))
    return judged


def _with_second_thoughts(rows: list[GuestRow]) -> list[GuestRow]:
    """Someone who signed up, and is named again further down among those who can't come, is pointed out."""
    declined = {row.name.casefold() for row in rows if row.reason is RowReason.DECLINED}
    return [row.pointed_out(RowReason.MAYBE) if row.name.casefold() in declined else row for row in rows]
