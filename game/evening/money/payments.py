"""Few payments that leave everyone even."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Decimal


def transfers(nets: Mapping[str, Decimal]) -> list[Transfer]:
    """For nets that add up to zero. Each transfer leaves someone even and the last two, so n people need n - 1."""
    debts = {who: -net for who, net in nets.items() if net < 0}
    claims = {who: net for who, net in nets.items() if net > 0}
    made = []
    while debts:
        payer, payee = _matching(debts, claims) or _nearest(debts, claims)
        count = min(debts[payer], claims[payee])
        made.append(Transfer(payer, payee, count))
        _reduce(debts, payer, count)
        _reduce(claims, payee, count)
    return made


def _matching(debts: Mapping[str, Decimal], claims: Mapping[str, Decimal]) -> tuple[str, str] | None:
    """Two whom one payment leaves even."""
    claimants = {claim: who for who, claim in claims.items()}
    for payer, debt in debts.items():
        if debt in claimants:
            return payer, claimants[debt]
    return None


def _nearest(debts: Mapping[str, Decimal], claims: Mapping[str, Decimal]) -> tuple[str, str]:
    """The largest debt that can be paid whole, to the smallest claim that takes it: people like to pay only once."""
    payee = max(claims, key=claims.__getitem__)
    fitting = [who for who, debt in debts.items() if debt <= claims[payee]]
    payer = max(fitting or debts, key=debts.__getitem__)
    takers = [who for who, claim in claims.items() if claim >= debts[payer]]
    return payer, min(takers, key=claims.__getitem__, default=payee)


def _reduce(owed: dict[str, Decimal], who: str, count: Decimal) -> None:
    owed[who] -= count
    if not owed[who]:
        del owed[who]
