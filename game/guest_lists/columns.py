"""The columns of a table, each with what its heading says and what its cells hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.people.names import clean_name
from game.words import formats
from game.words.language import _, ngettext

from .cells import CellKind, column_kind
from .headings import Heading, Role, heading, spaced
from .tables import GuestTable, is_header
from .vocabulary import fold

SAMPLE = 60
_MOST_NAMED = 12
_MOST_LISTED = 4


@dataclass(frozen=True)
class TableColumn:
    index: int
    title: str
    heading: Heading
    holds: CellKind
    cells: tuple[str, ...]
    """The first few that are filled."""

    @property
    def role(self) -> Role:
        return self.heading.role

    @property
    def spaced(self) -> str:
        return spaced(self.title)

    @property
    def words(self) -> str:
        return fold(self.spaced.replace("+", " plus "))

    @property
    def label(self) -> str:
        return clean_name(self.title) or _("Column {number}").format(number=self.index + 1)


def listing(columns: tuple[TableColumn, ...] | list[TableColumn]) -> str:
    """The columns by number, each with its heading or else its first cell."""
    filled = [column for column in columns if column.title or column.cells]
    shown = [f'{column.index + 1} "{clean_name(column.title or column.cells[0])}"' for column in filled]
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED:] = ["…"]
    return ", ".join(shown)


def few(items: Sequence[str]) -> str:
    """As many as a note has room for."""
    if len(items) <= _MOST_LISTED + 1:
        return formats.listed(items)
    more = len(items) - _MOST_LISTED
    words = ngettext("{names} and {count} more", "{names} and {count} more", more)
    return words.format(names=formats.in_a_row(items[:_MOST_LISTED]), count=more)


def columns_of(table: GuestTable) -> list[TableColumn]:
    body = list(takewhile(lambda record: not (record.after_gap and is_header(record)), table.body)) or table.body
    columns = []
    for index in range(table.width):
        cells = tuple(record.cell(index) for record in body if record.cell(index))[:SAMPLE]
        title = table.title(index)
        columns.append(TableColumn(index, title, heading(title), column_kind(cells), cells))
    return columns
