"""Which columns hold the names, and the other ways in which the host could take them."""

from dataclasses import dataclass, field, replace

from game.people.names import clean_name
from game.words.language import _

from . import vocabulary
from .answers import Rsvp, bare_answer
from .cells import ADDRESS, CellKind, is_like_name, kind
from .columns import SAMPLE, TableColumn, listing
from .headings import NAMING, Party, Role
from .people import plain
from .tables import GuestTable, Record
from .vocabulary import fold

_MAY_NAME = (Role.NAME, Role.PERSON, Role.OTHER, Role.UNKNOWN)
_MOST_COLUMNS_OF_NAMES = 12
_LONGEST_GROUP_MARK = 2
"""Table 12 and Team B are groups, and "Team name" is not."""


@dataclass(frozen=True)
class Choice:
    """A way to take names from each row."""

    label: str
    people: tuple[tuple[int, ...], ...]
    """For each person in a row, the columns that make up their name."""
    sample: str = field(default="", compare=False)
    buyer: tuple[int, ...] = field(default=(), compare=False)
    """The columns of the name to take where a ticket has none."""


def _could_be_names(column: TableColumn) -> bool:
    if column.role in (Role.FIRST, Role.LAST) and column.holds is CellKind.ANSWER:
        return len(column.cells) == 1  # one Dr No
    if column.holds is CellKind.CODE:
        return column.role is Role.NICKNAME or (column.role is Role.NAME and column.heading.sure)
    if column.heading.sure and column.role is Role.NAME and column.holds is CellKind.ADDRESS:
        return any(kind(cell) is CellKind.TEXT for cell in column.cells)
    return column.holds is CellKind.TEXT and not all(
        vocabulary.EMPTY_SLOT.fullmatch(fold(cell)) for cell in column.cells
    )


def by_heading(table: GuestTable, columns: list[TableColumn]) -> tuple[list[tuple[int, ...]], tuple[int, ...]]:
    """The guest's own columns and then those of each companion; and those of whoever ordered for them."""
    by_person: dict[str, list[TableColumn]] = {"": []}
    for column in columns:
        if column.role in NAMING and _could_be_names(column):
            by_person.setdefault(column.heading.whose, []).append(column)
    naming, by_person["guest"] = _own_and_brought(table, by_person.pop(""))
    # Whoever enrols a child doesn't come too.
    has_child = any(whose.startswith(("child", "kid", "kind", "hijo", "enfant")) for whose in by_person)
    if has_child:
        naming = [column for column in naming if column.heading.party is not Party.BUYER]
    # An address book's Spouse was never invited.
    if any(fold(column.title) == "middle name" for column in columns):
        by_person.pop("spouse", None)
    own, buyer = _attendee_and_buyer(table, columns, naming)
    return [name for name in (own, *map(_name_columns, by_person.values())) if name], buyer


