"""Tells the lines of a plain list that hold names from its titles, dates, headings and chatter."""

import re
from enum import Enum, auto

from . import vocabulary
from .answers import bare_answer, clear_answer, starts_with_refusal
from .cells import EMAIL, CellKind, column_kind, is_date, is_like_name, mentions_date
from .headings import Role, heading
from .lists import ListLine, cells_of
from .people import person
from .sections import is_group, is_known_label, is_list_heading, is_name_heading, is_section_heading, is_title
from .vocabulary import LONGEST_CELL, fold

_TOP = 3
"""How many lines from the top a title may stand."""
_LONGEST_NAME = 6
"""In words."""
_LONGEST_SIGNATURE = 2
"""In lines."""
LABEL = re.compile(r"([^:,;<@]{1,60}):(?!\d|//)[*_]*\s*(\S.*)")
_ENDS_IN_COLON = re.compile(r":(?!-?[()])[\W_]*$")  # and not in a smiley
_SET_OFF = re.compile(r"#+ \D.*|[=~–—-]{2,} ?\w.*[=–—-]{2,}|\[[^\]]+\]")
_EMPHASISED = re.compile(r"\W*[*_]\S[^*_]*[*_]\W*")


class Use(Enum):
    NAMES = auto()
    HEADING = auto()
    TITLE = auto()
    DATE = auto()
    CHATTER = auto()


def uses_of(lines: list[ListLine]) -> list[Use]:
    marked = [index for index, line in enumerate(lines) if line.marker]
    # Where the guests have markers, a line without one is something else.
    is_numbered = sum(line.is_numbered for line in lines) > 1
    unmarked_names = sum(not line.marker and is_like_name(line.text) for line in lines)
    is_marked_list = is_numbered or len(marked) > max(1, unmarked_names)
    few_emphasised = 2 * sum(bool(_EMPHASISED.fullmatch(line.text[:LONGEST_CELL])) for line in lines) < len(lines)
    uses: list[Use] = []
    for index, line in enumerate(lines):
        on_top = index < _TOP and Use.NAMES not in uses
        use = _plain_use(line, on_top, few_emphasised, len(lines) == 1)
        if use is Use.NAMES and is_marked_list and not line.marker and not is_labelled(line.text):
            use = _use_among_markers(lines, index, marked[0])
        elif use is Use.NAMES and on_top and _is_title_by_what_follows(lines, index):
            use = Use.TITLE
        if use is Use.NAMES and _is_a_detail(lines, index):
            use = Use.CHATTER
        uses.append(use)
    _leave_out_a_mails_ends(lines, uses)
    _leave_out_above_the_heading(lines, uses)
    for index, line in enumerate(lines):
        # With nobody under it, "Team Red" or "Neighbours" is a player.
        is_bare_group = uses[index] is Use.HEADING and is_group(line.text) and is_like_name(line.text)
        if is_bare_group and uses[index + 1 : index + 2] != [Use.NAMES] and not _SET_OFF.fullmatch(line.text):
            uses[index] = Use.NAMES
    return uses


def _leave_out_above_the_heading(lines: list[ListLine], uses: list[Use]) -> None:
    """As in a table, the names begin under "Name"."""
    for index, line in enumerate(lines[:-1][:_TOP]):
        if line.marker or uses[index] is Use.HEADING:
            return
        if is_name_heading(line.text):
            uses[:index] = [Use.TITLE if use is Use.NAMES else use for use in uses[:index]]
            return


def _is_a_detail(lines: list[ListLine], index: int) -> bool:
    return _heads_a_detail(lines, index) or (index > 0 and _heads_a_detail(lines, index - 1))


def _heads_a_detail(lines: list[ListLine], index: int) -> bool:
    """As "Where" does, in a paragraph of two lines. Among names, Lieu is one."""
    if not vocabulary.DETAIL_BELOW.fullmatch(fold(lines[index].text)):
        return False
    starts_paragraph = index == 0 or lines[index].after_gap
    return starts_paragraph and [line.after_gap for line in lines[index + 1 : index + 3]] == [False, True]


def _leave_out_a_mails_ends(lines: list[ListLine], uses: list[Use]) -> None:
    """A list that opens with "Dear Sylvie," on its own is a mail, and a short last paragraph is its sender's."""
    starts = [index for index, line in enumerate(lines) if line.after_gap and index > 0]
    is_greeted = starts[:1] == [1] and not lines[0].marker and vocabulary.GREETING.match(fold(lines[0].text))
    if not is_greeted or len(cells_of(lines[0].text)) > 2:
        return
    uses[0] = Use.CHATTER
    last = starts[-1]
    is_signature = len(lines) - last <= _LONGEST_SIGNATURE and not any(line.marker for line in lines[last:])
    holds_names = any(is_labelled(line.text) or len(cells_of(line.text)) > 1 for line in lines[last:])
    follows_heading = uses[last - 1] is Use.HEADING or uses[last] is Use.HEADING
    if is_signature and not holds_names and not follows_heading and uses[:last].count(Use.NAMES) > 1:
        uses[last:] = [Use.CHATTER] * (len(lines) - last)


def _is_a_tally(text: str) -> bool:
    """As in "4 yes, 1 awaiting"."""
    counts = [cell.partition(" ") for cell in cells_of(text)]
    return len(counts) > 1 and all(number.isdecimal() and bare_answer(answer) for number, _space, answer in counts)


