"""A made-up language: English with accents, and 40% longer. A word without accents has escaped the catalogue."""

import contextlib
import io
import os
import re
import tempfile
from pathlib import Path
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.pofile import write_po

from assets.languages import update
from game.people.looks import BOT_NAMES
from game.words import language
from game.words.po_files import forms_of
from tests.support.driver import FAMILY, GUESTS

NAME = "stretched"
CODE = "bg"
"""Bulgarian's, so that the months and the "and" of a list have no Latin letters either."""
STRETCH = 1.4
NAMES = frozenset([*" ".join(GUESTS + FAMILY).split(), *BOT_NAMES.values()])
_ACCENTS = str.maketrans("acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "äçđéğħíĵķłñöřšţüŵýžÄÇĐÉĞĦÍĴĶŁÑÖŘŠŢÜŴÝŽ")
_FIELD = re.compile(r"(\{[^}]*\})")


def stretch(message):
    """Vowels are doubled, so that words grow as German ones do, with nowhere new to break a line."""
    pieces = _FIELD.split(message)
    owed = 0
    for index in range(0, len(pieces), 2):
        longer = ""
        for letter in pieces[index]:
            owed += STRETCH - 1
            extra = int(owed + 0.5) if letter in "aeiou" and owed > 0 else 0
            longer += letter * (1 + extra)
            owed -= extra
        pieces[index] = longer.translate(_ACCENTS)
    return "".join(pieces)


def write(folder):
    """From the extracted messages, so that one which extraction misses stays English."""
    catalog = Catalog(CODE, fuzzy=False)
    for message in update.template():
        if message.id:
            forms = tuple(stretch(form) for form in forms_of(message.id))
            catalog.add(message.id, forms if message.pluralizable else forms[0], context=message.context)
    written = io.BytesIO()
    write_po(written, catalog)
    (folder / f"{CODE}.po").write_bytes(written.getvalue())
    return folder


@contextlib.contextmanager
def offered(folder):
    """The game has the catalogues in this folder besides its own."""
    with patch.dict(os.environ, {language.EXTRA_FOLDER: str(folder)}):
        _forget()
        try:
            yield
        finally:
            _forget()


def _forget():
    language.files.cache_clear()
    language.catalogue.cache_clear()


@contextlib.contextmanager
def if_named(name):
    """Gives the code for a gallery's --language."""
    if name != NAME:
        yield name
        return
    with tempfile.TemporaryDirectory() as folder, offered(write(Path(folder))):
        yield CODE


def english_in(text, known=NAMES):
    """The words that have not been through the catalogue. `known` are names and the like."""
    words = set(re.findall("[A-Za-z]{3,}", text))
    return {word for word in words if not any(word in name for name in known)}
