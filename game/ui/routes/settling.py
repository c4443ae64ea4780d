"""To the pages about what a chip is worth, and who pays whom."""

import time
from collections.abc import Callable, Sequence

from game.play.bets import Amount, Bet
from game.play.ledger import Ledger
from game.play.players import Player
from game.play.session import Session
from game.play.setup import Setup
from game.ui.shell.navigator import Action
from game.ui.shell.roster import Roster

from .base import Route


class SettlingRoutes(Route):
    def bet(self, roster: Roster) -> None:
        from game.ui.scenes.money.bet import BetPage

        self._app.push(BetPage(self._services, self, roster))

    def ask_amount(self, worth: Amount, done: Callable[[Amount], object]) -> None:
        from game.ui.scenes.money.amount_entry import AmountEntry

        self._app.push(AmountEntry(self._services, self, worth, self._then_lay_out(done)))

    def currencies(self, chosen: str, done: Callable[[str], object]) -> None:
        from game.ui.scenes.money.currencies import Currencies

        self._app.push(Currencies(self._services, self, chosen, self._then_lay_out(done)))

    def covering(self, setup: Setup, change: Callable[[Bet], object], host_first: bool = False) -> None:
        from game.ui.scenes.money.covering import Covering

        self._app.push(Covering(self._services, self, setup, change, host_first))

    def settle_up(self, people: Sequence[Player], play: Action | None = None) -> None:
        from game.ui.scenes.money.settle_up import SettleUp

        def ledger() -> Ledger:
            return self._saving.evening.ledger.calling(people)

        self._app.push(SettleUp(self._services, self, ledger, self._saving.mark_paid, play))

    def _once_settled(self, setup: Setup, play: Action) -> None:
        """A game is not added to the sums of an evening that has ended, unless the host says so."""
        if setup.worth and self._saving.evening.ledger.is_due(time.time()):
            self.settle_up(setup.people, play)
        else:
            play()

    def _tell_of_old_sums(self, session: Session) -> None:
        """For a game that is resumed, where the first press must play."""
        if session.over or not session.match.setup.worth:
            return
        ledger = session.ledger()
        if ledger.is_owing and ledger.is_old(time.time()):
            from game.words.settling import added_to_old_sums

            self._app.notices.add(added_to_old_sums(ledger))
