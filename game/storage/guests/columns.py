"""Gives each column of a table a role, from its heading and from what its cells hold."""

from dataclasses import dataclass
from itertools import takewhile

from game.language import _
from game.play.names import clean_name

from . import vocabulary
from .answers import PLAIN_YES_OR_NO, Answer, clear_answer
from .cells import EMAIL, Kind, column_kind, is_like_name, kind
from .headings import NAMING, Heading, Role, heading
from .people import plain
from .tables import Table, is_header
from .vocabulary import fold

_SAMPLE = 60
_MOST_NAMED = 12
_MOST_COLUMNS_OF_NAMES = 12


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    heading: Heading
    holds: Kind
    cells: tuple[str, ...]
    """The first few that are filled."""

    @property
    def role(self) -> Role:
        return self.heading.role

    @property
    def words(self) -> str:
        return fold(self.title.replace("+", " plus "))

    @property
    def label(self) -> str:
        return clean_name(self.title) or _("Column {number}").format(number=self.index + 1)


@dataclass(frozen=True)
class Choice:
    """A way to take names from each row."""

    label: str
    people: tuple[tuple[int, ...], ...]
    """For each person in a row, the columns that make up their name."""
    sample: str = ""


@dataclass(frozen=True)
class Roles:
    columns: tuple[Column, ...]
    choices: tuple[Choice, ...]
    """The best guess is first."""
    doubt: str
    """Why that guess is not to be trusted."""
    guessed: bool
    """No heading said where the names are."""
    answers: tuple[Column, ...]
    unexplained: tuple[Column, ...]
    """Yes and no, to a question that may or may not be the invitation."""
    remarks: tuple[Column, ...]
    chips: Column | None
    plus_ones: Column | None
    is_meeting: bool
    is_sale: bool


def give_roles(table: Table) -> Roles:
    columns = _columns(table)
    people = _by_heading(columns)
    guessed = not people
    doubt = _two_alike(table, columns, people)
    if guessed:
        people, doubt = _by_content(table, columns)
    named = {index for person in people for index in person}
    rest = [column for column in columns if column.index not in named]
    answers = [column for column in rest if _holds_answers(column)]
    if not answers:
        answers = [column for column in rest if column.role is Role.HEAD_COUNT and column.holds is Kind.NUMBER]
    rest = [column for column in rest if column not in answers]
    return Roles(
        columns=tuple(columns),
        choices=_choices(table, columns, people),
        doubt=doubt,
        guessed=guessed,
        answers=tuple(answers),
        unexplained=tuple(column for column in rest if _is_unexplained(column)),
        remarks=tuple(column for column in rest if _holds_remarks(column)),
        chips=next((column for column in rest if column.role is Role.CHIPS), None),
        plus_ones=next((column for column in rest if vocabulary.PLUS_ONES.search(column.words)), None),
        is_meeting=any(column.role is Role.VISIT and column.holds is not Kind.NUMBER for column in rest),
        is_sale=any(vocabulary.ORDER.search(column.words) for column in rest),
    )


def listing(columns: tuple[Column, ...] | list[Column]) -> str:
    """The columns by number, each with its heading or else its first cell."""
    filled = [column for column in columns if column.title or column.cells]
    shown = [f'{column.index + 1} "{clean_name(column.title or column.cells[0])}"' for column in filled]
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED:] = ["…"]
    return ", ".join(shown)


def _columns(table: Table) -> list[Column]:
    body = list(takewhile(lambda record: not (record.after_gap and is_header(record)), table.body)) or table.body
    columns = []
    for index in range(table.width):
        cells = tuple(record.cell(index) for record in body if record.cell(index))[:_SAMPLE]
        title = table.title(index)
        columns.append(Column(index, title, heading(title), column_kind(cells), cells))
    return columns


def _could_be_names(column: Column) -> bool:
    if column.role in (Role.FIRST, Role.LAST) and column.holds is Kind.ANSWER:
        return len(column.cells) == 1  # one Dr No
    if column.heading.sure and column.role is Role.NAME and column.holds is Kind.ADDRESS:
        return any(kind(cell) is Kind.TEXT for cell in column.cells)
    return column.holds is Kind.TEXT and not all(vocabulary.EMPTY_SLOT.fullmatch(fold(cell)) for cell in column.cells)


