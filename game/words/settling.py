"""Words about what a game is played for."""

from decimal import Decimal

from game.people.person import Person
from game.play.bets import MOST_STEPS, OUTSIDE_HOST, SWEETS, Amount
from game.words import formats
from game.words.language import _, ngettext


def amount(worth: Amount) -> str:
    if worth.unit != SWEETS:
        return formats.money(worth.value, worth.unit)
    return _sweets(worth.value, formats.number(int(worth.value)))


def _sweets(count: Decimal, written: str) -> str:
    return ngettext("{count} sweet", "{count} sweets", abs(int(count))).format(count=written)


def signed(net: Amount) -> str:
    if net.unit != SWEETS:
        return formats.money(net.value, net.unit, signed=True)
    sign = "+" if net.value > 0 else "−"
    return _sweets(net.value, sign + formats.number(abs(int(net.value))))


def name(person: Person) -> str:
    # Translators: stands where a name would, for a host of any gender who doesn't play.
    return _("The host") if person == OUTSIDE_HOST else person.name


def chip_worth(worth: Amount) -> str:
    return _("{amount} a chip").format(amount=amount(worth))


def only_counts() -> str:
    return _("The game only keeps count. You need a real bowl.")


def playing_free() -> str:
    return _("They pay nothing in, and keep what they win.")


def hosting() -> str:
    return _("The host pays for free players and computers, and gets what computers win.")


def host_name(host: Person) -> str:
    return _("Not a player") if host == OUTSIDE_HOST else host.name


def read_worth(typed: str, unit: str) -> Amount:
    """Raises `formats.BadAmount`."""
    if unit != SWEETS:
        worth = Amount(formats.parse_money(typed, unit), unit)
    elif typed.strip().isdecimal():
        worth = Amount(Decimal(int(typed)), unit)
    else:
        raise formats.BadAmount(_("Type a whole number of sweets."))
    least = Amount(worth.step, unit)
    if not worth.value:
        raise formats.BadAmount(_("A chip is worth {amount} at least.").format(amount=amount(least)))
    if worth.value > worth.step * MOST_STEPS:
        raise formats.BadAmount(_("A chip is worth {amount} at most.").format(amount=amount(least.times(MOST_STEPS))))
    return worth
