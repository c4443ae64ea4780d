"""Words about what a game is played for, and who owes what."""

from collections.abc import Iterable

from game.play.bets import OUTSIDE_HOST, SWEETS, WORTHS, Amount
from game.play.ledger import Balance, Ledger, Payment
from game.play.players import Player
from game.words import formats
from game.words.language import _, ngettext

from . import terms

_MOST_PAYERS_NAMED = 3


def amount(worth: Amount) -> str:
    if worth.unit != SWEETS:
        return formats.money(worth.count, worth.unit)
    return _sweets(worth.count, formats.number(worth.count))


def _sweets(count: int, written: str) -> str:
    return ngettext("{count} sweet", "{count} sweets", abs(count)).format(count=written)


def signed(net: Amount) -> str:
    if net.unit != SWEETS:
        return formats.money(net.count, net.unit, signed=True)
    sign = "+" if net.count > 0 else "−"
    return _sweets(net.count, sign + formats.number(abs(net.count)))


def net(balance: Balance) -> str:
    # Translators: neither owes nor is owed.
    return terms.dotted(*map(signed, balance.amounts)) or _("all square")


def name(person: Player) -> str:
    # Translators: stands where a name would, for a host of any gender who doesn't play.
    return _("The host") if person == OUTSIDE_HOST else person.name


def chip_worth(worth: Amount) -> str:
    return _("{amount} a chip").format(amount=amount(worth))


def pot(chips: int, worth: Amount) -> str:
    # Translators: how many chips are in the pot, and their worth.
    return _("Pot {count} · {amount}").format(count=chips, amount=amount(worth.times(chips)))


def only_counts() -> str:
    return _("The game only keeps count. You pay each other.")


def playing_free() -> str:
    return _("They pay nothing in, and keep what they win.")


def hosting() -> str:
    return _("The host pays for free players and computers, and gets what computers win.")


def host_name(host: Player, table: Iterable[Player]) -> str:
    """As they are called now, if they are at the `table`."""
    if host == OUTSIDE_HOST:
        return _("Not a player")
    return next((person.name for person in table if person.who == host.who), host.name)


def read_worth(typed: str, unit: str) -> Amount:
    """Raises `formats.BadAmount`."""
    if unit != SWEETS:
        count = formats.parse_money(typed, unit)
    elif typed.strip().isdecimal():
        count = int(typed)
    else:
        raise formats.BadAmount(_("Type a whole number of sweets."))
    if count < WORTHS[0]:
        raise formats.BadAmount(_("A chip is worth {amount} at least.").format(amount=amount(Amount(WORTHS[0], unit))))
    if count > WORTHS[-1]:
        raise formats.BadAmount(_("A chip is worth {amount} at most.").format(amount=amount(Amount(WORTHS[-1], unit))))
    return Amount(count, unit)


def games_counted(ledger: Ledger, now: float) -> str:
    """With the day, once any of them is from before this evening."""
    games = len(ledger.entries)
    if ledger.spans_evenings(now):
        words = ngettext("{count} game, on {day}", "{count} games since {day}", games)
        return words.format(count=games, day=formats.day(ledger.entries[0].ended))
    return ngettext("{count} game this evening", "{count} games this evening", games).format(count=games)


def added_to_old_sums(ledger: Ledger) -> str:
    words = _("This game will be added to the unpaid sums of {day}.")
    return words.format(day=formats.day(ledger.entries[-1].ended))


def own_sums(ledger: Ledger, person: Player, with_payments: bool) -> list[str]:
    """For one guest's phone."""
    balance = ledger.balance_of(person)
    if balance is None or ledger.paid:
        return []
    # Translators: {net} is a gain or a loss, such as "+€1.50".
    lines = [_("Your evening: {net}").format(net=net(balance))]
    if not with_payments:
        return lines
    lines += [_you_pay(payment) for payment in ledger.payments if payment.payer.who == person.who]
    incoming = [payment for payment in ledger.payments if payment.payee.who == person.who]
    if len(incoming) > _MOST_PAYERS_NAMED:
        words = ngettext("{count} payment is due to you", "{count} payments are due to you", len(incoming))
        return [*lines, words.format(count=len(incoming))]
    return lines + [_pays_you(payment) for payment in incoming]


def _you_pay(payment: Payment) -> str:
    words = _("You owe the host {amount}") if payment.payee == OUTSIDE_HOST else _("You owe {name} {amount}")
    return words.format(name=payment.payee.name, amount=amount(payment.amount))


def _pays_you(payment: Payment) -> str:
    words = _("The host owes you {amount}") if payment.payer == OUTSIDE_HOST else _("{name} owes you {amount}")
    return words.format(name=payment.payer.name, amount=amount(payment.amount))
