"""What a column's heading says that it holds, in a word or as a form's question."""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import lru_cache

from . import vocabulary
from .answers import Rsvp, bare_answer, worded_refusal
from .cells import EMAIL
from .vocabulary import LONGEST_CELL, fold


class Role(Enum):
    NAME = auto()
    FIRST = auto()
    LAST = auto()
    PERSON = auto()
    """As in "Guest" or "Student": the names, unless the cells hold a head count or yes and no."""
    NICKNAME = auto()
    CHIPS = auto()
    TEAM = auto()
    STATUS = auto()
    ANSWER = auto()
    REFUSAL = auto()
    """As in "Declined" or "Waiting list", under which a yes means no."""
    HEAD_COUNT = auto()
    EMAIL = auto()
    VISIT = auto()
    """When someone joined a meeting, which they may have done twice."""
    SIDE_QUESTION = auto()
    OTHER = auto()
    UNKNOWN = auto()


NAMING = (Role.NAME, Role.FIRST, Role.LAST, Role.PERSON, Role.NICKNAME)


class Party(IntEnum):
    """Whose names a column has. The last here are the first to be seated."""

    BUYER = auto()
    UNSAID = auto()
    ATTENDEE = auto()


@dataclass(frozen=True)
class Heading:
    role: Role
    sure: bool = False
    """Every word of it is understood."""
    whose: str = ""
    """Set where it is about a companion: "partner" for "Partner First Name"."""
    whole: bool = False
    """It asks for the first and last name together."""
    party: Party = Party.UNSAID


_AROUND_A_REFUSAL = vocabulary.phrases("on, is, has, the, at, date, position, auf, der, am, platz, sur, la")
_WHAT_IS_REFUSED = vocabulary.phrases("""
    flag, ticket, order, booking, registration, attendance, rsvp, anmeldung, teilnahme, buchung, entrada, asistencia
    inscripcion, billet, inscription, commande, participation
""")
_NAME_ROLES = (
    (vocabulary.FULL_NAME, Role.NAME),
    (vocabulary.FIRST_NAME, Role.FIRST),
    (vocabulary.LAST_NAME, Role.LAST),
    (vocabulary.NAME, Role.NAME),
)
_OTHER_ROLES = (
    (vocabulary.VISIT, Role.VISIT),
    (vocabulary.SIDE_QUESTION, Role.SIDE_QUESTION),
    (vocabulary.COUNT, Role.OTHER),
    (vocabulary.STATUS, Role.STATUS),
    (vocabulary.ANSWER, Role.ANSWER),
    (vocabulary.OTHER, Role.OTHER),
    (vocabulary.NOT_A_GUEST, Role.OTHER),
)


@lru_cache(maxsize=1024)
def heading(cell: str) -> Heading:
    if EMAIL.search(cell[:LONGEST_CELL]):
        return Heading(Role.UNKNOWN)
    # What follows a form's question only explains it.
    question = re.sub(r"\+ ?1", " plus 1", cell[:LONGEST_CELL]).partition("?")[0]
    found = _by_words(fold(question))
    if found.role is Role.UNKNOWN:
        return _by_words(fold(spaced(cell)))
    return found


def spaced(title: str) -> str:
    """A program's firstName is two words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title[:LONGEST_CELL])


def _by_words(text: str) -> Heading:
    if _is_about_a_team(text):
        return Heading(Role.TEAM)
    found = _naming(text)
    if found:
        return found
    companion = vocabulary.COMPANION.match(text)
    if companion and text[companion.end() :].strip() in ("rsvp", "status", "response"):
        return Heading(Role.ANSWER, whose=companion[0].removesuffix("s"))
    if vocabulary.CHIPS.fullmatch(text):
        return Heading(Role.CHIPS)
    if vocabulary.EMAIL.search(text):
        return Heading(Role.EMAIL)
    if refusal(text):
        return Heading(Role.REFUSAL)
    if vocabulary.COUNT.search(text) and vocabulary.ANSWER.search(text) and not vocabulary.SIDE_QUESTION.search(text):
        return Heading(Role.HEAD_COUNT)
    role = next((role for pattern, role in _OTHER_ROLES if pattern.search(text)), Role.UNKNOWN)
    is_only_the_buyer = _are_about_a_person(vocabulary.TICKET.sub("", vocabulary.BUYER.sub("", text)).split())
    return Heading(role, party=_party(text) if is_only_the_buyer else Party.UNSAID)


def _party(text: str) -> Party:
    if vocabulary.BUYER.search(text):
        return Party.BUYER
    return Party.ATTENDEE if vocabulary.ATTENDEE.search(text) else Party.UNSAID


def _is_about_a_team(text: str) -> bool:
    """True of "Team name" and "Which department are you in?", and not of "Team captain"."""
    rest = vocabulary.DEPARTMENT.sub("", vocabulary.TEAM.sub("", text))
    is_all_known = all(word in vocabulary.FILLER or word in vocabulary.AROUND_A_TEAM for word in rest.split())
    return rest != text and is_all_known


def refusal(title: str) -> Rsvp | None:
    """What a yes means under "Declined", "Ticket cancelled" or "On the waiting list?"."""
    words = _AROUND_A_REFUSAL.sub("", fold(spaced(title)))
    answer = bare_answer(words)
    if answer in (Rsvp.NO, Rsvp.WAITING) and len(title) > 1:
        return answer
    return worded_refusal(vocabulary.STATUS.sub("", _WHAT_IS_REFUSED.sub("", words)))


def _naming(text: str) -> Heading | None:
    if vocabulary.FRENCH_COUNT.search(text) or text.endswith((" of", " by", " type")):
        return None  # "Nombre de personnes", "Plus one of"
    companion = vocabulary.COMPANION.search(text)
    whose = companion[0].removesuffix("s") if companion else ""
    rest = vocabulary.COMPANION.sub(" ", text)
    party = _party(text)
    rest = vocabulary.ATTENDEE.sub(" attendee ", rest)
    if vocabulary.NICKNAME.search(text):
        return Heading(Role.NICKNAME, bool(vocabulary.NICKNAME.fullmatch(text)))
    for pattern, role in _NAME_ROLES:
        if pattern.search(rest.strip()):
            others = rest.strip()
            for known, _role in _NAME_ROLES:
                others = known.sub(" ", others)
            # "Ticket name" is the kind of ticket, but only a person has a first name.
            if vocabulary.TICKET.search(others) and (pattern is not vocabulary.NAME or party is not Party.UNSAID):
                others = vocabulary.TICKET.sub(" ", others)
                party = party if party is Party.BUYER else Party.ATTENDEE
            sure = _are_about_a_person(others.split())
            if not sure and vocabulary.NOT_A_GUEST.search(others) and not vocabulary.OWN_NAME.search(text):
                return Heading(Role.OTHER)
            return Heading(role, sure, whose, pattern is vocabulary.FULL_NAME, party)
    words = rest.split()
    if (whose or vocabulary.PERSON.intersection(words)) and _are_about_a_person(words):
        return Heading(Role.PERSON, True, whose, party=party)
    return None


def _are_about_a_person(words: list[str]) -> bool:
    return all(word in vocabulary.PERSON or word in vocabulary.FILLER or word == "1" for word in words)
