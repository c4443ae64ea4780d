"""Gives each column of a table a role, from its heading and from what its cells hold."""

from dataclasses import dataclass

from . import vocabulary
from .answers import PLAIN_YES_OR_NO, Rsvp, clear_answer
from .cells import CellKind, kind
from .columns import TableColumn, columns_of
from .headings import NAMING, Role, refusal
from .naming import Choice, by_content, by_heading, choices, two_alike
from .tables import GuestTable
from .vocabulary import fold

_TEAM_NAMES = (CellKind.TEXT, CellKind.NUMBER, CellKind.CODE)


@dataclass(frozen=True)
class Roles:
    columns: tuple[TableColumn, ...]
    choices: tuple[Choice, ...]
    """The best guess is first."""
    doubt: str
    """Why that guess is not to be trusted."""
    guessed: bool
    """No heading said where the names are."""
    answers: tuple[TableColumn, ...]
    unexplained: tuple[TableColumn, ...]
    """Yes and no, to a question that may or may not be the invitation."""
    remarks: tuple[TableColumn, ...]
    others: tuple[TableColumn, ...]
    """The rest, where "Cancelled" or "Waiting list" may still stand."""
    chips: TableColumn | None
    teams: TableColumn | None
    plus_ones: TableColumn | None
    is_meeting: bool
    is_sale: bool


def give_roles(table: GuestTable) -> Roles:
    columns = columns_of(table)
    people = by_heading(columns)
    guessed = not people
    doubt = two_alike(table, columns, people)
    if guessed:
        people, doubt = by_content(table, columns)
    named = {index for person in people for index in person}
    rest = [column for column in columns if column.index not in named]
    answers = [column for column in rest if _holds_answers(column)]
    if not answers:
        answers = [column for column in rest if column.role is Role.HEAD_COUNT and column.holds is CellKind.NUMBER]
    rest = [column for column in rest if column not in answers]
    return Roles(
        columns=tuple(columns),
        choices=choices(table, columns, people),
        doubt=doubt,
        guessed=guessed,
        answers=tuple(answers),
        unexplained=tuple(column for column in rest if _is_unexplained(column)),
        remarks=tuple(column for column in rest if _holds_remarks(column)),
        others=tuple(column for column in rest if column.role not in NAMING and not _holds_remarks(column)),
        chips=next((column for column in rest if column.role is Role.CHIPS), None),
        teams=_team_column(rest),
        plus_ones=next((column for column in rest if vocabulary.PLUS_ONES.search(column.words)), None),
        is_meeting=any(column.role is Role.VISIT for column in rest),
        is_sale=any(vocabulary.ORDER.search(column.words) for column in rest),
    )


def _team_column(columns: list[TableColumn]) -> TableColumn | None:
    """Where there are both, the Team is for the game and the Department is not."""
    teams = [column for column in columns if column.role is Role.TEAM and column.holds in _TEAM_NAMES]
    return max(teams, key=lambda column: bool(vocabulary.TEAM.search(column.words)), default=None)


def _holds_answers(column: TableColumn) -> bool:
    if column.cells and all(vocabulary.INVITED_AS.fullmatch(fold(cell)) for cell in column.cells):
        return False  # Outlook's "Attendance"
    if column.role in (Role.STATUS, Role.ANSWER):
        # "Response ID" and "RSVP date" are not the response.
        is_ticks = set(column.cells) <= {"0", "1"} and "id" not in fold(column.title).split()
        return column.holds in (CellKind.ANSWER, CellKind.TEXT) or (bool(column.cells) and is_ticks)
    if column.role is Role.REFUSAL:
        # Numbers under "Waiting list" are places in it, and under "No." they count the rows.
        is_queue = column.holds is CellKind.NUMBER and refusal(column.title) is Rsvp.WAITING
        is_ticks = bool(column.cells) and set(column.cells) <= {"0", "1"} and column.words != "no"
        return is_queue or is_ticks or column.holds in (CellKind.ANSWER, CellKind.DATE)
    if column.role in (Role.SIDE_QUESTION, Role.PERSON):
        return False
    if not column.title or _is_occasion(column):
        return column.holds is CellKind.ANSWER
    if _holds_remarks(column):
        return False
    # Under any heading, "Declined" is about the invitation, though "No" may not be.
    worded = [cell for cell in column.cells if fold(cell) not in PLAIN_YES_OR_NO]
    refusals = [cell for cell in worded if clear_answer(cell) in (Rsvp.NO, Rsvp.WAITING)]
    return column.holds is CellKind.ANSWER and bool(refusals)


def _is_occasion(column: TableColumn) -> bool:
    if kind(column.title) is CellKind.DATE or vocabulary.WEEKDAYS.intersection(column.words.split()):
        return True
    return bool(vocabulary.TITLE.search(column.words) or vocabulary.OCCASION.search(column.words))


def _is_unexplained(column: TableColumn) -> bool:
    is_two_questions = column.role is Role.SIDE_QUESTION and vocabulary.ANSWER.search(column.words)
    is_other_question = column.role is Role.OTHER and column.holds is CellKind.ANSWER and not _holds_remarks(column)
    if column.role is not Role.UNKNOWN and not is_two_questions and not is_other_question:
        return False
    # Where everyone said no, it can't have been the invitation.
    refusals = sum(clear_answer(cell) in (Rsvp.NO, Rsvp.WAITING) for cell in column.cells)
    return 0 < refusals < len(column.cells) or refusals == 1


def _holds_remarks(column: TableColumn) -> bool:
    return not column.title or bool(vocabulary.REMARKS.search(column.words))
