"""One language's translations, read straight from its .po file, so that no compiled copy can go stale.

Babel's reader would add a tenth of a second to every start. A test checks that this one reads the same.
A family may have edited the file, so whatever is wrong with an entry costs that entry alone, which stays English.
"""

import gettext
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from string import Formatter

NAME_HEADER = "X-Own-Name"
"""The language's name in itself, for Settings."""
_KEYWORD = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*"(.*)"')
_ESCAPES = {"n": "\n", "t": "\t"}
_PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[sr]")
_USUAL_PLURAL = "n != 1"
_HEADER_BYTES = 8192

Entry = dict[str, str]


def fields(message: str) -> set[str]:
    """Each blank as it is written, such as {name}. argparse writes its own as %s. Raises ValueError."""
    found = set(_PERCENT_FIELD.findall(message))
    if found:
        # Any other percent sign would be taken for a blank too.
        return found | set(re.findall("%.?", _PERCENT_FIELD.sub("", message)))
    for _text, name, style, conversion in Formatter().parse(message):
        if name is not None:
            found.add("{" + name + (f"!{conversion}" if conversion else "") + (f":{style}" if style else "") + "}")
    return found


def own_name(path: Path) -> str:
    """Without reading the whole file. Raises OSError."""
    with path.open("rb") as file:
        start = file.read(_HEADER_BYTES).decode("utf-8", "replace")
    found = re.search(rf'"{NAME_HEADER}: *(.+?)\\n"', start)
    return found[1] if found else path.stem


class Catalogue:
    def __init__(self, text: str = "") -> None:
        self.bad_lines: list[int] = []
        """Those that are not written as a .po file's must be."""
        self.forms: dict[tuple[str, str], list[str]] = {}
        """The translations of each context and message: one, or one for each plural form."""
        for entry in self._entries(text):
            forms = [words for keyword, words in entry.items() if keyword.startswith("msgstr")]
            if "msgid" in entry and "unusable" not in entry and forms and all(forms):
                self.forms[entry.get("msgctxt", ""), entry["msgid"]] = forms
        header = self.forms.pop(("", ""), [""])[0]
        self.form_for = _plural_rule(header)

    @classmethod
    def read(cls, path: Path) -> "Catalogue":
        """Raises OSError."""
        data = path.read_bytes()
        try:
            return cls(data.decode("utf-8-sig"))
        except UnicodeError:
            # As an old Notepad saves it.
            return cls(data.decode("cp1252", "replace"))

    def _entries(self, text: str) -> Iterator[Entry]:
        entry: Entry = {}
        keyword = ""
        for number, line in enumerate(text.split("\n"), 1):
            line = line.strip()
            if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
                yield entry
                entry = {}
                keyword = ""
            if line.startswith("#,") and "fuzzy" in line:
                entry["unusable"] = line
            if not line or line.startswith("#"):
                continue
            found = _KEYWORD.fullmatch(line)
            if found:
                keyword = found[1] or keyword
                entry[keyword] = entry.get(keyword, "") + _unescaped(found[2])
            else:
                self.bad_lines.append(number)
                entry["unusable"] = line
                if line.startswith("msgstr"):
                    keyword = "msgstr"
        yield entry

    def one(self, context: str, message: str) -> str:
        forms = self.forms.get((context, message))
        if forms and _can_be_filled(forms[0], message):
            return forms[0]
        return message

    def counted(self, singular: str, plural: str, count: int) -> str:
        forms = self.forms.get(("", singular), [])
        form = self.form_for(count)
        if form < len(forms) and _can_be_filled(forms[form], singular + plural):
            return forms[form]
        return singular if count == 1 else plural


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), text)


def _plural_rule(header: str) -> Callable[[int], int]:
    found = re.search(r"plural=([^;\n]+)", header)
    try:
        return gettext.c2py(found[1] if found else _USUAL_PLURAL)
    except ValueError:
        return gettext.c2py(_USUAL_PLURAL)


def _can_be_filled(translation: str, english: str) -> bool:
    if _PERCENT_FIELD.search(english):
        return fields(translation) == fields(english)
    if "{" not in translation and "}" not in translation:
        return True
    try:
        return fields(translation) <= fields(english)
    except ValueError:
        return False