def _plain_use(line: ListLine, on_top: bool, few_emphasised: bool, alone: bool) -> Use:
    """What a line is, by its own words."""
    text = line.text[:LONGEST_CELL]
    words = fold(text)
    label = LABEL.fullmatch(text)
    is_recipients = label and vocabulary.RECIPIENTS.fullmatch(fold(label[1]))
    if (_ENDS_IN_COLON.search(text) and not is_recipients) or _SET_OFF.fullmatch(text):
        return Use.HEADING
    if label and (vocabulary.DETAIL.fullmatch(fold(label[1])) or vocabulary.THINGS.fullmatch(fold(label[1]))):
        return Use.CHATTER
    if line.marker or is_labelled(text) or EMAIL.search(text):
        return Use.NAMES
    if is_name_heading(text):
        return Use.TITLE
    if vocabulary.SIGN_OFF.fullmatch(words) and line.after_gap and not on_top:
        return Use.HEADING  # over the sender's name
    if vocabulary.GREETING.fullmatch(words) and on_top:
        return Use.CHATTER
    if (is_section_heading(text, line.after_gap or on_top) or starts_with_refusal(text)) and not alone:
        return Use.HEADING
    if line.after_gap and not on_top and words.endswith("s") and is_list_heading(text) and not alone:
        return Use.HEADING
    if _is_a_tally(text):
        return Use.CHATTER
    if is_date(text) or (on_top and words in vocabulary.WEEKDAYS):
        return Use.DATE
    if len(cells_of(text)) > 2 and not mentions_date(text):
        return Use.NAMES
    if (on_top or line.after_gap) and _is_worded_as_title(text, on_top) and not alone:
        return Use.TITLE
    if few_emphasised and _EMPHASISED.fullmatch(text):
        return Use.TITLE if on_top else Use.HEADING
    name = person(line.number, text)
    if mentions_date(name.name):
        return Use.DATE
    is_long = len(name.name.split()) > _LONGEST_NAME and not name.parts and len(cells_of(text)) == 1
    if is_long or vocabulary.CHATTER.search(fold(name.name)) or text.startswith(("📍", "📅", "🗓", "⏰")):
        return Use.CHATTER
    return Use.NAMES


def _is_worded_as_title(text: str, on_top: bool) -> bool:
    words = fold(text).split()
    if not on_top:
        return is_title(text) and not is_like_name(text)
    if is_title(text) or (heading(text).role is Role.CHIPS and words[0].endswith("s")):
        return True
    if clear_answer(text) or "(" in text or " - " in text:
        return False
    if vocabulary.WEEKDAYS.intersection(words[1:]):
        return True
    is_phrase = len(words) > 2 and any(word in vocabulary.LINKING for word in text.split())
    return is_phrase or (len(words) > 1 and text.endswith(("?", "!"))) or bool(re.search(r"\D 20\d\d\b", text))


def is_labelled(text: str) -> bool:
    label = LABEL.fullmatch(text[:LONGEST_CELL])
    return label is not None and is_known_label(label[1]) and not mentions_date(label[2])


def _use_among_markers(lines: list[ListLine], index: int, first_marked: int) -> Use:
    line = lines[index]
    following = lines[index + 1] if index + 1 < len(lines) else None
    heads_markers = following is not None and bool(following.marker)
    if index < first_marked:
        # Of several lists, the first has a heading like the others'.
        later = any(not one.marker and one.after_gap for one in lines[first_marked:-1])
        is_group = heads_markers and later and is_like_name(line.text)
        return Use.HEADING if is_group else Use.TITLE
    if len(line.text) > 1 and bare_answer(line.text) and is_section_heading(line.text, True):
        return Use.HEADING
    starts_again = following is not None and re.sub(r"\D", "", following.marker) == "1"
    is_name = is_like_name(person(line.number, line.text).name)
    if heads_markers and (line.after_gap or starts_again or not is_name):
        return Use.HEADING if line.after_gap or starts_again or clear_answer(line.text) else Use.CHATTER
    if is_name or (len(line.text.split()) == 1 and not line.after_gap):
        return Use.NAMES
    return Use.CHATTER


def _is_title_by_what_follows(lines: list[ListLine], index: int) -> bool:
    return _is_over_a_sentence(lines, index) or _ends_a_title(lines, index) or _heads_no_names(lines, index)


def _heads_no_names(lines: list[ListLine], index: int) -> bool:
    """As "Email" does, over addresses."""
    holds = column_kind(line.text for line in lines[index + 1 :])
    return heading(lines[index].text).role is not Role.UNKNOWN and holds not in (CellKind.TEXT, CellKind.EMPTY)


def _is_over_a_sentence(lines: list[ListLine], index: int) -> bool:
    if index != len(lines) - 2 or is_labelled(lines[index].text) or "@" in lines[index].text:
        return False
    return len(cells_of(lines[index].text)) == 1 and len(cells_of(lines[-1].text)) > 2


def _ends_a_title(lines: list[ListLine], index: int) -> bool:
    """A blank line follows, and it has a weekday in it, as in "Friday Fun", or stands right under a date."""
    stands_apart = index + 2 < len(lines) and lines[index + 1].after_gap and not lines[index + 2].after_gap
    has_weekday = bool(vocabulary.WEEKDAYS.intersection(fold(lines[index].text).split()))
    is_under_a_date = index > 0 and not lines[index].after_gap and is_date(lines[index - 1].text)
    return stands_apart and (has_weekday or is_under_a_date)
