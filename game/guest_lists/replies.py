"""Weighs the answers in a table's row, which may be several and may disagree."""

from dataclasses import replace

from game.people.names import clean_name

from .answers import (
    Rsvp,
    answered,
    bare_answer,
    clear_answer,
    marked,
    reply,
    sounds_like_no,
    worded_refusal,
)
from .cells import CellKind
from .columns import TableColumn
from .headings import Role, refusal
from .people import plain, unstruck
from .roles import Roles
from .rows import GuestRow, RowReason
from .tables import Record
from .vocabulary import fold, phrases
from .yes_or_no import refuses, yes_or_no

_REFUSALS = (Rsvp.NO, Rsvp.WAITING)
_DASHES = ("-", "–", "—")
_ALL_IS_WELL = phrases(r"(free )?order, complete\w*, paid, active, valid, issued, enrolled, placed, bezahlt, aktiv")


def with_replies(row: GuestRow, roles: Roles, record: Record, whose: str) -> GuestRow:
    """Of several events or dates, one yes is enough. A status overrules them all."""
    record = replace(record, cells=tuple(unstruck(cell) if "~" in cell else cell for cell in record.cells))
    row = _with_stray_refusals(_with_hints(row, roles, record), roles, record)
    answers: dict[Rsvp | None, TableColumn] = {}
    own = [column for column in roles.answers if column.heading.whose == whose]
    shared = [column for column in roles.answers if not column.heading.whose]
    for column in own or shared:
        answer = _answer(column, record.cell(column.index))
        is_final = column.role in (Role.STATUS, Role.REFUSAL) or column.words == "rsvp"
        if answer is Rsvp.WAITING or (answer is Rsvp.NO and is_final):
            return answered(row, answer)
        if answer is not Rsvp.YES or not is_final:
            answers.setdefault(answer, column)
    if Rsvp.NO in answers and (Rsvp.YES in answers or Rsvp.MAYBE in answers):
        return row.pointed_out(RowReason.SAID_NO, answers[Rsvp.NO].label)
    if Rsvp.NO in answers:
        return answered(row, Rsvp.NO)
    if not answers or Rsvp.YES in answers:
        return row
    if None in answers:
        return row.pointed_out(RowReason.ANSWERED, clean_name(plain(record.cell(answers[None].index))))
    return answered(row, Rsvp.MAYBE if Rsvp.MAYBE in answers else Rsvp.SILENT)


def _answer(column: TableColumn, cell: str) -> Rsvp | None:
    if column.role is Role.REFUSAL:
        is_dated = column.holds in (CellKind.DATE, CellKind.NUMBER) and cell and yes_or_no(cell) is not False
        is_so = is_dated or yes_or_no(cell) or worded_refusal(cell)
        return refusal(column.title) if is_so else Rsvp.YES
    # An x is a tick, unless others in the column have a real one.
    if fold(cell) == "x" and any(marked(other) is Rsvp.YES for other in column.cells):
        return Rsvp.NO
    if cell in _DASHES and any(fold(other) == "x" for other in column.cells):
        return Rsvp.NO
    answer = reply(cell)
    if answer is None and (_ALL_IS_WELL.search(fold(cell)) or column.cells.count(cell) == len(column.cells) > 1):
        return Rsvp.YES
    return answer


def _with_stray_refusals(row: GuestRow, roles: Roles, record: Record) -> GuestRow:
    """Where no column is known to hold the answers, any may."""
    if roles.answers:
        return row
    for column in roles.others:
        cell = record.cell(column.index)
        answer = worded_refusal(cell)
        # "Declined" under "Newsletter" is not about the invitation.
        is_invitation = column.role is Role.UNKNOWN or (column.role is Role.OTHER and answer is Rsvp.WAITING)
        if answer and is_invitation:
            row = answered(row, answer)
        elif answer or (column.role is Role.UNKNOWN and "?" in column.title and sounds_like_no(cell)):
            row = row.pointed_out(RowReason.SAID_NO, column.label)
    return row


def _with_hints(row: GuestRow, roles: Roles, record: Record) -> GuestRow:
    """A refusal outside the columns of answers may be about something else, so most are only pointed out."""
    for column, odd in roles.unexplained.items():
        answer = yes_or_no(record.cell(column.index))
        if answer in odd:
            row = row.pointed_out(RowReason.SAID_YES if answer else RowReason.SAID_NO, column.label)
    for column in roles.others:
        if column.role is Role.UNKNOWN and refuses(record.cell(column.index)):
            row = row.pointed_out(RowReason.SAID_NO, column.label)
    for column in roles.remarks:
        cell = record.cell(column.index)
        if column in roles.unexplained or (column.title and yes_or_no(cell) is not None and not refuses(cell)):
            continue
        if bare_answer(cell) in _REFUSALS and not roles.answers:
            row = answered(row, bare_answer(cell))
        elif clear_answer(cell) in _REFUSALS:
            row = row.pointed_out(RowReason.REMARK, clean_name(plain(cell)))
    return row
