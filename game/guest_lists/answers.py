"""What a reply to an invitation means."""

import re
from enum import Enum, auto
from functools import lru_cache

from .rows import GuestRow, RowReason
from .vocabulary import LONGEST_CELL, fold, phrases


class Rsvp(Enum):
    YES = auto()
    NO = auto()
    WAITING = auto()
    MAYBE = auto()
    SILENT = auto()


MARKS = {Rsvp.NO: "❌✗✘✖❎🚫⛔👎", Rsvp.YES: "✅✔✓☑👍", Rsvp.MAYBE: "❓❔🤔🤷", Rsvp.WAITING: "⏳⌛"}

# Phrases that mean the same wherever they stand. The first to match wins, so "not sure" comes before "not".
_CLEAR = {
    Rsvp.WAITING: phrases(r"""
        wait(ing)? ?list(ed)?, warteliste, nachrucker\w*, (lista de|en) espera, liste (d ?)?attente, stand ?by
    """),
    Rsvp.SILENT: phrases("""
        no (response|reply|answer|rsvp), (not|hasnt|havent|didnt) (yet )?(respond(ed)?|replied|answered|rsvped|heard)
        awaiting( \\w+)?, pending( \\w+)?, unanswered, needs ?action, keine (antwort|ruckmeldung), ausstehend
        sin (respuesta|responder|confirmar), no ha respondido, pendientes?, (sans|pas de|aucune) reponse, en attente
    """),
    Rsvp.MAYBE: phrases("""
        maybes?, perhaps, tentative(ly)?, not sure, unsure, undecided, dont know, (?<!not )interested, if need be
        vielleicht, evtl, eventuell, unsicher, weiss (ich )?(noch )?nicht, vorbehalt, quizas?, tal vez, no (lo )?se
        a lo mejor, no estoy segur[oa], peut etre, sais pas, pas sure?
    """),
    Rsvp.NO: phrases(r"""
        (cant|cannot|can not|wont|will not|unable to|not able to|couldnt|no longer) (be able to )?(come|go|attend|play)
        (cant|cannot|can not|wont|will not|unable to|not able to|not going to) (make it|be there|be attending|join)
        (not|isnt|arent|no longer|wont be) (coming|going|attending|playing|joining|available), unavailable
        declin(e|es|ed|ee|ees|o|ado|ada), regrets?, regretfully, cancel+(ed|ations?), refunded, rejected, denied
        withdrawn, void(ed)?, (dropped|pulled) out, no ?shows?, count me out, not interested, removed, not approved
        absente?s?, apologies, absagen?, abgesagt, abgelehnt, abgemeldet, storniert, verhindert, abwesend, entschuldigt
        nicht dabei, (kann|konnen|komme|kommt|kommen) (leider |doch )?nicht, leider (nicht|nein)
        (nehme|nimmt) nicht teil, no (puedo|puede|pueden|podre|podra|voy|va|van|ire|viene|vienen|vendra|asist\w+)
        rechaz\w+, cancelad[oa]s?, ausentes?
        ne (peux|peut|peuvent|pourrai|viens|vient|viennent|viendra\w*|serai?|particip\w+) pas
        pas (dispo|disponibles?|la), indisponibles?, refusee?s?, annulee?s?, excusee?s?
        desist(ee?s?|ements?), desinscrite?s?, zuruckgetreten, zuruckgezogen, de baja, anulad[oa]s?
        (afraid|sadly|unfortunately) not$, (?<!no )me lo pierdo, malheureusement (pas|non)$, deleted, geloscht
        esta vez no$, diesmal nicht$, pas cette fois, (fallt|falle|fallen) (leider )?aus, sag(t|e) ab
    """),
}
# Words that are an answer only when nothing else stands beside them.
_ALONE = {
    Rsvp.YES: phrases(r"""
        yes, y, yep, yeah, true, ok, in, count me in, going, coming, attending, attend(ed)?, accept(s|ed)?, approved
        confirmed, registered, checked in, present(e|s|es)?, be there, definitely, absolutely, available, of course
        sure, playing, joined, joyfully accepts?, accepts? with pleasure, ja, wahr, dabei, zusagen?, zugesagt
        komm(e|t|en), angemeldet, nimmt teil, bestatigt, anwesend, si, verdadero, voy, vienen?, asist(e|en|ire|ira)
        confirmad[oa]s?, aceptad[oa], oui, vrai, viens, vient, participe, confirmee?s?, acceptee?, inscrite?s?
        enregistree?, avec plaisir, nehme teil, (sehr )?gerne, con (mucho )?gusto
    """),
    Rsvp.NO: phrases("""
        no, n, nope, false, out, cant, cannot, away, sick, ill, dropped, not this time, no thanks, nein, falsch, krank
        inactive, busy, raus, falso, bajas?, non, faux, malade
    """),
    Rsvp.WAITING: phrases("""
        waiting, reserves?, subs, substitutes?, back ?ups?, overflow, ersatz\\w*, suplentes?, reservas?, remplacants?
        wl
    """),
    Rsvp.MAYBE: phrases("possibly, probably, tbc, provisoire, provisional, dudas?, dudosos?"),
    Rsvp.SILENT: phrases("invited, sent, opened, viewed, not yet, none, eingeladen, offen, keine, ninguna, aucune"),
}
# "Will attend" is an answer, and Will Going is a guest.
_PADDING = phrases(r"i, im, ill, we, will(?! \w+ing), am, are, is, sorry, sadly, ich, wir, bin, je, list, \d+")
_BEFORE_A_REFUSAL = re.compile(r"^((sorry|sadly|those|people|who|the|leider|wer|los|que|ceux|qui) )+")
_SPEAKER = re.compile(r"^((sorry|sadly|lo siento|desolee?|i|im|we|am|are|ich|wir|je) )+")
_COURTESY = re.compile(r" (with regrets?|sorry|this time|kommen|venir|ir|presente?|by (attendee|guest|host|user))$")
_EAGER = phrases("cant wait, (wouldnt|wont|not) miss, no problem, why not, not checked in, no (me lo pierdo|faltare)")
NEGATION = phrases("no, not, cant, cannot, wont, unable, nein, nicht, non, pas")
_APOLOGY = phrases("""
    sorry, sadly, unfortunately, miss, from afar, in spirit, next time, wish, out of town, leider, siento
    lamentablemente, desolee?, malheureusement, away, (other|prior) (plans|commitments?|engagement)
    on (holiday|vacation), have to (pass|skip), im urlaub, verreist, de viaje, otros planes, imposible, impossible
    en vacances, helas
""")
_CLAUSE_END = re.compile(r"[,.;:!()/]|\s[-–—]\s|\b(?:but|aber|pero|mais)\b", re.IGNORECASE)


