"""Choosing a currency: a common one with a press, and any other by its code."""

from collections.abc import Callable
from functools import partial

from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Grid, Panel, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words import formats
from game.words.language import _

_COMMON = (
    "USD", "EUR", "GBP", "CHF", "CAD", "AUD", "NZD", "MXN", "ARS", "COP", "CLP", "BRL", "JPY", "CNY", "INR", "ZAR",
    "SEK", "NOK", "DKK", "PLN",
)  # fmt: skip


class Currencies(Page):
    widest = 1700

    def __init__(self, services: Services, chosen: str, done: Callable[[str], object]) -> None:
        super().__init__(services)
        self.title = _("Currency")
        self._chosen = chosen
        self._done = done
        self._offered = list(dict.fromkeys([formats.system_currency(), chosen, *_COMMON]))

    def body(self) -> Box:
        buttons = [
            Button(formats.currency_name(code), partial(self._choose, code), key=code, chosen=code == self._chosen)
            for code in self._offered
        ]
        return Panel(Grid(buttons, 500, 12))

    def footer(self) -> Box:
        ask = self.opener(NameEntry, _("The currency’s three letters"), self._chosen, self._typed)
        return Row(
            Button(_("Another currency"), ask, "pencil", key="other currency"),
            Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300),
        )

    def _typed(self, typed: str) -> None:
        if formats.is_currency(typed.upper()):
            self._choose(typed.upper())
        else:
            words = _("No currency has the code “{code}”. A code is three letters, such as EUR.")
            self.notices.add(words.format(code=typed), urgent=True)

    def _choose(self, code: str) -> None:
        self.go.back(partial(self._done, code))
