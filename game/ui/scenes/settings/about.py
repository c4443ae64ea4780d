"""The version, the credits, and the licences of what the game is made with."""

from game import __version__
from game.cli.terminal import is_built
from game.folders import ASSETS
from game.ui.art.pictures import drawing
from game.ui.art.theme import HEADING, SMALL
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.document import Document
from game.ui.widgets.page import Page
from game.ui.widgets.pager import Listing, Pager
from game.words.language import _

from . import licences
from .licences import Licence

_LICENCE_CELL = 340


class About(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("About")

    def body(self) -> Box:
        theme = self.look.theme
        emblem = Column(
            picture(300 if self.roomy else 160, lambda size: drawing("app-icon", size, size)),
            Text(_("Dice Circle"), self.title_size, theme.gold, "centre"),
            Text(_("Version {version}").format(version=__version__), HEADING, align="centre"),
            basis=400,
            grows=0,
        )
        credits = [
            _("This is an unofficial version, not connected with the games’ makers."),
            _("LCR is by George & Company. L.A.M.A. Dice is by Reiner Knizia, published by Amigo."),
            _("The art and sounds are this project’s own. The font is Nunito.")
            + " "
            + _("The music is played on Frank Wen’s FluidR3 instruments."),
            _("The translations are machine-made and unreviewed."),
            _("It is made with Python, pygame-ce and other free software, each under its own licence."),
        ]
        if not is_built():
            credits.append(_("Those licences are with the packages that pip installed."))
        lines = [Panel(Text(words), inner=True, pad=22) for words in credits]
        return Panel(Row(emblem, Column(*lines, gap=14, basis=700), gap=24))

    def footer(self) -> Box:
        button = Button(_("Licences"), self.opener(Licences), "list", key="licences") if is_built() else None
        return Row(button, super().footer())


class Licences(Page):
    widest = 1600

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Licences")
        self._first = 0
        try:
            self._licences = licences.carried(ASSETS)
        except (OSError, ValueError):
            self._licences = []

    def body(self) -> Box:
        if not self._licences:
            return Panel(Text(_("The licences can’t be read. Install Dice Circle again."), align="centre"))
        buttons = [
            Button(licence.name, self.opener(LicencePage, licence), key=f"licence {licence.name}", size=SMALL, grows=1)
            for licence in self._licences
        ]
        return Panel(Pager(Listing(buttons, _LICENCE_CELL), self._first, self._turn_to))

    def _turn_to(self, first: int) -> None:
        self._first = first


class LicencePage(Page):
    """A licence is shown in its own words, which are not translated."""

    def __init__(self, services: Services, licence: Licence) -> None:
        super().__init__(services)
        self.title = licence.title
        self._words = f"{licence.kind}\n\n{licence.text}"
        self._page = 0

    def body(self) -> Box:
        return Panel(Document(self._words, self._page, self._turn_to))

    def _turn_to(self, page: int) -> None:
        self._page = page