def _by_heading(columns: list[Column]) -> list[tuple[int, ...]]:
    """The guest's own columns, and then those of each companion."""
    by_person: dict[str, list[Column]] = {"": []}
    for column in columns:
        if column.role in NAMING and _could_be_names(column):
            by_person.setdefault(column.heading.whose, []).append(column)
    # An address book's Spouse was never invited.
    if any(fold(column.title) == "middle name" for column in columns):
        by_person.pop("spouse", None)
    return [name for own in by_person.values() if (name := _name_columns(own))]


def _name_columns(columns: list[Column]) -> tuple[int, ...]:
    def best(role: Role) -> Column | None:
        found = [column for column in columns if column.role is role]
        return max(found, key=lambda column: (column.heading.sure, len(column.cells)), default=None)

    name = best(Role.NAME)
    first = best(Role.FIRST)
    last = best(Role.LAST)
    # Spanish has two surnames, often in two columns.
    surnames = [column.index for column in columns if column.role is Role.LAST and "apellido" in fold(column.title)]
    if last and not surnames:
        surnames = [last.index]
    if name and first and not last and not name.heading.whole and not _contains(name, first):
        return first.index, name.index  # Vorname and Name, or Prénom and Nom
    if name and last and not first and not name.heading.whole and not _contains(name, last):
        return name.index, *surnames
    if name and (not first or (name.heading.sure and len(name.cells) >= len(first.cells))):
        is_outranked = not name.heading.sure and best(Role.PERSON)
        if not is_outranked:
            return (name.index,)
    if first:
        return first.index, *surnames
    other = best(Role.PERSON) or best(Role.NICKNAME)
    if other and last and not _contains(other, last):
        return other.index, *surnames
    if other:
        return (other.index,)
    return tuple(surnames)


def _contains(whole: Column, part: Column) -> bool:
    """Whether one column has the full names of which the other has a part."""
    long_names = [f" {fold(cell)} " for cell in whole.cells if " " in fold(cell)]
    found = sum(any(f" {fold(cell)} " in name for name in long_names) for cell in part.cells)
    return 2 * found > len(part.cells)


def _two_alike(table: Table, columns: list[Column], people: list[tuple[int, ...]]) -> str:
    if not people or table.header is None:
        return ""
    chosen = columns[people[0][0]]
    for other in columns:
        alike = other is not chosen and fold(other.title) == fold(chosen.title)
        if alike and other.holds is Kind.TEXT and other.cells != chosen.cells:
            return _(
                'line {line} has two "{heading}" columns among {columns}; keep one, or choose with --column {number}'
            ).format(line=table.header.line, heading=chosen.label, columns=listing(columns), number=chosen.index + 1)
    return ""


def _by_content(table: Table, columns: list[Column]) -> tuple[list[tuple[int, ...]], str]:
    texts = [column for column in columns if _could_be_names(column)]
    if not texts:
        doubt = _('none of its columns holds names: {columns}; add a column of names headed "Name"')
        return [], doubt.format(columns=listing(columns))
    unspoken = [column for column in texts if column.role in (Role.UNKNOWN, Role.ANSWER, Role.REFUSAL)]
    likely = [column for column in unspoken if _are_like_names(column, len(table.body))]
    if table.header is None and len(texts) > 1:
        likely = [column for column in likely[:1] if _are_remarks([other for other in texts if other != column])]
    best = (likely or unspoken or texts)[0]
    is_sure = len(likely) == 1 and best.role is not Role.REFUSAL
    if is_sure or (table.header is None and len(texts) == 1):
        return [(best.index,)], ""
    if table.header is None:
        doubt = _(
            "each line could be one guest or several, in the columns {columns}; "
            "put one name on each line with nothing beside it, or choose with --column {number}"
        )
    else:
        doubt = _(
            'no heading says which column holds the names: {columns}; head it "Name", or choose with --column {number}'
        )
    return [(best.index,)], doubt.format(columns=listing(columns), number=best.index + 1)


