"""Finds the lines of a plain list, their markers, and the names that share a line."""

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace

from game.storage.files import BadFile
from game.words.language import _

from .answers import bare_answer, marked
from .cells import EMAIL, is_date
from .people import unmarked
from .rows import MOST_ROWS
from .tables import SEPARATORS
from .vocabulary import RECIPIENTS, fold

_CHAT_STAMP = re.compile(r"\[[\d/.,: APMapm\u202f]{9,}\]\s*|\d+[/.]\d+[/.]\d+,? \d+:\d\d(?:\s[APap][Mm])? - ")
_DEEPEST_DATE = 3
_ABBREVIATION = re.compile(r"\b(?:[JS]r|[A-Z])\.$")
_STAND_IN = "\ue000"
_RULE = re.compile(r"[-=_*~—–━─ ]{3,}")
_RECIPIENT = re.compile(rf"{EMAIL.pattern}[>)\]'\"]*")
_LAST_AND = re.compile(r"(?:^|\s+)(?:and|&|und|y|et)\s+")
_NUMBERED = re.compile(r"(?:^|\s)\d{1,3}[.)]\s*(?=\D)")


@dataclass(frozen=True)
class ListLine:
    number: int
    marker: str
    text: str
    after_gap: bool

    @property
    def is_numbered(self) -> bool:
        return any(char.isdigit() for char in self.marker)


def find_lines(text: str) -> list[ListLine]:
    lines: list[ListLine] = []
    after_gap = False
    for number, written in enumerate(text.split("\n"), 1):
        bare = written.strip(" " + SEPARATORS)
        if not bare or _RULE.fullmatch(bare):
            after_gap = True
            continue
        if lines and not after_gap and _is_folded(lines[-1], written):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {bare}")
            continue
        lines += [_line(number, item, after_gap) for item in _items(bare)]
        after_gap = False
    pieces = sum(1 + max(line.text.count(mark) for mark in SEPARATORS + "@") for line in lines)
    if pieces > 2 * MOST_ROWS:
        raise BadFile(_("it has far too many names for a guest list; copy just the guests"))
    return _with_answers_joined(_without_emoji_bullets(_without_counting(_with_dates_restored(lines))))


def _is_folded(before: ListLine, written: str) -> bool:
    """A mail program breaks a long To: line anywhere, even between a name and its address."""
    if RECIPIENTS.fullmatch(fold(written.partition(":")[0])):
        return False
    is_cut_short = "@" in before.text and not _RECIPIENT.search(before.text.split()[-1])
    return "@" in written and (written.lstrip().startswith("<") or (is_cut_short and "<" in before.text))


def _items(text: str) -> list[str]:
    """A numbered list that has lost its line ends is given them back."""
    if not text.startswith(("1.", "1)")) or not re.search(r"\s2[.)]", text):
        return [text]
    return [f"{number}. {item}" for number, item in enumerate(_NUMBERED.split(text)[1:], 1)] or [text]


def _line(number: int, text: str, after_gap: bool) -> ListLine:
    stamp = _CHAT_STAMP.match(text)
    if stamp:
        text = text[stamp.end() :]
    marker, rest = unmarked(text)
    if is_date(text) and not rest[:1].isalpha():
        return ListLine(number, "", text, after_gap)
    own_column = re.match(r"(\d{1,4}|o)[\t;,|]\s*(?=\D)", text)
    if own_column:
        return ListLine(number, own_column[1], text[own_column.end() :], after_gap)
    return ListLine(number, marker, rest.lstrip(SEPARATORS), after_gap)


def _with_dates_restored(lines: list[ListLine]) -> list[ListLine]:
    """As a list's first line "1. Mai" is a guest, and "5. Mai" over that list is a date."""
    numbers = [int("0" + re.sub("[^0-9]", "", line.marker)[:4]) for line in lines]
    restored = list(lines)
    for index, line in enumerate(lines):
        is_counted = numbers[index] + 1 in numbers[index + 1 : index + 2] or numbers[index] - 1 in numbers[:index]
        is_lone = not is_counted or (numbers[index] == 1 and numbers[index + 1 : index + 3] == [1, 2])
        if line.marker.endswith(".") and is_lone and index < _DEEPEST_DATE and is_date(f"{line.marker} {line.text}"):
            restored[index] = replace(line, marker="", text=f"{line.marker} {line.text}")
    return restored


