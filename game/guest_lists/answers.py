"""What a reply to an invitation means."""

import re
from enum import Enum, auto
from functools import lru_cache

from .rows import Reason, Row
from .vocabulary import LONGEST_CELL, fold, phrases, words


class Answer(Enum):
    YES = auto()
    NO = auto()
    WAITING = auto()
    MAYBE = auto()
    SILENT = auto()


MARKS = {Answer.NO: "❌✗✘✖❎🚫⛔👎", Answer.YES: "✅✔✓☑👍", Answer.MAYBE: "❓❔🤔🤷", Answer.WAITING: "⏳⌛"}

# Phrases that mean the same wherever they stand. The first to match wins, so "not sure" comes before "not".
_CLEAR = {
    Answer.WAITING: phrases(r"""
        wait(ing)? ?list(ed)?, warteliste, nachrucker\w*, (lista de|en) espera, liste (d ?)?attente, stand ?by
    """),
    Answer.SILENT: phrases("""
        no (response|reply|answer|rsvp), (not|hasnt|havent|didnt) (yet )?(respond(ed)?|replied|answered|rsvped|heard)
        awaiting( \\w+)?, pending( \\w+)?, unanswered, needs ?action, keine (antwort|ruckmeldung), ausstehend
        sin (respuesta|responder|confirmar), no ha respondido, pendientes?, (sans|pas de|aucune) reponse, en attente
    """),
    Answer.MAYBE: phrases("""
        maybes?, perhaps, tentative(ly)?, not sure, unsure, undecided, dont know, (?<!not )interested, if need be
        vielleicht, evtl, eventuell, unsicher, weiss (ich )?(noch )?nicht, vorbehalt, quizas?, tal vez, no (lo )?se
        a lo mejor, no estoy segur[oa], peut etre, sais pas, pas sure?
    """),
    Answer.NO: phrases(r"""
        (cant|cannot|can not|wont|will not|unable to|not able to|couldnt|no longer) (be able to )?(come|go|attend|play)
        (cant|cannot|can not|wont|will not|unable to|not able to|not going to) (make it|be there|be attending|join)
        (not|isnt|arent|no longer|wont be) (coming|going|attending|playing|joining|available), unavailable
        declin(e|es|ed|ee|ees|o|ado|ada), regrets?, regretfully, cancel+(ed|ations?), refunded, rejected, denied
        withdrawn, (dropped|pulled) out, no ?shows?, count me out, not interested, removed, not approved, absente?s?
        apologies, absagen?, abgesagt, abgelehnt, abgemeldet, storniert, verhindert, abwesend, entschuldigt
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
    Answer.YES: phrases(r"""
        yes, y, yep, yeah, true, ok, in, count me in, going, coming, attending, attend(ed)?, accept(s|ed)?, approved
        confirmed, registered, checked in, present(e|s|es)?, be there, definitely, absolutely, available, of course
        sure, playing, joined, joyfully accepts?, accepts? with pleasure, ja, wahr, dabei, zusagen?, zugesagt
        komm(e|t|en), angemeldet, nimmt teil, bestatigt, anwesend, si, verdadero, voy, vienen?, asist(e|en|ire|ira)
        confirmad[oa]s?, aceptad[oa], oui, vrai, viens, vient, participe, confirmee?s?, acceptee?, inscrite?s?
        enregistree?, avec plaisir, nehme teil, (sehr )?gerne, con (mucho )?gusto
    """),
    Answer.NO: phrases("""
        no, n, nope, false, out, cant, cannot, away, sick, ill, dropped, not this time, no thanks, nein, falsch, krank
        inactive, busy, raus, falso, bajas?, non, faux, malade
    """),
    Answer.WAITING: phrases("""
        waiting, reserves?, subs, substitutes?, back ?ups?, overflow, ersatz\\w*, suplentes?, reservas?, remplacants?
        wl
    """),
    Answer.MAYBE: phrases("possibly, probably, tbc, provisoire, provisional, dudas?, dudosos?"),
    Answer.SILENT: phrases("invited, sent, opened, viewed, not yet, none, eingeladen, offen, keine, ninguna, aucune"),
}
# "Will attend" is an answer, and Will Going is a guest.
_PADDING = phrases(r"i, im, ill, we, will(?! \w+ing), am, are, is, sorry, sadly, ich, wir, bin, je, list, \d+")
_BEFORE_A_REFUSAL = re.compile(r"^((sorry|sadly|those|people|who|the|leider|wer|los|que|ceux|qui) )+")
_SPEAKER = re.compile(r"^((sorry|sadly|lo siento|desolee?|i|im|we|am|are|ich|wir|je) )+")
_COURTESY = re.compile(r" (with regrets?|sorry|this time|kommen|venir|ir|presente?|by (attendee|guest|host|user))$")
_EAGER = phrases("cant wait, (wouldnt|wont|not) miss, no problem, why not, not checked in, no (me lo pierdo|faltare)")
_NEGATION = phrases("no, not, cant, cannot, wont, unable, nein, nicht, non, pas")
_APOLOGY = phrases("""
    sorry, sadly, unfortunately, miss, from afar, in spirit, next time, wish, out of town, leider, siento
    lamentablemente, desolee?, malheureusement, away, (other|prior) (plans|commitments?|engagement)
    on (holiday|vacation), have to (pass|skip), im urlaub, verreist, de viaje, otros planes, imposible, impossible
    en vacances, helas
""")
PLAIN_YES_OR_NO = words("yes no y n true false ok x 1 0 ja j nein wahr falsch si verdadero falso oui non vrai faux")
_CLAUSE_END = re.compile(r"[,.;:!()/]|\s[-–—]\s|\b(?:but|aber|pero|mais)\b", re.IGNORECASE)


@lru_cache(maxsize=4096)
def bare_answer(text: str) -> Answer | None:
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


def marked(text: str) -> Answer | None:
    return next((answer for answer, marks in MARKS.items() if any(mark in text for mark in marks)), None)


def clear_answer(text: str) -> Answer | None:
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
    return bool(_CLEAR[Answer.NO].match(rest) or _CLEAR[Answer.WAITING].match(rest))


def worded_refusal(text: str) -> Answer | None:
    """A refusal that needs no question to be understood: "Cancelled" or "I can't come", and not "No"."""
    rest = _BEFORE_A_REFUSAL.sub("", _SPEAKER.sub("", fold(text)))
    for answer in (Answer.WAITING, Answer.NO):
        if _CLEAR[answer].fullmatch(_COURTESY.sub("", rest)):
            return answer
    return None


def sounds_like_no(text: str) -> bool:
    """True of "Sorry, other plans" and "Better not", and not of "No nuts"."""
    folded = fold(text)
    ends_in_no = " " in folded and _NEGATION.fullmatch(folded.split()[-1])
    return bool(ends_in_no or _APOLOGY.search(folded)) and reply(text) is Answer.NO


def reply(text: str) -> Answer | None:
    """The answer in a cell that is known to hold one, in whatever words."""
    folded = fold(text)
    if folded == "0":
        return Answer.NO
    if folded in ("x", "j") or folded.isdecimal():
        return Answer.YES
    if not folded and not marked(text):
        return Answer.MAYBE if "?" in text else Answer.SILENT
    answer = clear_answer(text)
    if answer:
        return answer
    if _EAGER.search(folded) or folded.startswith(("yes ", "ja ", "si ", "oui ")):
        return Answer.YES
    if _NEGATION.search(folded):
        return Answer.NO
    if any(_ALONE[Answer.YES].fullmatch(word) for word in folded.split() if len(word) > 2):
        return Answer.YES
    if _APOLOGY.search(folded):
        return Answer.NO
    return None


def answered(row: Row, answer: Answer | None) -> Row:
    if answer is Answer.NO:
        return row.left_out(Reason.DECLINED)
    if answer is Answer.WAITING:
        return row.left_out(Reason.WAITING)
    if answer is Answer.MAYBE:
        return row.pointed_out(Reason.MAYBE)
    if answer is Answer.SILENT:
        return row.pointed_out(Reason.SILENT)
    return row
