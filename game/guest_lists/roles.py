"""Gives each column of a table a role, from its heading and from what its cells hold."""

from dataclasses import dataclass

from game.words.language import _

from . import vocabulary
from .answers import Rsvp, clear_answer
from .cells import CellKind
from .columns import TableColumn, columns_of, few
from .headings import NAMING, Role, refusal
from .naming import Choice, by_content, by_heading, choices, two_alike
from .tables import GuestTable
from .vocabulary import fold
from .yes_or_no import has_known_sense, is_yes_or_no, odd_answers, refuses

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
    unexplained: dict[TableColumn, set[bool]]
    """Yes and no in a sense that isn't known, with the answer that is worth a look."""
    remarks: tuple[TableColumn, ...]
    others: tuple[TableColumn, ...]
    """The rest, where "Cancelled" or "Waiting list" may still stand."""
    chips: TableColumn | None
    teams: TableColumn | None
    plus_ones: TableColumn | None
    is_meeting: bool
    is_sale: bool

    @property
    def notes(self) -> tuple[str, ...]:
        if not self.unexplained:
            return ()
        # Translators: {columns} are the headings of one or more columns of a guest list.
        words = _("It isn’t clear what yes and no mean under {columns}, so nobody was left out for them.")
        labels = [_("“{heading}”").format(heading=column.label) for column in self.unexplained]
        return (words.format(columns=few(labels)),)


def give_roles(table: GuestTable) -> Roles:
    columns = columns_of(table)
    people, buyer = by_heading(table, columns)
    guessed = not people
    doubt = two_alike(table, columns, people)
    if guessed:
        people, doubt = by_content(table, columns)
        empty = [column for column in columns if column.role is Role.NAME and column.heading.sure and not column.cells]
        if doubt and empty:
            doubt = _('its column "{heading}" is empty').format(heading=empty[0].label)
    named = {index for person in people for index in person}
    rest = [column for column in columns if column.index not in named]
    answers = [column for column in rest if _holds_answers(column, rest)]
    if not answers:
        answers = [column for column in rest if column.role is Role.HEAD_COUNT and column.holds is CellKind.NUMBER]
    rest = [column for column in rest if column not in answers]
    return Roles(
        columns=tuple(columns),
        choices=choices(table, columns, people, buyer),
        doubt=doubt,
        guessed=guessed,
        answers=tuple(answers),
        unexplained=_unexplained(table, rest),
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


def _holds_answers(column: TableColumn, beside: list[TableColumn]) -> bool:
    if column.cells and all(vocabulary.INVITED_AS.fullmatch(fold(cell)) for cell in column.cells):
        return False  # Outlook's "Attendance"
    if column.role in (Role.SIDE_QUESTION, Role.PERSON):
        return False
    if is_yes_or_no(column):
        return has_known_sense(column, beside)
    if column.role in (Role.STATUS, Role.ANSWER):
        return column.holds in (CellKind.ANSWER, CellKind.TEXT)  # and not "Response ID" or "RSVP date"
    if column.role is Role.REFUSAL:
        # Numbers under "Waiting list" are places in it.
        is_queue = column.holds is CellKind.NUMBER and refusal(column.title) is Rsvp.WAITING
        return is_queue or column.holds in (CellKind.ANSWER, CellKind.DATE)
    if column.title and _holds_remarks(column):
        return False
    return column.holds is CellKind.ANSWER and (not column.title or any(map(refuses, column.cells)))


def _unexplained(table: GuestTable, columns: list[TableColumn]) -> dict[TableColumn, set[bool]]:
    found = {}
    for column in columns:
        is_about_coming = vocabulary.ANSWER.search(column.words) or clear_answer(column.words)
        is_unclear = column.role in (Role.UNKNOWN, Role.STATUS) or (column.role is not Role.REFUSAL and is_about_coming)
        is_other_question = column.role is Role.OTHER and column.holds is CellKind.ANSWER and not _holds_remarks(column)
        if (is_unclear or is_other_question) and is_yes_or_no(column):
            odd = odd_answers(table.column(column.index))
            if odd is not None:
                found[column] = odd
    return found


def _holds_remarks(column: TableColumn) -> bool:
    return not column.title or bool(vocabulary.REMARKS.search(column.words))
