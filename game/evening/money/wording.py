"""Who owes what, in words."""

from game.people.person import Person
from game.play.bets import OUTSIDE_HOST
from game.words import formats, terms
from game.words.language import _, ngettext
from game.words.settling import amount, signed

from .ledger import Balance, Ledger, Payment

_MOST_PAYERS_NAMED = 3
_A_NIGHT = 12 * 60 * 60


def net(balance: Balance) -> str:
    # Translators: neither owes nor is owed.
    return terms.dotted(*map(signed, balance.amounts)) or _("all square")


def own_sums(ledger: Ledger, person: Person, with_payments: bool) -> list[str]:
    """For one guest's phone."""
    balance = ledger.balance_of(person)
    if balance is None or ledger.paid:
        return []
    # Translators: {net} is a gain or a loss, such as "+€1.50".
    lines = [_("Your evening: {net}").format(net=net(balance))]
    if not with_payments:
        return lines
    lines += [_you_pay(payment) for payment in ledger.payments if payment.payer.id == person.id]
    incoming = [payment for payment in ledger.payments if payment.payee.id == person.id]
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


def games_counted(ledger: Ledger, now: float) -> str:
    """With the day, if they are not this evening's."""
    games = len(ledger.games)
    if abs(now - ledger.played) > _A_NIGHT:
        words = ngettext("{count} game, on {day}", "{count} games, on {day}", games)
        return words.format(count=games, day=formats.day(ledger.played))
    return ngettext("{count} game this evening", "{count} games this evening", games).format(count=games)