def _without_counting(lines: list[ListLine]) -> list[ListLine]:
    """Bare numbers are markers where they count up, so that 50 Cent keeps his."""
    counted = list(lines)
    count = 0
    for index, line in enumerate(lines):
        number, _space, rest = line.text.partition(" ")
        if not line.marker and number in ("1", str(count + 1)) and not (rest and is_date(rest)):
            count = int(number)
            counted[index] = replace(line, marker=number, text=rest)
    changed = sum(before != after for before, after in zip(lines, counted, strict=True))
    return counted if changed > 1 else lines


def _without_emoji_bullets(lines: list[ListLine]) -> list[ListLine]:
    def bullet(line: ListLine) -> str:
        first = line.text[:1]
        is_picture = first and unicodedata.category(first) == "So" and not marked(first)
        return first if is_picture and not line.marker and len(line.text) > 2 else ""

    counts = Counter(bullet(line) for line in lines)
    return [
        replace(line, marker=bullet(line), text=line.text[1:].lstrip("\ufe0f "))
        if bullet(line) and counts[bullet(line)] > 1
        else line
        for line in lines
    ]


def _with_answers_joined(lines: list[ListLine]) -> list[ListLine]:
    """A web page, when copied, gives each name and then its answer on a line of its own."""
    names = lines[len(lines) % 2 :: 2]
    answers = lines[len(lines) % 2 + 1 :: 2]
    if len(answers) < 2 or not all(bare_answer(line.text) and len(line.text) > 1 for line in answers):
        return lines
    if any(bare_answer(line.text) for line in names):
        return lines
    joined = [replace(name, text=f"{name.text}: {answer.text}") for name, answer in zip(names, answers, strict=True)]
    return lines[: len(lines) % 2] + joined


def cells_of(text: str) -> list[str]:
    """The line cut at its separators, except within quotes or brackets."""
    separator = next((mark for mark in SEPARATORS if mark in text), ",")
    hidden = re.sub(r"\([^()]*\)", lambda brackets: brackets[0].replace(separator, _STAND_IN), text)
    (cells,) = csv.reader([hidden], delimiter=separator, skipinitialspace=True)
    return [cell.replace(_STAND_IN, separator).strip() for cell in cells if cell.strip()]


def sentence(text: str) -> list[str]:
    """The names in "Ana, Ben and Cy."."""
    cells = cells_of(text)
    if len(cells) > 1:
        last = cells[-1] if _ABBREVIATION.search(cells[-1]) else cells[-1].removesuffix(".")
        cells[-1:] = _LAST_AND.split(last, maxsplit=1)
    return [cell for cell in cells if cell]


def recipients(text: str) -> list[str]:
    """Each person on a To: line. Outlook leaves "Diaz, Ana" unquoted, which `email.utils` would cut in two."""
    if ";" in text:
        return [piece.strip() for piece in text.split(";") if piece.strip()]
    pieces: list[str] = []
    start = 0
    for address in _RECIPIENT.finditer(text):
        piece = text[start : address.end()].strip(" ,\t")
        if pieces and piece.startswith(("<", "(")):
            pieces[-1] += " " + piece
        else:
            pieces += _before_address(piece)
        start = address.end()
    return pieces + cells_of(text[start:])


def _before_address(piece: str) -> list[str]:
    """People with no address may come first, as in "Ana Diaz, Ben Okoro <ben@example.com>"."""
    cells = cells_of(piece)
    if '"' in piece or len(cells) < 2 or (len(cells) == 2 and (" " not in cells[0] or EMAIL.fullmatch(cells[1]))):
        return [piece]
    return cells
