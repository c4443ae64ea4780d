"""Brings catalogues up to date with the source, and lists what a translator has yet to do.

python -m assets.languages.update [CODE ...]      A code with no catalogue gets a new one.
"""

import argparse
import gettext
import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from game.words import language
from game.words.po_files import compiled, fields, forms_of

ROOT = Path(__file__).resolve().parents[2]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_COUNTS_TRIED = range(200)
_PREFACE = """\
# Dice Circle in {name}. Machine-made and unreviewed: docs/languages.md says how to correct it.
#
# Write as a family speaks at the table, and keep labels about as short as the English.
# Keep each field in braces as it is, wherever your grammar wants it.
# A field such as {{name}} or {{who}} is a typed name, of any gender, so give it no article or adjective.
# It may be a team's name, which is one noun and takes the singular.
# The dice keep the letters L, C, R and W in every language."""
# Fields that mean the same in every message.
_FIELD_NOTES = {
    "{card}": "{card} is a digit from 1 to 6. The llama has sentences of its own.",
    "{cause}": '{cause} is a clause with no capital or full stop, such as "it is empty".',
    "{count1}": '{count1} and {count2} are "one", "two" or "three", as translated for chips.',
    "{friend}": "{friend} is the name of the next player.",
    "{move}:": '{move} is the coach\'s advice, such as "Discard the 4", "Sit out" or "Take from Ana".',
    "({move})": "{move} is as the saved game's file has it.",
    "{choices}": "{choices} are words to be typed, which stay English.",
    "{columns}": "{columns} are the headings of a guest list.",
    "{detail}": "{detail} is quoted from a guest list.",
    "{game}": "{game} is the name of a game.",
    "{amount}": '{amount} is money, such as "€1.50", or "3 sweets".',
    "{day}": '{day} is a date, such as "25 December 2026".',
    "{games}": "{games} is a bare number of games, from 2.",
    "{name1}": "{name1}, {name2} and {name3} are other players. What is passed, kept or taken is chips.",
    "{reason}": '{reason} is a label such as "Declined".',
    "--": "Flags such as --game stay as they are.",
}


def template() -> Catalog:
    """Every message in the source, file by file."""
    found = Catalog()
    for file in sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "game").rglob("*.py")):
        if ".language import" not in (ROOT / file).read_text(encoding="utf-8"):
            continue
        messages = extract_from_file("python", ROOT / file, _KEYWORDS, ["Translators:"], strip_comment_tags=True)
        for _line, english, comments, context in messages:
            notes = [note for field, note in _FIELD_NOTES.items() if field in "".join(english)]
            found.add(english, locations=[(file, 0)], auto_comments=[*comments, *notes], context=context)
    return found


def read(path: Path) -> Catalog:
    return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")))


def updated(path: Path, source: Catalog) -> str:
    """The file's new text. A message whose English has changed keeps its old translation, marked fuzzy."""
    catalog = read(path) if path.exists() else Catalog(path.stem)
    old_english = {_named(message): forms_of(message.id) for message in catalog}
    catalog.update(source)
    for wanted in source:
        message = catalog.get(wanted.id, wanted.context)
        if wanted.id and message:
            # Babel overlooks a change in the plural alone, and calls some empty entries fuzzy.
            changed = message.fuzzy or old_english.get(_named(wanted)) != forms_of(wanted.id)
            message.flags = set(wanted.flags)
            if changed and any(forms_of(message.string)):
                message.flags.add("fuzzy")
    written = io.BytesIO()
    # Babel's own header has dates, which would change with every run.
    write_po(written, catalog, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return _header(path, catalog) + written.getvalue().decode().rstrip() + "\n"


def _header(path: Path, catalog: Catalog) -> str:
    """An existing file keeps its own, with whatever its translator has noted there."""
    if path.exists():
        return path.read_text(encoding="utf-8-sig").partition("\n\n")[0] + "\n\n"
    locale = Locale.parse(path.stem)
    name = locale.get_display_name() or path.stem
    headers = {
        "Language": path.stem,
        language.NAME_HEADER: name[0].upper() + name[1:],
        "Plural-Forms": catalog.plural_forms,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
    }
    lines = [_PREFACE.format(name=locale.english_name), 'msgid ""', 'msgstr ""']
    lines += [f'"{key}: {value}\\n"' for key, value in headers.items()]
    return "\n".join(lines) + "\n\n"


def faults(path: Path, source: Catalog) -> Iterator[str]:
    """Whatever keeps a catalogue from being complete and safe."""
    bad_lines = _bad_lines(path)
    if bad_lines:
        yield from (f"unreadable: line {number}" for number in bad_lines)
        return
    catalog = read(path)
    form_for = gettext.c2py(catalog.plural_expr)
    for wanted in source:
        if wanted.id:
            fault = _fault(wanted, catalog.get(wanted.id, wanted.context), form_for)
            if fault:
                yield f"{fault}: {_named(wanted)}"
    for message in catalog:
        if message.id and source.get(message.id, message.context) is None:
            yield f"stale: {_named(message)}"


def _bad_lines(path: Path) -> list[int]:
    return compiled(path)[1]


def _named(message: Message) -> str:
    context = f"[{message.context}] " if message.context else ""
    return context + forms_of(message.id)[0]


def _fault(wanted: Message, message: Message | None, form_for: Callable[[int], int]) -> str:
    if message is None or not all(form.strip() for form in forms_of(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    english = forms_of(wanted.id)
    if forms_of(message.id) != english:
        return "stale"
    for number, form in enumerate(forms_of(message.string)):
        counts = [count for count in _COUNTS_TRIED if form_for(count) == number]
        if not _has_its_fields(form, english, counts if wanted.pluralizable else []):
            return "mismatched field"
    return ""


def _has_its_fields(form: str, english: list[str], counts: list[int]) -> bool:
    """`counts` are those that this plural form is used for."""
    singular = fields(english[0])
    plural = fields(english[-1])
    needed = singular & plural if 1 in counts else plural
    if counts == [1]:
        # It may say "a chip". French may not, since its singular is for 0 too.
        needed = needed - {"{count}"}
    try:
        return needed <= fields(form) <= singular | plural
    except ValueError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as de or pt_BR; by default, every catalogue")
    codes = parser.parse_args().codes
    for code in codes:
        try:
            Locale.parse(code)
        except (UnknownLocaleError, ValueError):
            parser.error(f"{code!r} is not the code of a language, such as it or pt_BR")
    source = template()
    status = 0
    for path in [language.FOLDER / f"{code}.po" for code in codes] or sorted(language.FOLDER.glob("*.po")):
        # Writing it anew would drop what can't be read.
        if not (path.exists() and _bad_lines(path)):
            path.write_text(updated(path, source), encoding="utf-8", newline="\n")
        found = list(faults(path, source))
        for fault in found:
            print(f"{path.name}: {fault}")
        print(f"{path.name}: {len(found)} to do, of {len(source)} messages")
        if found:
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
