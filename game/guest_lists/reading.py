"""A guest list as it was read, which the host can mend before it is seated."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.people.looks import seat_for, told_apart
from game.people.names import clean_name
from game.people.seat import MOST_PEOPLE, Seat, Table
from game.storage.files import BadFile
from game.words.language import _, ngettext

from .columns import listing
from .departments import NamedTeams, named_teams
from .headings import Role, heading
from .naming import Choice
from .roles import Roles
from .rows import GuestRow, RowReason
from .sections import is_name_heading
from .table_rows import table_rows
from .tables import GuestTable
from .vocabulary import SIDE, fold


@dataclass(frozen=True)
class Reading:
    rows: tuple[GuestRow, ...]
    notes: tuple[str, ...] = ()
    """About the file as a whole."""
    table: GuestTable | None = None
    roles: Roles | None = None
    choice: Choice | None = None
    """Where the names were taken from."""
    picked: bool = False
    """The host made that choice."""

    @classmethod
    def of(cls, players: Sequence[Seat]) -> "Reading":
        return cls(tuple(GuestRow(seat, one.name, chips=one.chips, bot=one.bot) for seat, one in enumerate(players, 1)))

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.roles.choices if self.roles else ()

    @property
    def doubt(self) -> str:
        """Why the choice of column can't be trusted, if it can't."""
        return self.roles.doubt if self.roles and not self.picked else ""

    @property
    def ticked(self) -> list[GuestRow]:
        return [row for row in self.rows if row.ticked]

    def toggled(self, index: int) -> "Reading":
        row = self.rows[index]
        return self._with(index, [replace(row, ticked=bool(row.name) and not row.ticked)])

    def unticked(self) -> "Reading":
        return replace(self, rows=tuple(replace(row, ticked=False) for row in self.rows))

    def split(self, index: int) -> "Reading":
        row = self.rows[index]
        parts = [GuestRow(row.line, name, chips=row.chips, team=row.team) for name in row.parts]
        return self._with(index, parts or [row])

    def _with(self, index: int, rows: list[GuestRow]) -> "Reading":
        return replace(self, rows=(*self.rows[:index], *rows, *self.rows[index + 1 :]))

    def using(self, choice: Choice) -> "Reading":
        if self.table is None or self.roles is None:
            return self
        return replace(self, rows=tuple(table_rows(self.table, self.roles, choice)), choice=choice, picked=True)

    def using_column(self, wanted: str) -> "Reading":
        """By its heading, or its number from 1."""
        if self.roles is None:
            raise BadFile(_("it is a plain list with no columns; leave out --column"))
        columns = self.roles.columns
        found = [column for column in columns if str(column.index + 1) == wanted.strip()]
        found += [column for column in columns if column.title and fold(column.title) == fold(wanted)]
        if not found:
            message = _('it has no column "{wanted}"; choose by number or heading from {columns}')
            raise BadFile(message.format(wanted=clean_name(wanted), columns=listing(columns)))
        return self.using(Choice(found[0].label, ((found[0].index,),)))

    def players(self) -> tuple[Seat, ...]:
        return told_apart(seat_for(clean_name(row.name), row.chips, row.bot) for row in self.ticked)

    def in_teams(self, players: Table, seats: range, beside: Table = ()) -> NamedTeams | None:
        """`players` are the ticked guests, for a game of this many seats."""
        return named_teams(players, [row.team for row in self.ticked], seats, beside)

    def prefers_teams(self, seats: range) -> bool:
        """A Team column that only says "Bride" or "Groom" makes no teams unasked, while there is a seat for each."""
        ticked = self.ticked
        return len(ticked) > seats[-1] or not all(SIDE.fullmatch(fold(row.team)) for row in ticked if row.team)


@dataclass
class GuestList:
    guests: tuple[Seat, ...] = ()
    notes: list[str] = field(default_factory=list)
    """Whatever was left out, changed or guessed. Those about the whole file come first."""
    reading: Reading | None = None


def settle(reading: Reading) -> GuestList:
    """The guests, for a caller that can't ask the host. Raises BadFile wherever it would have to."""
    ticked = reading.ticked
    doubt = reading.doubt or next((row.doubt for row in ticked if row.doubt), "")
    if doubt:
        raise BadFile(doubt)
    if not ticked:
        raise BadFile(_why_nobody(reading))
    if len(ticked) > MOST_PEOPLE:
        message = ngettext(
            "it has {count} guest, and a table seats {most} at most; shorten it, or drop it on the window and untick",
            "it has {count} guests, and a table seats {most} at most; shorten it, or drop it on the window and untick",
            len(ticked),
        )
        raise BadFile(message.format(count=len(ticked), most=MOST_PEOPLE))
    guests = reading.players()
    notes = [*reading.notes, *_column_notes(reading), *_row_notes(reading), *_name_notes(ticked, guests)]
    return GuestList(guests, notes, reading)


def _why_nobody(reading: Reading) -> str:
    reasons = {row.reason for row in reading.rows}
    if reasons & {RowReason.DECLINED, RowReason.WAITING}:
        return _("it has no names but those who declined or are waiting")
    if RowReason.ADDRESS in reasons:
        return _("it has no names, only addresses; put a name before each")
    if any(heading(row.name).role is Role.CHIPS for row in reading.rows):
        # Translators: "Name" and "Chips" are headings that the game looks for, so keep them.
        return _("it has a Chips column, but no Name column")
    return _("it has no names")


def _column_notes(reading: Reading) -> list[str]:
    if reading.roles is None or reading.choice is None or reading.picked or not reading.roles.guessed:
        return []
    note = _('No heading says "Name", so the names were taken from "{column}". Stakes need the heading "Chips".')
    return [note.format(column=reading.choice.label)]


def _row_notes(reading: Reading) -> list[str]:
    notes = []
    for row in reading.rows:
        # As in a table, the heading "Name" is nothing to report.
        if row.reason is None or (row.reason is RowReason.TITLE and is_name_heading(row.name)):
            continue
        if row.ticked and row.parts:
            note = _('Line {line}: "{name}" has one seat. To seat more, give each guest a line.')
        elif row.ticked:
            note = _('Line {line}: "{name}" is seated. ({reason})')
        elif row.name:
            note = _('Line {line}: "{name}" was left out. ({reason})')
        else:
            note = _("Line {line} was left out. ({reason})")
        notes.append(note.format(line=row.line, name=clean_name(row.name), reason=row.why))
    return notes


def _name_notes(rows: list[GuestRow], guests: tuple[Seat, ...]) -> list[str]:
    notes = []
    for row, guest in zip(rows, guests, strict=True):
        name = clean_name(row.name)
        if name != row.name:
            notes.append(_('The name on line {line} was shortened to "{name}".').format(line=row.line, name=name))
        if name != guest.name:
            notes.append(_('"{name}" is listed again, and plays as "{seated}".').format(name=name, seated=guest.name))
    return notes