@lru_cache(maxsize=4096)
def bare_answer(text: str) -> Rsvp | None:
    """The answer, if the text is that and nothing else: "Can't go" is one, and "Ana can't go" is not."""
    folded = fold(text)
    if not folded:
        return marked(text)
    if re.fullmatch(r"no \d+", folded):
        return None  # a number
    for candidate in (folded, " ".join(_PADDING.sub("", folded).split())):
        for answer, pattern in (*_CLEAR.items(), *_ALONE.items()):
            if pattern.fullmatch(candidate):
                return answer
    return None


def marked(text: str) -> Rsvp | None:
    return next((answer for answer, marks in MARKS.items() if any(mark in text for mark in marks)), None)


def clear_answer(text: str) -> Rsvp | None:
    """The answer in a remark that may be about anything, so that "no nuts" is none."""
    for clause in _CLAUSE_END.split(text[:LONGEST_CELL]):
        answer = bare_answer(clause)
        if answer:
            return answer
        folded = fold(clause)
        for answer, pattern in _CLEAR.items():
            if pattern.search(folded):
                return answer
    return marked(text)


def starts_with_refusal(text: str) -> bool:
    """True of "Can't make it this time", which heads a section, and not of "Ben can't make it"."""
    rest = _BEFORE_A_REFUSAL.sub("", fold(text))
    return bool(_CLEAR[Rsvp.NO].match(rest) or _CLEAR[Rsvp.WAITING].match(rest))


def worded_refusal(text: str) -> Rsvp | None:
    """A refusal that needs no question to be understood: "Cancelled" or "I can't come", and not "No"."""
    rest = _BEFORE_A_REFUSAL.sub("", _SPEAKER.sub("", fold(text)))
    for answer in (Rsvp.WAITING, Rsvp.NO):
        if _CLEAR[answer].fullmatch(_COURTESY.sub("", rest)):
            return answer
    return None


def sounds_like_no(text: str) -> bool:
    """True of "Sorry, other plans" and "Better not", and not of "No nuts"."""
    folded = fold(text)
    ends_in_no = " " in folded and NEGATION.fullmatch(folded.split()[-1])
    return bool(ends_in_no or _APOLOGY.search(folded)) and reply(text) is Rsvp.NO


def reply(text: str) -> Rsvp | None:
    """The answer in a cell that is known to hold one, in whatever words."""
    folded = fold(text)
    if folded == "0":
        return Rsvp.NO
    if folded in ("x", "j") or folded.isdecimal():
        return Rsvp.YES
    if not folded and not marked(text):
        return Rsvp.MAYBE if "?" in text else Rsvp.SILENT
    answer = clear_answer(text)
    if answer:
        return answer
    if _EAGER.search(folded) or folded.startswith(("yes ", "ja ", "si ", "oui ")):
        return Rsvp.YES
    if NEGATION.search(folded):
        return Rsvp.NO
    if any(_ALONE[Rsvp.YES].fullmatch(word) for word in folded.split() if len(word) > 2):
        return Rsvp.YES
    if _APOLOGY.search(folded):
        return Rsvp.NO
    return None


def answered(row: GuestRow, answer: Rsvp | None) -> GuestRow:
    if answer is Rsvp.NO:
        return row.left_out(RowReason.DECLINED)
    if answer is Rsvp.WAITING:
        return row.left_out(RowReason.WAITING)
    if answer is Rsvp.MAYBE:
        return row.pointed_out(RowReason.MAYBE)
    if answer is Rsvp.SILENT:
        return row.pointed_out(RowReason.SILENT)
    return row
