"""Lists, numbers, dates and money, as the current language writes them.

Babel takes 50 ms to load, so it is imported where it is used: the first menu does without it.
"""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING

from . import language
from .language import ENGLISH, _

if TYPE_CHECKING:
    from babel import Locale

_USUAL_CURRENCY = "USD"
_GROUP = 3
_LONGEST_AMOUNT = 20
_LONGEST_TYPED = 200
_AMOUNT = re.compile(
    # Groups are of three digits, or in India of two until the last. Decimals take the other mark.
    r"(?P<whole>[0-9]*|[1-9][0-9]{0,2}(?P<group>[., '’])(?:[0-9]{2,3}(?P=group))*[0-9]{3})"
    r"(?:(?!(?P=group))[.,](?P<decimals>[0-9]*))?"
)
_TWO_WAYS = re.compile(r"[1-9][0-9]*[.,][0-9]{3}")
_SOUND_OF_I = re.compile("h?[ií](?![aeoáéó])", re.IGNORECASE)

_country = ""


class BadAmount(ValueError):
    """Says, for a player, why what they typed is no amount of money."""


def use_country(country: str) -> None:
    """Mexico writes 1.50 where Spain writes 1,50. Only the window asks for this: a script's output must not vary."""
    global _country
    _country = country


def current_country() -> str:
    """Such as AT, or empty if the system doesn't say."""
    return _country


def listed(items: Sequence[str]) -> str:
    """Ana, Ben and Cy."""
    if len(items) < 2:
        return "".join(items)
    from babel.lists import format_list

    return sounded_before(items[-1], format_list(items, locale=_list_locale()))


def sounded_before(last: str, words: str) -> str:
    """Spanish turns y into e before the sound of i, which Babel leaves out: Ana e Inés."""
    if language.current() == "es" and _SOUND_OF_I.match(last) and words.endswith(f" y {last}"):
        return words.removesuffix(f" y {last}") + f" e {last}"
    return words


def in_a_row(items: Sequence[str]) -> str:
    """Ana, Ben, Cy: for dice, scores, and a list that is cut short."""
    if len(items) < 2:
        return ", ".join(items)
    pattern = _list_locale().list_patterns["standard"]["middle"]
    return str(pattern.format("", "")).join(items)


def number(value: float, places: int = 0, *, grouped: bool = True) -> str:
    plain = format(value, f",.{places}f" if grouped else f".{places}f")
    if plain.isdigit():
        return plain
    from babel.numbers import format_decimal

    pattern = "#,##0." + "0" * places if places else "#,##0"
    return format_decimal(plain.replace(",", ""), pattern, _locale(), group_separator=grouped)


def percent(hundredths: float, places: int = 0) -> str:
    """`percent(50)` is a half."""
    digits = number(hundredths, places)
    return re.sub("[#0][#0,.]*", digits, _locale().percent_formats[None].pattern, count=1)


def day(when: float) -> str:
    """25 December 2026, from seconds since 1970."""
    from babel.dates import format_date

    return format_date(datetime.fromtimestamp(when), "long", _calendar_locale())


def day_and_time(when: float) -> str:
    """25 Dec 2026, 19:30."""
    from babel.dates import format_date, format_time, get_datetime_format

    moment = datetime.fromtimestamp(when)
    locale = _calendar_locale()
    pattern = str(get_datetime_format("medium", locale)).replace("'", "")
    return pattern.format(format_time(moment, "short", locale=locale), format_date(moment, "medium", locale))


def money(amount: Decimal, currency: str, *, signed: bool = False) -> str:
    """€1.50 or 1,50 €, and never rounded. With `signed`, a gain has a plus."""
    from babel.numbers import format_currency

    written = format_currency(abs(amount), currency, locale=_locale(), decimal_quantization=False)
    if amount < 0:
        return "−" + written
    if signed and amount > 0:
        return "+" + written
    return written


def brief_money(amount: Decimal, currency: str) -> str:
    """€74 for a whole amount, and otherwise as `money`."""
    from babel.numbers import format_currency

    if amount % 1 or amount < 0:
        return money(amount, currency)
    pattern = _locale().currency_formats["standard"].pattern.replace(".00", "")
    return format_currency(amount, currency, pattern, _locale(), currency_digits=False)


