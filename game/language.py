"""The way by which every sentence reaches a player.

Write whole sentences with named fields, and fill them in afterwards:

>>> _("{name} rolls").format(name="Ana")
'Ana rolls'
>>> ngettext("{count} chip", "{count} chips", 2).format(count=2)
'2 chips'
"""

from gettext import NullTranslations

ENGLISH = "en"

_catalogue = NullTranslations()


def current() -> str:
    return _catalogue.info().get("language", ENGLISH)


def use(catalogue: NullTranslations) -> None:
    """Everything that is worded from now on is in this catalogue's language."""
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For words that another language tells apart, such as Pass the button and pass the verb."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a constant, which is made before the language is known. Pass it to `_` where it is used."""
    return message
