"""Who pays whom, and the press that says it has been done."""

import time
from collections.abc import Callable
from functools import partial

from game.play.ledger import Ledger
from game.ui.art.theme import BODY, SMALL
from game.ui.shell.navigator import Action, Navigator
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.pager import Listing, Pager
from game.words import settling
from game.words.language import _

from . import sums

_MOST_UNPAGED = 9
_PAYERS_ON_A_CARD = 20


class SettleUp(Page):
    widest = 1700
    gated = True

    def __init__(
        self,
        services: Services,
        go: Navigator,
        ledger: Callable[[], Ledger],
        mark_paid: Callable[[bool], object],
        play: Action | None = None,
    ) -> None:
        """With `play`, a game waits to be told whether it is added to these sums or starts new ones."""
        super().__init__(services, go)
        self.title = _("Has this been paid?") if play else _("Who pays whom")
        self._ledger = ledger
        self._mark_paid = mark_paid
        self._play = play
        self._item = 0

    def header(self) -> Box:
        ledger = self._ledger()
        games = settling.games_counted(ledger, time.time())
        return Column(super().header(), Text(games, BODY + 2, align="centre"), gap=0)

    def body(self) -> Box:
        ledger = self._ledger()
        note = Text(settling.only_counts(), SMALL, self.look.theme.soft, "centre")
        if ledger.paid:
            note = Text(_("All paid. The next game starts from zero."), BODY, self.look.theme.gold, "centre")
        lines = sums.payment_lines(ledger, _PAYERS_ON_A_CARD if self.roomy else 0, huge=self.roomy)
        if len(ledger.payments) <= _MOST_UNPAGED:
            return Panel(Column(note, Column(*lines, gap=8)))
        # In pages, so that only the faces that are in sight are drawn.
        return Panel(Column(note, Pager(Listing(lines), self._item, self._turn_to)))

    def _turn_to(self, item: int) -> None:
        self._item = item

    def footer(self) -> Box:
        if self._play:
            afresh = Button(_("All paid: start afresh"), partial(self._go_on, True), "check", key="paid")
            add = Button(_("Not yet: keep counting"), partial(self._go_on, False), "plus", key=MAIN, primary=True)
            return Row(None if self.locked else afresh, add)
        if self._ledger().paid:
            return Row(
                Button(_("Not paid after all"), partial(self._mark_paid, False), "undo", key="unpaid"),
                Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300),
            )
        return Row(
            Button(_("All paid"), self._pay, "check", key="paid", wide=300),
            Button(_("Later"), self.back, "clock", key=MAIN, primary=True, wide=300),
        )

    def _pay(self) -> None:
        self._mark_paid(True)
        self.focus = MAIN
        self.to_top()

    def _go_on(self, paid: bool) -> None:
        assert self._play
        if paid:
            self._mark_paid(True)
        self.back()
        self._play()
