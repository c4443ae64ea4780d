"""Files that may hold names but are not lists. Each is named for what it is, with a way to get the names out."""

import re

from game.storage.files import BadFile
from game.words.language import N_, _

# Translators: here and below, "it" is a file. The words follow its name and a colon.
_WORD_PROCESSOR = N_("it is a word-processor document; open it, copy the names and paste them")
_SPREADSHEET = N_("it is a spreadsheet of another kind; save it as .xlsx or CSV, or copy the names and paste them")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# How the file starts, a telltale part of it, and what it is. The first that fits is taken.
_DOCUMENTS = (
    (_ZIP, b"word/document", N_("it is a Word document; open it, copy the names and paste them")),
    (_ZIP, b"opendocument.text", _WORD_PROCESSOR),
    (_ZIP, b"opendocument.spreadsheet", _SPREADSHEET),
    (_ZIP, b"xl/workbook.bin", _SPREADSHEET),
    (_ZIP, b".iwa", N_("it is a Pages or Numbers document; open it, copy the names and paste them")),
    (_ZIP, b"", N_("it is a zip archive or a damaged Excel or Word file; open it, copy the names and paste them")),
    (
        _OLD_OFFICE,
        "EncryptedPackage".encode("utf-16-le"),
        N_("it is locked with a password; open it, copy the names and paste them"),
    ),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), _WORD_PROCESSOR),
    (_OLD_OFFICE, b"", N_("it is an older Excel or Word file; save it as .xlsx, or copy the names and paste them")),
    (b"%PDF", b"", N_("it is a PDF; open it, copy the names and paste them")),
)
_TEXTS = {
    r"BEGIN:VCARD": N_("it holds contact cards (vCard); copy or type the names, one on each line, and paste them"),
    r"BEGIN:VCALENDAR": N_("it is a calendar event; open it, copy the names of its guests and paste them"),
    r"\{\\rtf": N_("it is a word-processor document in rich text (RTF); open it, copy the names and paste them"),
    r"<(!doctype|html|\?xml|table|meta)\b": N_("it is a web page or XML; open it, copy the names and paste them"),
    r"\{\s*\"|\[\s*[{\"]": N_("it is JSON, like a saved game; a guest list has a name on each line"),
}


def check_bytes(data: bytes) -> None:
    for start, telltale, message in _DOCUMENTS:
        if data.startswith(start) and telltale in data:
            raise BadFile(_(message))


def check_text(text: str) -> None:
    for start, message in _TEXTS.items():
        if re.match(start, text.lstrip(), re.IGNORECASE):
            raise BadFile(_(message))