def _are_like_names(column: Column, rows: int) -> bool:
    alike = sum(is_like_name(cell) for cell in set(column.cells))
    return 2 * alike > len(column.cells) and (2 * len(column.cells) > min(rows, _SAMPLE) or bool(column.title))


def _are_remarks(columns: list[Column]) -> bool:
    cells = [cell for column in columns for cell in column.cells]
    return all(vocabulary.TAG.fullmatch(fold(cell)) or not is_like_name(cell) for cell in cells)


def _holds_answers(column: Column) -> bool:
    if column.role in (Role.STATUS, Role.ANSWER):
        # "Response ID" and "RSVP date" are not the response.
        is_ticks = set(column.cells) <= {"0", "1"} and "id" not in fold(column.title).split()
        return column.holds in (Kind.ANSWER, Kind.TEXT) or (bool(column.cells) and is_ticks)
    if column.role is Role.REFUSAL:
        return column.holds in (Kind.ANSWER, Kind.DATE)
    if column.role in (Role.SIDE_QUESTION, Role.PERSON):
        return False
    if not column.title or _is_occasion(column):
        return column.holds is Kind.ANSWER
    if _holds_remarks(column):
        return False
    # Under any heading, "Declined" is about the invitation, though "No" may not be.
    worded = [cell for cell in column.cells if fold(cell) not in PLAIN_YES_OR_NO]
    refusals = [cell for cell in worded if clear_answer(cell) in (Answer.NO, Answer.WAITING)]
    return column.holds is Kind.ANSWER and bool(refusals)


def _is_occasion(column: Column) -> bool:
    if kind(column.title) is Kind.DATE or vocabulary.WEEKDAYS.intersection(column.words.split()):
        return True
    return bool(vocabulary.TITLE.search(column.words) or vocabulary.OCCASION.search(column.words))


def _is_unexplained(column: Column) -> bool:
    is_two_questions = column.role is Role.SIDE_QUESTION and vocabulary.ANSWER.search(column.words)
    is_other_question = column.role is Role.OTHER and column.holds is Kind.ANSWER and not _holds_remarks(column)
    if column.role is not Role.UNKNOWN and not is_two_questions and not is_other_question:
        return False
    # Where everyone said no, it can't have been the invitation.
    refusals = sum(clear_answer(cell) in (Answer.NO, Answer.WAITING) for cell in column.cells)
    return 0 < refusals < len(column.cells) or refusals == 1


def _holds_remarks(column: Column) -> bool:
    return not column.title or bool(vocabulary.REMARKS.search(column.words))


def _choices(table: Table, columns: list[Column], people: list[tuple[int, ...]]) -> tuple[Choice, ...]:
    texts = [column for column in columns if _could_be_names(column)]
    others = [column for column in columns if column.cells and column not in texts]
    ways = [tuple(people), tuple(people[:1])] if people else []
    ways += [((column.index,),) for column in texts]
    labels: dict[tuple[tuple[int, ...], ...], str] = {}
    if 1 < len(texts) <= _MOST_COLUMNS_OF_NAMES and not any(column.role in NAMING for column in texts):
        left, right = texts[0].index, texts[1].index
        every = tuple((column.index,) for column in texts)
        ways += [((left, right),), ((right, left),), every]
        labels[every] = _("Every column")
    ways += [((column.index,),) for column in others]
    return tuple(
        Choice(labels.get(way) or _label(columns, way), way, _sample(table, way)) for way in dict.fromkeys(ways)
    )


def _label(columns: list[Column], people: tuple[tuple[int, ...], ...]) -> str:
    own = " + ".join(columns[index].label for index in people[0])
    if len(people) > 1:
        return _("{columns}, with companions").format(columns=own)
    return own


def _sample(table: Table, people: tuple[tuple[int, ...], ...]) -> str:
    names = []
    for record in table.body[:8]:
        for person in people:
            written = " ".join(record.cell(index) for index in person)
            names.append(clean_name(plain(written) or ("…@…" if EMAIL.search(written) else "")))
    return " · ".join([name for name in names if name][:3])
