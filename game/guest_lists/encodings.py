"""Text from a file that doesn't say how it is encoded."""

import locale

from game.storage.files import BadFile
from game.words.language import _

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that isn't Unicode."""
    import chardet  # slow to import, and most evenings read no file

    # A list has too few words to tell more code pages apart: with others, many Western lists are misread.
    likely = (*_UNICODE, "cp1252", locale.getencoding())
    # A terminal's colour codes would make it look like no text at all.
    sample = data.replace(b"\x1b", b" ").replace(b"\x07", b" ")
    encoding = chardet.detect(sample, max_bytes=len(data) + 1, include_encodings=likely)["encoding"]
    if encoding is None:
        raise BadFile(_("it is not a text file"))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadFile(_("it is damaged, or is not a text file")) from error
    return text, "" if encoding.lower() in _UNICODE else encoding
