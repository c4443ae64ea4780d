"""The evening's sums on the scoreboard."""

import time

from game.evening.money.ledger import Ledger
from game.evening.money.wording import games_counted
from game.play.session import Session
from game.ui.art.theme import BODY, SMALL, Theme
from game.ui.shell.scene import Scene
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.pager import Listing
from game.words import settling
from game.words.language import _

from . import sums
from .settle_up import SettleUp

_MOST_IN_ONE_COLUMN = 8
_NET_WIDTH = 450
_PAYERS_ON_A_CARD = 15
"""A card must fit on one page of the tab, which in large text none does."""


class SumsTab:
    def __init__(self, session: Session, scene: Scene) -> None:
        self._session = session
        self._scene = scene
        ledger = self.ledger
        self.wanted = ledger.is_owing or session.id in ledger.games
        """It stays once it is there, so that the picture can be saved after paying."""
        self.is_next = ledger.is_owing and session.crowned
        """The champion has been named, so all that is left of the evening is to pay."""

    @property
    def ledger(self) -> Ledger:
        return self._scene.evening.ledger_of(self._session)

    def listing(self, theme: Theme) -> Listing:
        ledger = self.ledger
        nets = sums.net_lines(ledger, theme)
        heading = self._heading(ledger, theme)
        ending = Text(settling.only_counts(), SMALL, theme.soft, "centre")
        in_pairs = len(nets) > _MOST_IN_ONE_COLUMN
        if not self._session.match.setup.series.is_last:
            if in_pairs:
                return Listing(nets, _NET_WIDTH, heading, ending)
            return Listing(nets, heading=heading, ending=ending)
        # The end of a series is the end of its evening.
        if in_pairs:
            nets = [Grid(nets[start : start + 2], _NET_WIDTH, 6) for start in range(0, len(nets), 2)]
        first, *others = nets
        titled = Column(Text(_("Won and lost"), BODY, theme.gold, "centre"), first, gap=6)
        on_a_card = _PAYERS_ON_A_CARD if self._scene.look.text_size == 1 else 0
        return Listing([*sums.payment_lines(ledger, on_a_card), titled, *others], heading=heading, ending=ending)

    def _heading(self, ledger: Ledger, theme: Theme) -> Box:
        title = _("Who pays whom") if self._session.match.setup.series.is_last else _("Won and lost")
        games = Text(games_counted(ledger, time.time()), SMALL, theme.soft)
        words = Column(Text(title, BODY + 2, theme.gold), games, gap=0, basis=300)
        label = _("All paid") if ledger.paid else _("Settle up")
        button = Button(
            label, self._scene.opener(SettleUp, [ledger.evening]), "check" if ledger.paid else "coins", key="settle up"
        )
        return Panel(Row(words, None if self._scene.locked else button), pad=14, inner=True)
