"""The game turn by turn, and the count of its dice."""

from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Column, Panel, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.ui.widgets.pager import Listing
from game.words.language import _

from .results import Results


class ChartPage(Page):
    widest = 1860

    def __init__(self, services: Services, results: Results, replay_win: Action) -> None:
        super().__init__(services)
        self.title = _("How the game went")
        self._results = results
        self._replay_win = replay_win

    def body(self) -> Box:
        theme = self.look.theme
        return Row(_panel(self._results.chart(theme), 1060, 1), _panel(self._results.dice(theme), 580, 0.2))

    def footer(self) -> Box:
        return Row(Button(_("Replay"), self._replay_win, "again", key="replay win"), super().footer())


def _panel(listing: Listing, basis: int, grows: float) -> Box:
    return Panel(Column(listing.heading, *listing.items, listing.ending, basis=basis, grows=grows))
