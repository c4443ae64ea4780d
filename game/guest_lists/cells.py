"""What a cell holds, whatever its heading says."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache

from game.rules.core import STAKES

from . import vocabulary
from .answers import bare_answer
from .vocabulary import LONGEST_CELL, fold

EMAIL = re.compile(r"(?:mailto:)?(?<![\w.+%'-])[\w.+%'-]+@[\w-]+(?:\.[\w-]+)*")
_LINK = r"(?:https?://|www\.)\S+"
_PHONE = r"(?<![\w+/.])(?!\d\d?[/.]\d\d?[/.]\d{4}|\d{4}-\d\d-\d\d\b)(?:\+|\()?\d(?:[ ().\-/‑]{0,2}\d){6,}"
_STREET = (
    r"\b\d+\w?,? (?:[\w.']+ ){1,3}(?:st|street|rd|road|ave|avenue|lane|ln|drive|way|blvd|court|close|place)\b.*"
    r"|\b\d+,? (?:rue|avenue|boulevard|chemin)\b.*|\b(?:calle|avenida|plaza) \D+\d.*"
    r"|\b[\w-]+(?:straße|strasse|str\.|weg|platz|gasse|allee) \d.*"
)
ADDRESS = re.compile(f"{EMAIL.pattern}|{_LINK}|{_PHONE}|{_STREET}", re.IGNORECASE)
_NUMBER = re.compile(r"[-+'#$€£( ]*\d[\d.,' ]*(?:e[-+]?\d+)?[%$€£) ]*", re.IGNORECASE)
_CLOCK = re.compile(r"\d:\d\d|\d ?(?:[ap]\.?m|uhr)\b|\b\d\d?h(?:\d\d)?\b|\b\d{1,4}[/.-]\d\d?[/.-]\d|\d/\d", re.I)
_CODE = re.compile(r"[a-z]{1,4}[-_]\w*\d\w*|\d+[a-z]|(?=\w*\d\w*\d\w*\d)[\w-]{8,}", re.IGNORECASE)
_STAKE = re.compile(r"['+]?(\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,2})?)(?: ?chips?)?", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d+[.,]\d{3}")
_NUMBERED_NAME = re.compile(r"(?:sam|mo|di|mar|domingo) \d", re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#[¡¿]?[A-Z/0]+ ?[!?]|#N/?[ADV]")
_MOST_NAME_WORDS = 5
_SAMPLE = 60


class CellKind(Enum):
    EMPTY = auto()
    TEXT = auto()
    NUMBER = auto()
    CODE = auto()
    """A ticket's number such as gst-12, or a name such as C-3PO."""
    DATE = auto()
    ADDRESS = auto()
    ANSWER = auto()


@lru_cache(maxsize=4096)
def kind(cell: str) -> CellKind:
    cell = cell[:LONGEST_CELL]
    if not cell.strip(" -–—_.?/…") or _FORMULA_ERROR.fullmatch(cell):
        return CellKind.EMPTY
    if is_date(cell):
        return CellKind.DATE
    if ADDRESS.search(cell) and not fold(ADDRESS.sub("", cell)):
        return CellKind.ADDRESS
    if _NUMBER.fullmatch(cell):
        return CellKind.NUMBER
    if _CODE.fullmatch(cell):
        return CellKind.CODE
    first_clause, comma, _rest = cell.partition(",")
    # A single letter is as likely a name as an answer; `column_kind` sees the rest of the column.
    is_letter = len(cell) == 1 and cell.isalpha()
    if not is_letter and (bare_answer(cell) or (comma and bare_answer(first_clause))):
        return CellKind.ANSWER
    return CellKind.TEXT


def column_kind(cells: Iterable[str]) -> CellKind:
    """What most of the filled cells hold."""
    filled = [cell for cell in cells if cell][:_SAMPLE]
    if filled and all(cell.casefold() in ("y", "n", "j", "x") for cell in filled):
        return CellKind.ANSWER
    counts = Counter(kind(cell) for cell in filled)
    del counts[CellKind.EMPTY]
    if not counts:
        return CellKind.EMPTY
    if 2 * counts[CellKind.TEXT] > counts.total():
        return CellKind.TEXT
    return counts.most_common(1)[0][0]


def is_date(text: str) -> bool:
    """True of "Saturday 7pm" and "1 May", and not of "May", "April June" or "Jan (8)"."""
    text = re.sub(r"[(\[]\d{1,3}[)\]]", "", text)
    letters = set(re.findall(r"[^\W\d]+", fold(text)))
    named = letters & (vocabulary.WEEKDAYS | vocabulary.DATE_WORDS)
    if letters - named - vocabulary.DATE_FILLER:
        return False
    if _NUMBERED_NAME.fullmatch(text):
        return False
    if any(char.isdigit() for char in text):
        return bool(named or _CLOCK.search(text))
    return bool(letters & vocabulary.WEEKDAYS and letters & vocabulary.DATE_FILLER)


def mentions_date(text: str) -> bool:
    text = EMAIL.sub("", text)
    letters = set(fold(text).split())
    if _CLOCK.search(text):
        return True
    return bool(letters & vocabulary.WEEKDAYS) and any(char.isdigit() for char in text)


def is_like_name(text: str) -> bool:
    """But for what is in brackets, a few words with no digits, and a capital at each end if the script has them."""
    bare = re.sub(r"(?<=\w) ?\([^()]*\)", "", ADDRESS.sub("", text[:LONGEST_CELL]))
    parts = [part for part in bare.split() if fold(part)]
    if not 0 < len(parts) <= _MOST_NAME_WORDS or re.search(r"[\d!:]", "".join(parts)):
        return False
    return not parts[0].islower() and not parts[-1].islower()


def stake(cell: str) -> int | None:
    """The chips, however a spreadsheet spelled them: 3, 3.0, "3,00" or 3E+00. But 3.000 may be three thousand."""
    found = _STAKE.fullmatch(cell)
    if not found or _THOUSANDS.fullmatch(found[1]):
        return None
    number = Decimal(found[1].replace(",", "."))
    if number != int(number) or int(number) not in STAKES:
        return None
    return int(number)
