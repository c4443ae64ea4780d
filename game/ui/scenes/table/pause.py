"""The pause overlay."""

from game.ui.art.theme import BODY, HEADING
from game.ui.scenes.seating.table_seats import TableSeats
from game.ui.scenes.settings.scene import SettingsPage
from game.ui.scenes.shared.furnished import FurnishedPage
from game.ui.scenes.shared.paused_table import PausedTable
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN
from game.words import terms
from game.words.language import _

from .reference import Rules


class Pause(FurnishedPage):
    widest = 1300
    undo_key = "undo"

    def __init__(self, services: Services, table: PausedTable) -> None:
        super().__init__(services)
        self._table = table
        self._match = table.director.session.match

    def header(self) -> Box:
        # Worded each time, as Settings may have changed the language.
        self.title = terms.dotted(_("Paused"), terms.series_game(self._match.setup.series))
        return Text(self.title, self.title_size, align="centre")

    def body(self) -> Box:
        pages = [
            ("undo", _("Undo"), "undo", self._undo),
            ("seats", _("Seats"), "people", self.opener(TableSeats, self._table)),
            ("settings", _("Settings"), "gear", self.opener(SettingsPage, self._match.setup)),
            ("phones", _("Phones"), "phone", self.go.phones),
            ("rules", _("Help"), "help", self.opener(Rules, self._match)),
        ]
        size = HEADING if self.roomy else BODY
        undo, *others = (Button(label, act, icon, key=key, tall=112, size=size) for key, label, icon, act in pages)
        can_undo = self._table.director.session.can_undo
        return Panel(Column(undo if can_undo else None, Grid(others, 560, 24, scales=False, most=2), gap=24))

    def footer(self) -> Box:
        return Row(
            Button(_("Save and leave"), self.go.leave, "door", key="leave", tall=96),
            Button(_("Resume"), self.back, "play", key=MAIN, primary=True, wide=380, tall=96, size=42),
        )

    def _undo(self) -> None:
        self.back()
        self._table.undo()
