"""Text from a file that doesn't say how it is encoded."""

import codecs
import unicodedata
from itertools import pairwise

from .files import BadFile

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets save when nobody asks for UTF-8. The first wins a tie.
_LEGACY = {
    "cp1252": "Western European",
    "mac_roman": "Mac Western",
    "cp1250": "Central European",
    "cp850": "DOS Western",
    "cp1251": "Cyrillic",
}
_DOCUMENTS = {
    b"PK\x03\x04": "an Excel, Word or Numbers document",
    b"\xd0\xcf\x11\xe0": "an Excel or Word document",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
}


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that had to be guessed."""
    for start, what in _DOCUMENTS.items():
        if data.startswith(start):
            raise BadFile(f"it is {what}; save it as CSV or plain text, or copy the names and paste them")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    # Without a mark, UTF-16 gives itself away by a zero beside every Latin letter, or by its control bytes.
    zeros = data[::2].count(0), data[1::2].count(0)
    if not encoding and any(zeros) and (max(zeros) > len(data) / 8 or min(data.replace(b"\0", b" ")) < 9):
        encoding = "utf-16-be" if zeros[0] > zeros[1] else "utf-16-le"
        if min(zeros) > max(zeros) / 4:
            raise BadFile("it is not a text file")
    guessed = ""
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise BadFile("it is damaged, or is not a text file") from error
        encoding = min(_LEGACY, key=lambda name: _oddness(data[:20_000].decode(name, "replace")))
        text, guessed = data.decode(encoding, "replace"), _LEGACY[encoding]
    text = text.replace("\0", "").rstrip("\x1a")
    if any(char < " " and not char.isspace() for char in text):
        raise BadFile("it is not a text file")
    return text, guessed


def _oddness(text: str) -> int:
    """How unlike a list of names the text is. General detectors need more words than a list has."""
    odd = 0
    for before, char in pairwise(" " + text):
        if before.isalpha() and char.isalpha() and not (before + char).isascii():
            odd += 2 * (before.islower() and char.isupper())
            odd += 2 * (_script(before) != _script(char))
            odd += _script(char) == "LATIN" and not before.isascii() and not char.isascii()
        elif not char.isascii() and not char.isalpha():
            odd += 1 if char in "’–—•“”\xa0" else 3
        elif not char.isascii():
            odd += char.islower()
    return odd


def _script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]
