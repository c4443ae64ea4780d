"""Columns of yes and no, whose cells mean nothing without their heading."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile

from . import vocabulary
from .answers import NEGATION, Rsvp, bare_answer, clear_answer, marked
from .cells import CellKind, column_kind, kind
from .columns import TableColumn
from .headings import Role
from .vocabulary import fold, phrases, words

_YES = words("yes y true ok x 1 ja j wahr si verdadero oui vrai")
_NO = words("no n false 0 nein falsch falso non faux")
_BY_MACHINE = words("true false 1 0 wahr falsch verdadero falso vrai faux")
_COURTESY = phrases("please, thanks, thank you, bitte, danke, gerne, gracias, por favor, merci")
_EITHER_WAY = phrases("(yes|y|ja|j|si|s|oui|o) (or |oder |o |ou )?(no|n|nein|non), or not, oder nicht, ou (pas|non)")
_SENTENCE_END = re.compile(r"[.!?:]\s|\s[-–—]\s")
_THE = r"(attend|to|for|at|on|in|an|zu|fur|a|en|para|pour) (the|our|my|this|\w+s|de[rmn]|die|la|el|mi|ma|nuestr.|notre)"
_TO_WHAT = re.compile(rf"\b({_THE}|zu[mr]|am|beim|al|aux?) (?!.*\b(only|nur|solo|seulement)\b).*")
"""The end of "Coming to the quiz?" or "Will you attend Flo's do?"."""
_ASKING = words("""
    attend play if whether to for will would can could do does be able plan planning want like still we they he she i
    has have it us both
    by bis antes avant rsvp ticket registration booking invitation invite final family child partner
    guest attendee participant invitee gast teilnehmer invitado asistente participante
    du sie ihr wirst werden kannst konnen kann bist sind seid nimmst nehme nehmen nimmt wird mit ich anmeldung
    si vas va vais puedes podras puede podra usted te se confirmas inscripcion
    vous tu ce es serez seras sera etes pouvez peux allez je inscription
""")


@lru_cache(maxsize=4096)
def yes_or_no(cell: str) -> bool | None:
    """By its first words, so that "No, thanks" is one too."""
    answer = _COURTESY.sub("", fold(cell.partition(",")[0])).strip()
    if not answer:
        return {Rsvp.YES: True, Rsvp.NO: False, None: None}.get(marked(cell))
    return answer in _YES if answer in _YES | _NO else None


@lru_cache(maxsize=4096)
def refuses(cell: str) -> bool:
    """Under any heading "Declined" and "No, I can't come" are about the invitation, though "No" may not be."""
    said = cell if yes_or_no(cell) is None else cell.partition(",")[2]
    return yes_or_no(said) is None and clear_answer(said) in (Rsvp.NO, Rsvp.WAITING)


def is_yes_or_no(column: TableColumn) -> bool:
    others = [cell for cell in column.cells if yes_or_no(cell) is None]
    if len(others) == len(column.cells) or any(map(refuses, column.cells)):
        return False
    if not column.title and column.holds is CellKind.NUMBER:
        return False
    if any(kind(cell) is CellKind.NUMBER or bare_answer(cell) is Rsvp.YES for cell in others):
        return False
    return 2 * len(others) <= len(column.cells) or column_kind(others) in (CellKind.ANSWER, CellKind.EMPTY)


def has_known_sense(column: TableColumn, beside: Sequence[TableColumn]) -> bool:
    """Whether its heading is wholly understood: "Coming on Friday?" is, and "Coming late?" is not."""
    is_by_machine = any(fold(cell) in _BY_MACHINE for cell in column.cells)
    if column.role is Role.REFUSAL:
        return not (column.words == "no" and column.holds is CellKind.NUMBER)  # "No." counts the rows
    if not column.title:
        return not is_by_machine and sum(map(is_yes_or_no, beside)) == 1
    if kind(column.title) is CellKind.DATE:
        return True
    whole = _EITHER_WAY.sub("", column.words)
    if NEGATION.search(whole) or clear_answer(whole) in (Rsvp.NO, Rsvp.WAITING):
        return False
    # What comes before a question, or after it, only explains it.
    sentences = _SENTENCE_END.split(column.spaced.replace("?", "?? "))
    question = " ".join(dropwhile(lambda sentence: not vocabulary.ANSWER.search(fold(sentence)), sentences))
    if not question and (
        vocabulary.WEEKDAYS.intersection(whole.split()) or (column.role is Role.STATUS and not is_by_machine)
    ):
        question = whole
    return bool(question) and _says_no_more(_EITHER_WAY.sub("", fold(question.partition("?")[0])))


def _says_no_more(sentence: str) -> bool:
    rest = vocabulary.ANSWER.sub(lambda found: "attend" if re.search("attend|join", found[0]) else "", sentence)
    for known in (_TO_WHAT, vocabulary.STATUS, vocabulary.OCCASION, vocabulary.TITLE):
        rest = known.sub("", rest)
    plain = (_ASKING, vocabulary.FILLER, vocabulary.WEEKDAYS, vocabulary.DATE_WORDS)
    return all(any(word in some for some in (*plain, vocabulary.DATE_FILLER)) for word in re.findall("[a-z]+", rest))


def odd_answers(cells: Sequence[str]) -> set[bool] | None:
    """Those who cancel are few, so the rarer answer is the one to look at. None if all have the same."""
    counts = Counter(map(yes_or_no, cells))
    if len(counts) < 2:
        return None
    if counts[True] and counts[False]:
        return {counts[True] < counts[False]}
    return {answer for answer in (True, False) if 0 < counts[answer] <= counts[None]}