def _attendee_and_buyer(
    table: GuestTable, columns: list[TableColumn], naming: list[TableColumn]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Whoever attends beats whoever ordered, as the headings tell them apart or else the cells."""
    parties = [[column for column in naming if column.heading.party is party] for party in reversed(Party)]
    attendees, unsaid, _buyers = parties
    is_half_a_name = {column.role for column in attendees} in ({Role.FIRST}, {Role.LAST})
    # Under "Attendee" may stand Adult and Child.
    are_kinds = any(column.role is Role.PERSON and not _are_all_different(column) for column in attendees)
    if is_half_a_name or are_kinds:
        parties[:2] = [unsaid + attendees]
    names = [name for name in map(_name_columns, parties) if name]
    if not names:
        return (), ()
    others = [column for column in columns if column.role in _MAY_NAME and _could_be_names(column)]
    ordered_for = (column for column in others if _is_ordered_for(table, names[0], column))
    names[:0] = [(column.index,) for column in ordered_for][:1]
    names += [(one.index,) for one in others if one.heading.party is Party.BUYER and _are_like_names(one, 0)]
    return names[0], next((name for name in names[1:] if not set(name) & set(names[0])), ())


def _are_all_different(column: TableColumn) -> bool:
    """But for a few namesakes."""
    return 4 * len(set(column.cells)) >= 3 * len(column.cells) and _are_like_names(column, 0)


def _is_ordered_for(table: GuestTable, name: tuple[int, ...], column: TableColumn) -> bool:
    """Whether someone stands in one row beside their own name, and in the next beside another's."""
    beside: dict[str, set[str]] = {}
    for record in table.body[:SAMPLE]:
        beside.setdefault(_name_in(record, name), set()).add(fold(record.cell(column.index)))
    pairs = [(buyer, guests - {""}) for buyer, guests in beside.items() if buyer]
    is_more_varied = len({guest for _buyer, guests in pairs for guest in guests}) > len(pairs)
    return is_more_varied and any(buyer in guests and len(guests) > 1 for buyer, guests in pairs)


def _own_and_brought(table: GuestTable, naming: list[TableColumn]) -> tuple[list[TableColumn], list[TableColumn]]:
    """Beside a plain "Name", "Guest name" is whom they bring. But nobody brings themselves."""
    host = next((one for one in naming if one.words in ("name", "full name", "first name", "your name")), None)
    guests = [column for column in naming if host and column.index > host.index and column.words.startswith("guest")]
    own = [column for column in naming if column not in guests]
    if host is None or not guests:
        return naming, []
    one, other = _name_columns(own), _name_columns(guests)
    if any(_name_in(record, one) == _name_in(record, other) != "" for record in table.body):
        return own + [replace(guest, heading=replace(guest.heading, party=Party.ATTENDEE)) for guest in guests], []
    brought = [
        column
        for column in guests
        if (column.role is not Role.PERSON or len(column.cells) < len(host.cells))
        and not set(column.cells) <= set(host.cells)
    ]
    return [column for column in naming if column not in brought], brought


def _name_in(record: Record, columns: tuple[int, ...]) -> str:
    return fold(" ".join(map(record.cell, columns)))


def _name_columns(columns: list[TableColumn]) -> tuple[int, ...]:
    def best(role: Role) -> TableColumn | None:
        found = [column for column in columns if column.role is role]
        return max(found, key=lambda column: (column.heading.sure, len(set(column.cells))), default=None)

    name = best(Role.NAME)
    first = best(Role.FIRST)
    last = best(Role.LAST)
    if first and last:
        # Of two people's surnames, which a family shares, it is the one beside the first name.
        alike = [one for one in columns if one.role is Role.LAST and one.heading.sure == last.heading.sure]
        last = min(alike, key=lambda column: abs(column.index - first.index - 0.5))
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


def _contains(whole: TableColumn, part: TableColumn) -> bool:
    """Whether one column has the full names of which the other has a part."""
    long_names = [f" {fold(cell)} " for cell in whole.cells if " " in fold(cell)]
    found = sum(any(f" {fold(cell)} " in name for name in long_names) for cell in part.cells)
    return 2 * found > len(part.cells)


def two_alike(table: GuestTable, columns: list[TableColumn], people: list[tuple[int, ...]]) -> str:
    if not people or table.header is None:
        return ""
    chosen = columns[people[0][0]]
    for other in columns:
        alike = other is not chosen and fold(other.title) == fold(chosen.title)
        if alike and other.holds is CellKind.TEXT and other.cells != chosen.cells:
            return _(
                'line {line} has two "{heading}" columns among {columns}; keep one, or choose with --column {number}'
            ).format(line=table.header.line, heading=chosen.label, columns=listing(columns), number=chosen.index + 1)
    return ""


def by_content(table: GuestTable, columns: list[TableColumn]) -> tuple[list[tuple[int, ...]], str]:
    texts = [column for column in columns if _could_be_names(column)]
    if not texts:
        doubt = _('none of its columns holds names: {columns}; add a column of names headed "Name"')
        return [], doubt.format(columns=listing(columns))
    coming = _coming_beside_the_rest(texts)
    if coming:
        return [(coming.index,)], ""
    if len(texts) > 1 and all(_heads_a_group(column) for column in texts):
        return [(column.index,) for column in texts], ""
    if table.header is None and len(texts) == 2:
        for first, last in (texts, texts[::-1]):
            if _are_spelled_in_addresses(table, first, last):
                return [(first.index, last.index)], ""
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


def _coming_beside_the_rest(texts: list[TableColumn]) -> TableColumn | None:
    """Names may be sorted into columns under "Coming", "Not coming" and "Maybe"."""
    answers = [bare_answer(column.title) for column in texts]
    if len(texts) < 2 or None in answers or answers.count(Rsvp.YES) != 1:
        return None
    return texts[answers.index(Rsvp.YES)]


def _heads_a_group(column: TableColumn) -> bool:
    """As in a seating plan, with a column of names for each table."""
    title = fold(column.title)
    is_numbered = vocabulary.NAMED_GROUP.fullmatch(title) and len(title.split()[-1]) <= _LONGEST_GROUP_MARK
    is_group = is_numbered or vocabulary.GROUP.fullmatch(title)
    return bool(is_group) and _are_like_names(column, len(column.cells))


def _are_spelled_in_addresses(table: GuestTable, first: TableColumn, last: TableColumn) -> bool:
    """Beside ana.diaz@ or adiaz@, Ana and Diaz are one guest."""
    spelled = 0
    for record in table.body:
        given = fold(record.cell(first.index))
        family = fold(record.cell(last.index))
        mailboxes = [fold(cell.partition("@")[0]).replace(" ", "") for cell in record.cells if "@" in cell]
        if given and family and (given + family in mailboxes or given[0] + family in mailboxes):
            spelled += 1
    return 2 * spelled > len(table.body)


def _are_like_names(column: TableColumn, rows: int) -> bool:
    alike = sum(is_like_name(cell) for cell in set(column.cells))
    return 2 * alike > len(column.cells) and (2 * len(column.cells) > min(rows, SAMPLE) or bool(column.title))


def _are_remarks(columns: list[TableColumn]) -> bool:
    cells = [cell for column in columns for cell in column.cells]
    return all(vocabulary.TAG.fullmatch(fold(cell)) or not is_like_name(cell) for cell in cells)


def choices(
    table: GuestTable, columns: list[TableColumn], people: list[tuple[int, ...]], buyer: tuple[int, ...]
) -> tuple[Choice, ...]:
    texts = [column for column in columns if _could_be_names(column)]
    others = [column for column in columns if column.cells and column not in texts]
    ways = [tuple(people), tuple(people[:1])] if people else []
    ways += [(buyer,)] if buyer else []
    ways += [((column.index,),) for column in texts]
    labels: dict[tuple[tuple[int, ...], ...], str] = {}
    if 1 < len(texts) <= _MOST_COLUMNS_OF_NAMES and not any(column.role in NAMING for column in texts):
        left, right = texts[0].index, texts[1].index
        every = tuple((column.index,) for column in texts)
        ways += [((left, right),), ((right, left),), every]
        labels[every] = _("Every column")
    ways += [((column.index,),) for column in others]
    return tuple(
        Choice(
            labels.get(way) or _label(columns, way), way, _sample(table, way), buyer if [way[0]] == people[:1] else ()
        )
        for way in dict.fromkeys(ways)
    )


def _label(columns: list[TableColumn], people: tuple[tuple[int, ...], ...]) -> str:
    own = " + ".join(columns[index].label for index in people[0])
    if len(people) > 1:
        return _("{columns}, with companions").format(columns=own)
    return own


def _sample(table: GuestTable, people: tuple[tuple[int, ...], ...]) -> str:
    """The first few names, but no address: the window may be on a projector."""
    written = [" ".join(record.cell(index) for index in person) for record in table.body[:8] for person in people]
    names = [clean_name(plain(cell)) for cell in written if plain(cell)]
    if not names and any(ADDRESS.search(cell) for cell in written):
        return _("Addresses or phone numbers")
    return " · ".join(names[:3])
