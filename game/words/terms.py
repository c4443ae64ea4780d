"""Small pieces of language that many sentences share."""

from collections.abc import Iterable, Sequence

from game.play.setup import ENDLESS, Series
from game.words import formats
from game.words.language import _, ngettext, pgettext

Names = Sequence[str]

_MOST_NAMED = 3
_ONE_PERCENT = 0.01
# A guess at a length is rounded to five minutes from the first of these, and to hours from the second.
_LONG_MINUTES = 30
_VERY_LONG_MINUTES = 120
_WITHOUT_HALVES = 5
"""Fewer minutes or hours than this are told in halves, or the rounding alone could be out by a fifth."""


def listed(items: Sequence[str]) -> str:
    return formats.listed(items)


def company(names: Names) -> str:
    if len(names) <= _MOST_NAMED:
        return listed(names)
    others = len(names) - 1
    return ngettext("{name} and {count} other", "{name} and {count} others", others).format(name=names[0], count=others)


def sentences(parts: Iterable[str]) -> str:
    """Captions, which have no full stop, as running text."""
    return " ".join(pgettext("ends a sentence", "{sentence}.").format(sentence=part) for part in parts)


def dotted(*parts: str) -> str:
    """Separate labels on one line."""
    return " · ".join(part for part in parts if part)


def percent(chance: float) -> str:
    """Only a certainty reads 0 or 100."""
    if 0 < chance < _ONE_PERCENT:
        return "<" + formats.percent(1)
    if 1 - _ONE_PERCENT < chance < 1:
        return ">" + formats.percent(99)
    return formats.percent(chance * 100)


def chips(count: int) -> str:
    return ngettext("{count} chip", "{count} chips", count).format(count=count)


def players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def series_game(series: Series) -> str:
    if series.is_final:
        return _("The final")
    if series.is_single_game:
        return ""
    if series.length == ENDLESS:
        return _("Game {number}").format(number=series.number)
    return _("Game {number} of {length}").format(number=series.number, length=series.length)


def about(minutes: float) -> str:
    if minutes >= _VERY_LONG_MINUTES:
        hours, and_a_half = _rounded(minutes / 60)
        if and_a_half:
            # Translators: the form goes by the whole part, so the first is for 1½.
            return ngettext("{count}½ hours", "{count}½ hours", hours).format(count=hours)
        return ngettext("{count} hour", "{count} hours", hours).format(count=hours)
    if minutes >= _LONG_MINUTES:
        minutes = round(minutes / 5) * 5
    whole, and_a_half = _rounded(max(1, minutes))
    if and_a_half:
        return ngettext("{count}½ minutes", "{count}½ minutes", whole).format(count=whole)
    return ngettext("{count} minute", "{count} minutes", whole).format(count=whole)


def _rounded(amount: float) -> tuple[int, bool]:
    """The whole part, and whether there is a half as well."""
    if amount >= _WITHOUT_HALVES:
        return round(amount), False
    whole, half = divmod(round(2 * amount), 2)
    return whole, bool(half)


def length(games: int, seconds: float) -> str:
    """How long these games take in all."""
    time = about(seconds / 60)
    # Translators: {time} is a number of minutes or hours, such as "5 minutes".
    return ngettext("A game takes about {time}.", "{count} games take about {time}.", games).format(
        count=games, time=time
    )
