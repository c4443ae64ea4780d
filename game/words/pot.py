"""What the pot is worth, and what becomes of it."""

from typing import Any

from game.play.bets import SWEETS, Amount, Cause
from game.play.setup import Setup
from game.rules import Event, Kind
from game.rules.core import Position
from game.words import formats
from game.words.language import _

from . import settling
from .captions import Teller, victory
from .teams import Cast
from .terms import Names


def brief(amount: Amount) -> str:
    """$74, where a sum has $74.00."""
    return settling.amount(amount) if amount.unit == SWEETS else formats.brief_money(amount.value, amount.unit)


def in_the_pot(amount: Amount) -> str:
    return _("{amount} in the pot").format(amount=brief(amount))


def raised_for(cause: Cause, total: Amount) -> str:
    # Translators: how much has been raised so far. {charity} is a charity's name, as the host typed it.
    return _("{amount} for {charity}").format(amount=brief(total), charity=cause.name)


def winnings(setup: Setup, state: Position) -> tuple[Amount, Amount] | None:
    """What the winner keeps, and what the cause gets. None until a game that is played for something is won."""
    if not (setup.worth and state.winners):
        return None
    return setup.bet.split(setup.worth.times(setup.traits.counts(state)[state.winners[0]]))


def raised_with(setup: Setup, earlier: Amount, state: Position, pot: int) -> Amount:
    """The cause's total: from `earlier` games, and its share of the chips in the `pot` or of the win."""
    if not setup.worth:
        return earlier
    _kept, given = winnings(setup, state) or setup.bet.split(setup.worth.times(pot))
    return Amount(earlier.value + given.value, earlier.unit)


def win_told(setup: Setup, state: Position, cast: Cast, names: Names, with_cause: bool = True) -> str:
    """Empty for a game that is played for nothing."""
    won = winnings(setup, state)
    if won is None:
        return ""
    seat, cause, (kept, given) = state.winners[0], setup.bet.cause, won
    if not kept.value:
        win = victory(state.winners, names)
    else:
        win = _winning(cast, seat).format(who=names[seat], amount=brief(kept))
    if not (with_cause and cause and given.value):
        return win
    # Translators: {win} is a sentence such as "Ana wins $9", and {charity} a charity's name.
    return _("{win} and raises {amount} for {charity}").format(win=win, amount=brief(given), charity=cause.name)


def _winning(cast: Cast, seat: int) -> str:
    if len(cast.members[seat]) > 1:
        # Translators: {who} is a team, whose members share it.
        return _("{who} wins {amount} to share")
    if cast.player(seat, frozenset()).lead.is_computer:
        # Translators: {who} is a computer player.
        return _("{who} wins {amount} for the host")
    return _("{who} wins {amount}")


class PotTeller(Teller):
    """Where chips are worth something, it says what the pot is worth to whoever takes it."""

    def __init__(self, setup: Setup, cast: Cast, former: Names = ()) -> None:
        super().__init__(setup.game, cast.teams, former, cast)
        self._setup = setup

    def caption(self, event: Event[Any]) -> str:
        worth = self._setup.worth
        if worth and event.kind is Kind.TOOK_POT:
            amount = brief(worth.times(event.amount))
            return _("{who} takes the pot: {amount}").format(who=self.names[event.seat], amount=amount)
        return super().caption(event)

    def _win(self, event: Event[Any], names: Names) -> str:
        assert self.cast
        return win_told(self._setup, event.after, self.cast, names) or super()._win(event, names)
