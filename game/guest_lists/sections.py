"""Titles, and the headings that divide a list into those who are coming and the rest."""

import re

from . import vocabulary
from .answers import Rsvp, bare_answer, clear_answer, marked
from .headings import NAMING, Role, heading
from .rows import GuestRow, RowReason
from .vocabulary import fold

_LEFT_OUT = {
    Rsvp.NO: RowReason.DECLINED,
    Rsvp.WAITING: RowReason.WAITING,
    Rsvp.MAYBE: RowReason.LATER,
    Rsvp.SILENT: RowReason.LATER,
}
_FROM = vocabulary.words("from of aus von vom de del du")
_SHORTEST_SURE_HEADING = 4
"""Ja, Si and No are names too."""


def _words(text: str) -> str:
    """Without a count, as in "Going (12)"."""
    return fold(re.sub(r"\(\s*\d+[^)]*\)", "", text))


def is_title(text: str) -> bool:
    """Whether it names the occasion or the list, and not only in brackets, as "Ana (birthday girl)" does."""
    return bool(vocabulary.TITLE.search(fold(re.sub(r"(?<=\w) ?\(.*", "", text)))) or is_list_heading(text)


def is_list_heading(text: str) -> bool:
    """True of "Guests" and "What is your name?", and not of "Guest 1"."""
    found = heading(_words(text))
    is_made_up = "{" in text or any(char.isdigit() for char in _words(text))
    return found.role in NAMING and found.sure and not is_made_up


def is_name_heading(text: str) -> bool:
    return is_list_heading(text) and heading(_words(text)).role is not Role.PERSON


def is_section_heading(text: str, set_apart: bool) -> bool:
    """Whether it starts a section even with no colon after it."""
    words = _words(text)
    if text == "Si" or (len(words) < _SHORTEST_SURE_HEADING and not set_apart):
        return False
    if len(words) > 1 and bare_answer(words):
        return True
    if vocabulary.THINGS.fullmatch(words):
        return set_apart
    if vocabulary.NAMED_GROUP.fullmatch(words):
        return set_apart or words[-1].isdigit()
    return bool(vocabulary.GROUP.fullmatch(words)) or (set_apart and _is_kind_of_group(text))


def _is_kind_of_group(text: str) -> bool:
    """True of "Work friends" and "Amigos del cole", and not of "Julia Child" or "Ana and kids"."""
    first, *rest = text.split() or [""]
    if len(rest) == 1:
        return rest[0].islower() and rest[0].isalpha() and rest[0].endswith("s") and _is_group_word(rest[0])
    return len(rest) > 1 and rest[0] in _FROM and _is_group_word(first)


def _is_group_word(word: str) -> bool:
    return bool(vocabulary.GROUP.fullmatch(fold(word)))


def is_group(text: str) -> bool:
    return bool(vocabulary.GROUP.search(fold(text)) or vocabulary.NAMED_GROUP.search(fold(text)))


def is_for_guests(text: str) -> bool:
    """Whether a list that had only this heading would be of guests."""
    sections = Sections()
    sections.begin(text)
    return sections.judge(GuestRow(0, text)).ticked


def is_known_label(text: str) -> bool:
    """Whether names may follow it after a colon."""
    return is_title(text) or is_section_heading(text, True) or bool(vocabulary.RECIPIENTS.fullmatch(fold(text)))


class Sections:
    """Follows the headings down a list, and leaves out the rows under those that aren't guests."""

    def __init__(self) -> None:
        self._left_out: RowReason | None = None
        self._has_guests = False
        self._first_group = ""
        """If the first guests stood under a heading such as "Smiths", then "Joneses" is more of the same."""

    def begin(self, text: str) -> None:
        words = _words(text)
        answer = bare_answer(words) or marked(text)
        if self._has_guests:
            answer = answer or clear_answer(text)
        holds_guests = answer is Rsvp.YES or is_title(text) or vocabulary.RECIPIENTS.fullmatch(words)
        if answer is Rsvp.SILENT and not self._has_guests:
            self._left_out = None  # "Invited" at the top is the list itself
        elif answer in _LEFT_OUT:
            self._left_out = _LEFT_OUT[answer]
        elif vocabulary.THINGS.fullmatch(words) or (self._has_guests and vocabulary.THINGS.search(words)):
            self._left_out = RowReason.LATER
        elif self._has_guests and vocabulary.SIGN_OFF.fullmatch(words):
            self.end()
        elif holds_guests:
            self._left_out = None
        elif not self._has_guests:
            self._left_out = None
            self._first_group = text
        elif self._is_like_the_first_group(text) or is_group(text):
            self._begin_group()
        else:
            self._left_out = RowReason.LATER

    def _is_like_the_first_group(self, text: str) -> bool:
        """A colon where the first had none shows that one to have been the list's title."""
        return bool(self._first_group) and (":" in self._first_group or ":" not in text)

    def _begin_group(self) -> None:
        # "Kids" under "Can't come" can't come either.
        if self._left_out is RowReason.LATER:
            self._left_out = None

    def end(self) -> None:
        """Whatever follows is something else."""
        self._left_out = self._left_out or RowReason.LATER

    def judge(self, row: GuestRow) -> GuestRow:
        if self._left_out:
            return row.left_out(self._left_out)
        if row.ticked:
            self._has_guests = True
        return row
