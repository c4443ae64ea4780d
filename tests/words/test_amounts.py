"""A typed amount is what was meant, or else a question."""

from decimal import Decimal

import pytest

from game.words import formats, language

LANGUAGES = ("en", "de", "es", "fr")


def read(typed, currency):
    try:
        return formats.parse_money(typed, currency)
    except formats.BadAmount as problem:
        return "question" if "?" in str(problem) else "refused"


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "currency", "meant"),
    [
        *[(typed, "CLP", 1000) for typed in ("1.000", "1,000", "1 000", "$1.000", "1'000", "1.000,00", "1000")],
        *[(typed, "EUR", Decimal("1234.5")) for typed in ("1.234,50", "1,234.5", "1 234,50 €", "1234€50")],
        ("1.500", "JPY", 1500),
        ("１，５００", "JPY", 1500),
        ("1.000.000", "USD", 1_000_000),
        ("1,00,000", "INR", 100_000),
        ("0.500", "USD", Decimal("0.5")),
        ("0,250", "KWD", Decimal("0.25")),
        ("1000.000", "CLP", "question"),
        *[(typed, "EUR", "refused") for typed in ("1 50", "1,00,0", "1.000.00", "1,0000.5", "0.125")],
        ("1.5", "CLP", "refused"),
    ],
)
def test_what_is_read_alike_in_every_language(code, typed, currency, meant):
    language.use(code)
    assert read(typed, currency) == meant


@pytest.mark.parametrize(
    ("code", "euros", "dinars"),
    [
        ("en", ["question", 2500], [Decimal("2.5"), "question"]),
        ("de", [2500, "question"], ["question", Decimal("2.5")]),
        ("es", [2500, "question"], ["question", Decimal("2.5")]),
        ("fr", ["question", "question"], ["question", Decimal("2.5")]),
    ],
)
def test_three_digits_after_a_mark_are_asked_about_unless_the_language_settles_it(code, euros, dinars):
    language.use(code)
    assert [[read(typed, currency) for typed in ("2.500", "2,500")] for currency in ("EUR", "KWD")] == [euros, dinars]


def test_the_question_offers_both_amounts():
    with pytest.raises(formats.BadAmount, match=r"Is that 2500 or 2\.5\?"):
        formats.parse_money("2.500", "USD")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_currency_is_read_as_it_is_shown(code):
    from babel.numbers import list_currencies

    language.use(code)
    for currency in sorted(list_currencies()):
        for amount in (1, 1000, 1_234_567 * Decimal(1).scaleb(-formats.currency_places(currency))):
            assert read(formats.money(Decimal(amount), currency), currency) == amount, currency


def test_a_brief_amount_drops_only_empty_decimals():
    assert [formats.brief_money(Decimal(amount), "USD") for amount in ("1074.00", "0.50")] == ["$1,074", "$0.50"]
