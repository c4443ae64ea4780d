"""One person as someone wrote them down: the name, without the marks, addresses and remarks around it."""

import re
from collections import defaultdict
from dataclasses import replace
from email.errors import HeaderParseError
from email.header import decode_header, make_header

from game.people.names import clean_name, name_key
from game.words.language import _

from . import vocabulary
from .answers import MARKS, answered, bare_answer, clear_answer, marked
from .cells import ADDRESS, EMAIL, CellKind, is_like_name, kind
from .rows import GuestRow, RowReason
from .vocabulary import LONGEST_CELL, fold

_MARKER = re.compile(
    r"""\s*(?: [-*+>•◦▪▫●○■□‣⁃·–—☐☑☒✓✔➤→]\ufe0f?(?!\d)\s* | \[[ xX]?\]\s* | (?:\d\ufe0f?\u20e3|🔟|[①-⑳])+\s*
             | (?:\(?\d{1,4}(?:\.-|[.):])|\#\d{1,3}[.):]?)(?:\s+|(?!\d)) | \d{1,3}\s*[-–](?:\s+|$|(?=[^\W\d]))
             | \(?[a-z][.)]\s+ )+""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"(?<!\w)([*_])(\S(?:[^*_]*\S)?)\1(?!\w)")
_BETWEEN_RULES = re.compile(r"[-–—]{2,} ?\w.*[-–—]{2}")
_ENCODED_WORD = re.compile(r"=\?[\w-]+\?[bq]\?[^?\s]+\?=", re.IGNORECASE)
_STRUCK = re.compile(r"~+([^~]+)~+")
_ANSWER_MARKS = re.compile(f"[{''.join(MARKS.values())}][\ufe0f🏻-🏿]*(?:\u200d[♀♂]\ufe0f?)?")
_BRACKETS = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\))*)(?:[)\]]|$)")
_MOST_BRACKETS = 4
_MORE_GUESTS = re.compile(r"[+&]|[x×] ?\d$|(?:and|und|y|et|plus) ")
_EMPTY_BRACKETS = re.compile(r"[(\[<]\s*[)\]>]")
_REMARK = re.compile(r"\s+[-–—=]+>?\s+|\s*[:,;\t]\s+|\s*[—→]\s*")
_AND = re.compile(r"\s+(?:and|und|y|et|plus)\s+|\s*[&+]\s*|\s+/\s+")
_PLUS = re.compile(
    r"(.+?)[\s,]*\(?(?:\+|&|\b(?:plus|and|und|mit|y|con|et|avec)\s)\s*"
    r"(?:([1-9])(?: \w+)?|one|eins|uno|un|guest|partner|date|gast|begleitung|acompañante|pareja|invitée?)\)?",
    re.IGNORECASE,
)
_TIMES = re.compile(r"(.+?) \(?[x×] ?([2-9])\)?")
_HONORIFICS = vocabulary.words("mr mrs ms dr herr frau sr sra m mme")
_NOT_NAMES = {CellKind.EMPTY: RowReason.EMPTY, CellKind.DATE: RowReason.DATE, CellKind.NUMBER: RowReason.NOT_A_NAME}


def visible(text: str) -> str:
    return clean_name(text, LONGEST_CELL)


def unmarked(text: str) -> tuple[str, str]:
    """The list marker, if there is one, and the text after it."""
    if _EMPHASIS.match(text) or _BETWEEN_RULES.fullmatch(text[:LONGEST_CELL]):
        return "", text
    marker = _MARKER.match(text[:LONGEST_CELL])
    if not marker:
        return "", text
    return marker[0].strip(), text[marker.end() :].strip()


def plain(text: str) -> str:
    """The text as it may be shown on a projector: no addresses, emphasis or stray quotes."""
    text = _EMPHASIS.sub(r"\2", visible(text))
    if ADDRESS.search(text) and kind(text) is not CellKind.DATE:
        text = _EMPTY_BRACKETS.sub("", ADDRESS.sub("", text)).strip(" -–—,;:<>|")
    if len(text) > 1 and text[0] in "\"'“„" and text[-1] in "\"'”“":
        text = text[1:-1]
    return visible(text)


def person(line: int, written: str) -> GuestRow:
    """The row for what was written, which is ticked unless it says or shows that nobody is coming."""
    written = visible(_mail_decoded(written))
    if kind(written) is CellKind.EMPTY:
        return GuestRow(line, "").left_out(RowReason.EMPTY)
    if kind(written) is CellKind.ADDRESS:
        return GuestRow(line, _name_in_address(written)).left_out(RowReason.ADDRESS)
    is_crossed_out = _is_crossed_out(written)
    text = _STRUCK.sub(r"\1", written) if is_crossed_out else unstruck(written)
    text, asides = _without_brackets(plain(_ANSWER_MARKS.sub(" ", text)).lstrip("~@ "))
    name, remarks = _without_remarks(text)
    email = EMAIL.search(written)
    row = _judged(GuestRow(line, name, address=email[0].casefold() if email else ""))
    if is_crossed_out:
        row = row.left_out(RowReason.CROSSED_OUT)
    elif _STRUCK.search(written):
        row = row.pointed_out(RowReason.PARTLY_CROSSED_OUT)
    for remark in remarks + asides:
        answer = clear_answer(remark)
        is_age = vocabulary.AGE.fullmatch(fold(remark)) or (remark in asides and remark.isdecimal())
        if answer:
            row = answered(row, answer)
        elif not vocabulary.TAG.fullmatch(fold(remark)):
            row = replace(row, aside=remark if remark in asides else row.aside)
            row = row if is_age else row.pointed_out(RowReason.REMARK, clean_name(remark))
    row = answered(row, marked(written))
    return splittable(row, _parts(name))


def unstruck(text: str) -> str:
    """Without what is crossed out, and the arrow to what replaces it."""
    return re.sub(rf"{_STRUCK.pattern} *(?:[-=]?>|→)?", "", text).strip()


def _is_crossed_out(written: str) -> bool:
    """Unless another name stands in its place."""
    rest = _BRACKETS.sub("", unstruck(written))
    return bool(_STRUCK.match(written)) and not (rest[:1].isalpha() and is_like_name(rest) and not clear_answer(rest))


def with_namesakes_apart(rows: list[GuestRow]) -> list[GuestRow]:
    """Two Sams get their brackets back."""
    asides = defaultdict(set)
    for row in rows:
        if row.ticked:
            asides[name_key(row.name)].add(row.aside)
    apart = []
    for row in rows:
        if row.ticked and row.aside and len(asides[name_key(row.name)]) > 1:
            reason = None if row.reason is RowReason.REMARK and row.detail == clean_name(row.aside) else row.reason
            row = replace(row, name=f"{row.name} ({row.aside})", reason=reason)
        apart.append(row)
    return apart


def _mail_decoded(text: str) -> str:
    """A mail's source spells Jörg as =?UTF-8?Q?J=C3=B6rg?=."""
    if not _ENCODED_WORD.search(text[:LONGEST_CELL]):
        return text
    try:
        return str(make_header(decode_header(text)))
    except (HeaderParseError, LookupError, UnicodeError):
        return text


def splittable(row: GuestRow, parts: tuple[str, ...]) -> GuestRow:
    if len(parts) < 2:
        return row
    return replace(row, parts=parts).pointed_out(RowReason.SEVERAL)


def with_guests(name: str, count: int) -> tuple[str, ...]:
    # Translators: becomes the name of someone's companion, so keep it short.
    return (name, *[_("{name}’s guest").format(name=name)] * count)


def _judged(row: GuestRow) -> GuestRow:
    folded = fold(row.name)
    holds = kind(row.name)
    if holds is CellKind.EMPTY:
        return GuestRow(row.line, "").left_out(RowReason.EMPTY)
    if holds in _NOT_NAMES:
        return row.left_out(_NOT_NAMES[holds])
    if vocabulary.EMPTY_SLOT.fullmatch(folded):
        return row.left_out(RowReason.EMPTY)
    if vocabulary.LABEL.fullmatch(folded):
        return row.left_out(RowReason.TOTAL)
    if vocabulary.ROBOT.search(folded):
        return row.left_out(RowReason.NOT_A_NAME)
    return row


def _name_in_address(address: str) -> str:
    """A name to use if the host ticks the row. Of a phone number, only the end is shown."""
    email = EMAIL.search(address)
    if email:
        mailbox = re.sub("^mailto:|@.*", "", email[0])
        return visible(re.sub(r"[\W_]+", " ", mailbox).title())
    return "…" + address[-4:]


def _without_brackets(text: str) -> tuple[str, list[str]]:
    """An initial is part of the name, and "(+1)" is more guests."""
    asides = []
    for brackets in list(_BRACKETS.finditer(text))[:_MOST_BRACKETS]:
        inside = brackets[1].strip()
        rest = text.replace(brackets[0], " ", 1)
        is_initial = len(fold(inside)) == 1 and fold(inside).isalpha()
        is_more = _MORE_GUESTS.match(inside) or _PLUS.fullmatch(f"x {inside}")
        if fold(inside) and fold(rest) and not is_initial and not is_more and not text.startswith("="):
            asides.append(inside)
            text = " ".join(rest.split()).replace(" ,", ",")
    return text, asides


def _without_remarks(text: str) -> tuple[str, list[str]]:
    for gap in _REMARK.finditer(text):
        name = text[: gap.start()]
        remark = text[gap.end() :]
        if name and _is_remark(name, gap[0].strip(), remark):
            return name, [remark]
    for gap in re.finditer(" ", text):
        name = text[: gap.start()]
        remark = text[gap.end() :]
        # "Ana maybe" holds an answer, and "Kim No" is a name.
        stands_out = not remark.istitle() and not text.islower() and not text.isupper()
        is_answer = bare_answer(remark) and len(remark) > 1 and (stands_out or " " in remark)
        if is_answer or vocabulary.AGE.fullmatch(fold(remark)):
            return name, [remark]
    if text.endswith("?") and fold(text):
        return text.rstrip("? "), ["maybe"]
    return text, []


def _is_remark(name: str, gap: str, remark: str) -> bool:
    if _PLUS.fullmatch(f"{name} {remark}"):
        return False
    if gap not in (",", ";") or vocabulary.TAG.fullmatch(fold(remark)) or vocabulary.AGE.fullmatch(fold(remark)):
        return True
    # After a comma, a short word with a capital is a first name, as in "Park, Si".
    if gap == "," and remark.istitle() and len(remark) <= 2 and fold(remark) != "no":
        return False
    return bool(clear_answer(remark)) or (remark[:1].islower() and not name.islower())


def _parts(name: str) -> tuple[str, ...]:
    """The guests in "Ana and Ben" or "Ana +1"."""
    plus = _PLUS.fullmatch(name)
    if plus:
        return with_guests(plus[1], int(plus[2] or 1))
    times = _TIMES.fullmatch(name)
    if times:
        return with_guests(times[1], int(times[2]) - 1)
    pieces = _AND.split(name)
    if len(pieces) < 2:
        return ()
    parts = [part.strip(" ()") for piece in pieces for part in piece.split(",")]
    if fold(parts[0]) in _HONORIFICS and " " in parts[-1]:
        parts[0] += " " + parts[-1].split()[-1]  # Mr and Mrs Diaz
    return tuple(part for part in parts if fold(part))
