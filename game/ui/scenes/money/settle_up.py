"""Who pays whom, and the press that says it has been done."""

import time
from collections.abc import Sequence
from functools import partial

from game.evening.money.ledger import Ledger
from game.evening.money.wording import games_counted
from game.ui.art.theme import BODY, SMALL
from game.ui.shell.scene import Services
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

    def __init__(self, services: Services, evenings: Sequence[str]) -> None:
        """Each evening has its own sums. The first is shown."""
        super().__init__(services)
        self.title = _("Who pays whom")
        self._evenings = evenings
        self._number = 0
        self._item = 0

    def _ledger(self) -> Ledger:
        return self.evening.accounts.ledger(self._evenings[self._number])

    def _mark_paid(self, paid: bool) -> None:
        self.evening.mark_paid(self._evenings[self._number], paid)

    def _next_evening(self) -> None:
        self._number = (self._number + 1) % len(self._evenings)
        self._item = 0
        self.to_top()

    def header(self) -> Box:
        ledger = self._ledger()
        games = games_counted(ledger, time.time())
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
        other = None
        if len(self._evenings) > 1:
            label = _("Evening {number} of {count}").format(number=self._number + 1, count=len(self._evenings))
            other = Button(label, self._next_evening, "right", key="other evening")
        if self._ledger().paid:
            return Row(
                other,
                Button(_("Not paid after all"), partial(self._mark_paid, False), "undo", key="unpaid"),
                Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300),
            )
        return Row(
            other,
            Button(_("All paid"), self._pay, "check", key="paid", wide=300),
            Button(_("Later"), self.back, "clock", key=MAIN, primary=True, wide=300),
        )

    def _pay(self) -> None:
        self._mark_paid(True)
        self.focus = MAIN
        self.to_top()
