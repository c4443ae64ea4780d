"""Compiles a .po file for gettext as it is loaded, so that no compiled copy can go stale.

A family may have edited the file, so whatever is wrong with an entry costs that entry alone, which stays English.
"""

import contextlib
import gettext
import io
import re
from pathlib import Path
from string import Formatter

from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

# Babel would read a line without its quotes, and drop its first and last letters. U+FFFD was not UTF-8.
_SOUND_LINE = re.compile(r'\s*(#.*|(msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)?\s*"[^\ufffd]*")?\s*')


def compiled(path: Path) -> tuple[gettext.NullTranslations, list[int]]:
    """The translations, and the numbers of the lines that can't be read. Raises OSError."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
    bad = {number: line for number, line in enumerate(lines, 1) if not _SOUND_LINE.fullmatch(line)}
    entries = [entry.split("\n") for entry in "\n".join(lines).split("\n\n")]
    sound = [line for entry in entries if set(entry).isdisjoint(bad.values()) for line in entry]
    try:
        return _compile(sound), list(bad)
    except (ValueError, LookupError):  # a header that makes no sense
        return gettext.NullTranslations(), list(bad) or [1]


def _compile(lines: list[str]) -> gettext.GNUTranslations:
    with contextlib.redirect_stdout(io.StringIO()):  # where Babel prints its warnings
        catalog = read_po(lines)
    catalog.charset = "utf-8"
    for message in catalog:
        if message.id and not _can_be_filled(message):
            message.flags.add("fuzzy")
    binary = io.BytesIO()
    write_mo(binary, catalog)
    translations = gettext.GNUTranslations(io.BytesIO(binary.getvalue()))
    # Babel leaves the rule out for a language that it has no data on, and a built program has data only on ours.
    vars(translations)["plural"] = gettext.c2py(catalog.plural_expr)
    return translations


def forms_of(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's one form, or each of its plural forms."""
    if words is None or isinstance(words, str):
        return [words or ""]
    return list(words)


def fields(message: str) -> set[str]:
    """Each blank as it is written, such as {name}. Raises ValueError."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{style}" if style else "") + "}"
        for _text, name, style, conversion in Formatter().parse(message)
        if name is not None
    }


def _can_be_filled(message: Message) -> bool:
    try:
        known = fields("".join(forms_of(message.id)))
        return all(fields(form) <= known for form in forms_of(message.string))
    except ValueError:
        return False