def currency_places(currency: str) -> int:
    """2 for the euro, and 0 for the yen."""
    from babel.numbers import get_currency_precision

    return get_currency_precision(currency)


def currency_symbol(currency: str) -> str:
    from babel.numbers import get_currency_symbol

    return get_currency_symbol(currency, _locale())


def currency_name(currency: str) -> str:
    from babel.numbers import get_currency_name

    return get_currency_name(currency, locale=_locale())


def is_currency(code: str) -> bool:
    return code in _locale_of(ENGLISH, "").currencies


def system_currency() -> str:
    """That of the system's country, or else of the country where most people speak the language."""
    from babel.core import get_global
    from babel.numbers import get_territory_currencies

    likely = language.parts(get_global("likely_subtags").get(language.current(), ""))[1]
    for country in (_country, likely):
        currencies = get_territory_currencies(country)
        if currencies:
            return str(currencies[0])
    return _USUAL_CURRENCY


def parse_money(typed: str, currency: str) -> Decimal:
    """With all the currency's decimal places. A point or a comma may mark decimals or thousands: keypads differ."""
    places = currency_places(currency)
    bare = " ".join(unicodedata.normalize("NFKC", typed[:_LONGEST_TYPED]).upper().split())
    for symbol in (currency, unicodedata.normalize("NFKC", currency_symbol(currency)).upper(), "$", "€", "£", "¥"):
        # The French write 1€50.
        bare = re.sub(rf"(?<=\d) ?{re.escape(symbol)} ?(?=\d\d$)", ",", bare).replace(symbol, "").strip()
    found = _AMOUNT.fullmatch(bare)
    if found is None or not re.search("[0-9]", bare) or len(bare) > _LONGEST_AMOUNT:
        example = number(1.5, places) if places else number(50)
        raise BadAmount(_("Type an amount, such as {example}.").format(example=example))
    whole = re.sub("[^0-9]", "", found["whole"])
    decimals = found["decimals"] or ""
    if _TWO_WAYS.fullmatch(bare):
        whole, decimals = _meant(bare, places)
    decimals = decimals.rstrip("0")
    if len(decimals) > places:
        raise BadAmount(
            _("Amounts go in steps of {amount}.").format(amount=money(Decimal(1).scaleb(-places), currency))
        )
    return Decimal("0" + whole + decimals.ljust(places, "0")).scaleb(-places)


def _meant(typed: str, places: int) -> tuple[str, str]:
    """The whole part and the decimals of 1.000 or 1,000. Raises BadAmount, with a question, if it could be either."""
    from babel.numbers import get_decimal_symbol, get_group_symbol

    before, mark, after = typed[: -_GROUP - 1], typed[-_GROUP - 1], typed[-_GROUP:]
    if places >= _GROUP:
        if mark == get_decimal_symbol(_locale()):
            return before, after
    elif len(before) <= _GROUP and (not places or mark == get_group_symbol(_locale())):
        return before + after, ""
    small = Decimal(f"{before}.{after}")
    needed = len(after.rstrip("0"))
    if needed > places:
        raise BadAmount(_("Is that {large}? Type it with no point or comma.").format(large=before + after))
    # Translators: asked of an amount such as 1.000. Both are numbers.
    words = _("Is that {large} or {small}? Type the one that you mean.")
    raise BadAmount(words.format(large=before + after, small=number(float(small), needed, grouped=False)))


def _locale() -> "Locale":
    return _locale_of(language.current(), _country)


def _list_locale() -> "Locale":
    """Lists are part of sentences, and the game's English is British: it has no comma before "and"."""
    code = language.current()
    return _locale_of(code, "GB" if code == ENGLISH else "")


def _calendar_locale() -> "Locale":
    """The game's English is British, unless the system names a country that has an English of its own."""
    locale = _locale()
    if str(locale) == ENGLISH:
        return _locale_of(ENGLISH, "GB")
    return locale


@cache
def _locale_of(code: str, country: str) -> "Locale":
    from babel import Locale, localedata

    if country and localedata.exists(f"{code}_{country}"):
        return Locale(code, country)
    if localedata.exists(code):
        return Locale.parse(code)
    return Locale(ENGLISH)
