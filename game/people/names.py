"""Names that are safe to draw, speak and store, and the only place where two are compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

LONGEST = 40
_MOST_MARKS = 4
_ROOM_FOR_A_NUMBER = 4
_READ_PER_LETTER = 50
"""Enough to get past any padding, without cleaning a whole pasted book."""
_INVISIBLE = ("Cc", "Cf", "Cs", "Co")
"""Unicode's controls, format marks, surrogates and private letters."""
_JOINERS = "\u200c\u200d"
# Letters by their Unicode category, but drawn as nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_SAME_LETTERS = str.maketrans("’‘ʼ`´′ı", "''''''i")
"""Keyboards differ in their apostrophe, and Turkish ı has the capital I."""
_UNSEEN = re.compile("[\u034f\u180b-\u180d\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("øłđ", "old")
_LONG_NAME = 6
"""In a shorter name one letter makes another person: Tim and Tom, Jenny and Jonny."""


def clean_name(raw: str, longest: int = LONGEST) -> str:
    """The name without control characters, piled-up marks or stray spaces; empty if nothing shows."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", raw[: longest * _READ_PER_LETTER]):
        category = unicodedata.category(char)
        if char.isspace():
            kept.append(" ")
        elif category[0] == "M" or char in _JOINERS:
            marks += 1
            if kept and kept[-1] != " " and marks <= _MOST_MARKS:
                kept.append(char)
        elif category not in _INVISIBLE and char not in _BLANKS:
            kept.append(char)
            marks = 0
    name = " ".join("".join(kept).split())[:longest].rstrip(" " + _JOINERS)
    return unicodedata.normalize("NFC", name)


@lru_cache(4096)
def name_key(name: str) -> str:
    """The same for two ways to write one name."""
    letters = unicodedata.normalize("NFKD", _UNSEEN.sub("", name).translate(_SAME_LETTERS)).casefold()
    # The small letter of İ keeps its dot as a mark.
    return letters.replace("i\u0307", "i")


def without_accents(name: str) -> str:
    return _ACCENTS.sub("", name_key(name)).translate(_STROKES)


def distinct(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if someone already has it."""
    used = set(map(name_key, taken))
    candidate = name
    number = 1
    while name_key(candidate) in used:
        number += 1
        candidate = f"{name[: LONGEST - _ROOM_FOR_A_NUMBER].rstrip()} {number}"
    return candidate


def unnumbered(name: str) -> str:
    """Without the number that `distinct` gave it."""
    return re.sub(r" \d{1,3}$", "", name)


def is_correction(old: str, new: str) -> bool:
    """Whether `new` is plainly `old`, better spelt or more fully given."""
    old_words = _plain_words(old)
    new_words = _plain_words(new)
    before = "".join(old_words)
    after = "".join(new_words)
    if not before or not after or any(letter.isdigit() for letter in before + after):
        return name_key(old) == name_key(new)
    if _undoubled(before) == _undoubled(after):
        return True
    if set(old_words) < set(new_words) or set(new_words) < set(old_words):
        # "Ben Junior" is not Ben, but an initial only tells him from another.
        return all(len(word) == 1 for word in set(old_words) ^ set(new_words))
    return before[0] == after[0] and (_two_swapped(before, after) or _one_slip_inside(before, after))


def _plain_words(name: str) -> list[str]:
    return "".join(letter for letter in without_accents(name) if letter.isalnum() or letter == " ").split()


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _run in groupby(word))


def _two_swapped(before: str, after: str) -> bool:
    return any(before[:at] + before[at + 1] + before[at] + before[at + 2 :] == after for at in range(len(before) - 1))


def _one_slip_inside(before: str, after: str) -> bool:
    """Not in the last letter, which is all that parts Daniel from Daniela."""
    short, long = sorted((before, after), key=len)
    if len(long) < _LONG_NAME or short[-1] != long[-1]:
        return False
    return any(long[:at] + long[at + 1 :] in (short, short[:at] + short[at + 1 :]) for at in range(len(long)))
