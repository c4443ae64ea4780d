"""The evening's sums on the scoreboard, and under its picture."""

import time

from pygame import Rect, Surface

from game.language import _
from game.play.ledger import Ledger
from game.play.players import everyone
from game.play.session import Session
from game.ui.art.frame import Frame, flatten
from game.ui.art.theme import BODY, HEADING, SMALL, Look, Theme
from game.ui.shell.navigator import Action
from game.ui.shell.scene import Scene
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Sheet, Spring, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.pager import Listing
from game.words import settling, terms

from . import sums

_MOST_IN_ONE_COLUMN = 8
_NET_WIDTH = 450
_PAYERS_ON_A_CARD = 12
"""A card must fit on one page of the tab, which in large text none does."""
_MOST_NETS_PICTURED = 12
_PICTURE_ZOOM = 1.15
_PICTURE_MARGIN = 40


class SumsTab:
    def __init__(self, session: Session, settle_up: Action, scene: Scene) -> None:
        self._session = session
        self._settle_up = settle_up
        self._scene = scene
        ledger = session.ledger()
        self.wanted = ledger.is_owing or session.is_counted()
        """It stays once it is there, so that the picture can be saved after paying."""
        self.is_next = ledger.is_owing and session.crowned
        """The champion has been named, so all that is left of the evening is to pay."""

    @property
    def ledger(self) -> Ledger:
        table = self._session.planned or self._session.match.setup
        return self._session.ledger().calling(everyone(table.players))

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
        games = Text(settling.games_counted(ledger, time.time()), SMALL, theme.soft)
        words = Column(Text(title, BODY + 2, theme.gold), games, gap=0, basis=300)
        label = _("All paid") if ledger.paid else _("Settle up")
        button = Button(label, self._settle_up, "check" if ledger.paid else "coins", key="settle up")
        return Panel(Row(words, None if self._scene.locked else button), pad=14, inner=True)


def _pictured(ledger: Ledger, theme: Theme, when: float) -> Box:
    paying = Column(Text(_("Who pays whom"), HEADING, theme.gold, "centre"), *sums.payment_lines(ledger), gap=6)
    if len(ledger.balances) <= _MOST_NETS_PICTURED:
        left = Column(Text(_("Won and lost"), HEADING, theme.gold, "centre"), *sums.net_lines(ledger, theme), gap=6)
        lists: Box = Row(Column(left, Spring(), gap=0, basis=700), Column(paying, Spring(), gap=0, basis=1100), gap=40)
    else:
        lists = paying
    note = terms.dotted(settling.games_counted(ledger, when), _("All paid") if ledger.paid else settling.only_counts())
    return Panel(Column(lists, Text(note, SMALL, theme.soft, "centre")))


def with_sums(poster: Surface, ledger: Ledger, theme: Theme, when: float) -> Surface:
    """The scoreboard's picture, made as much taller as it takes to list every payment."""
    look = Look((round(1920 * _PICTURE_ZOOM), round(1080 * _PICTURE_ZOOM)), theme)
    panel = _pictured(ledger, theme, when)
    width = poster.width - 2 * _PICTURE_MARGIN
    rect = Rect(_PICTURE_MARGIN, poster.height - _PICTURE_MARGIN // 2, width, panel.height(look, width))
    taller = Surface((poster.width, rect.bottom + _PICTURE_MARGIN))
    # The room's floor runs on from the poster's corner.
    taller.fill(poster.get_at((0, poster.height - 1)))
    taller.blit(poster)
    frame = Frame()
    panel.place(Sheet(look, frame), rect)
    return flatten(taller, frame)
