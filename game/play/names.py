"""Names that are safe to draw, speak and store."""

import unicodedata
from collections.abc import Iterable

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


def distinct(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if someone already has it."""
    used = {other.casefold() for other in taken}
    candidate = name
    number = 1
    while candidate.casefold() in used:
        number += 1
        candidate = f"{name[: LONGEST - _ROOM_FOR_A_NUMBER].rstrip()} {number}"
    return candidate
