"""The way by which every sentence reaches a player.

Write whole sentences with named fields, and fill them in afterwards:

>>> _("{name} rolls").format(name="Ana")
'Ana rolls'
>>> ngettext("{count} chip", "{count} chips", 2).format(count=2)
'2 chips'

A comment that begins "Translators:", on the line above a message, goes into the catalogues with it.
"""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import NamedTuple

from game.folders import ASSETS

ENGLISH = "en"
FOLDER = ASSETS / "languages"
EXTRA_FOLDER = "DICE_CIRCLE_LANGUAGES"
"""The environment variable that names a folder of further catalogues, which come before the game's own."""
NAME_HEADER = "X-Own-Name"
"""In a catalogue: the language's name in itself, for Settings."""
_HEADER_BYTES = 8192
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?(?![a-z])", re.IGNORECASE)

_chosen = ENGLISH
_system: list[str] = []
_for_now: ContextVar[str] = ContextVar("language", default="")


class Catalogue(NamedTuple):
    translations: NullTranslations
    bad_lines: list[int]


def current() -> str:
    """A code such as "de"."""
    return _for_now.get() or _chosen


def use(code: str) -> None:
    """Everything that is worded from now on is in this language."""
    global _chosen
    _chosen = code


def use_system(tags: list[str]) -> None:
    """The system's languages, the best liked first."""
    global _system
    _system = tags


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    """Words a few things in another language, as for one phone. Other threads and tasks are not affected."""
    before = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(before)


@cache
def files() -> dict[str, Path]:
    """Each language's catalogue, by its code."""
    folders = [FOLDER]
    if os.environ.get(EXTRA_FOLDER):
        folders.append(Path(os.environ[EXTRA_FOLDER]))
    paths = [path for folder in folders for path in sorted(folder.glob("*.po"))]
    return {path.stem: path for path in paths if parts(path.stem)[0]}


def codes() -> list[str]:
    return list(dict.fromkeys([ENGLISH, *files()]))


def name_of(code: str) -> str:
    """In that language itself."""
    if code == ENGLISH:
        return "English"
    try:
        # Settings names every language, and can't wait for them all to be compiled.
        with files()[code].open("rb") as file:
            start = file.read(_HEADER_BYTES).decode("utf-8", "replace")
    except OSError:
        return code
    found = re.search(rf'"{NAME_HEADER}: *(.+?)\\n"', start)
    return found[1] if found else code


def parts(tag: str) -> tuple[str, str]:
    """The language and the country of a tag such as de-AT or de_AT. Either may be empty."""
    found = _TAG.match(tag.strip())
    if found is None:
        return "", ""
    return found[1].lower(), (found[2] or "").upper()


def best_of(tags: Iterable[str]) -> str:
    """The first of someone's languages, such as de-AT, that the game has. Empty if it has none of them."""
    for tag in tags:
        base, country = parts(tag)
        kin = [code for code in codes() if parts(code)[0] == base]
        if f"{base}_{country}" in kin:
            return f"{base}_{country}"
        if kin:
            return min(kin, key=len)
    return ""


def for_the_window(chosen: str) -> str:
    """What was chosen, or else the system's language, or else English."""
    if chosen in codes():
        return chosen
    return best_of(_system) or ENGLISH


@cache
def catalogue(code: str) -> Catalogue:
    if code in files():
        from .po_files import compiled  # for start-up time: English needs no Babel

        with contextlib.suppress(OSError):
            return Catalogue(*compiled(files()[code]))
    return Catalogue(NullTranslations(), [])


def _(message: str) -> str:
    return catalogue(current()).translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(current()).translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For words that another language tells apart, such as Pass the button and pass the verb."""
    return catalogue(current()).translations.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a constant, which is made before the language is known. Pass it to `_` where it is used."""
    return message
