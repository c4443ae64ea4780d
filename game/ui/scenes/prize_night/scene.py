"""Money, prizes, a final and a title. Each is off until it is asked for."""

from dataclasses import replace

from game.evening.final import MOST_FINALISTS
from game.play.setup import ENDLESS, Series
from game.ui.art.pictures import drawing
from game.ui.art.theme import HEADING, SMALL
from game.ui.scenes.money.bowl import BowlPage
from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.scenes.shared.series_length import USUAL_SERIES, length_stepper
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.ui.widgets.ticks import TickCard
from game.words import prize_night, terms
from game.words.language import _, ngettext, pgettext

from .bet import BetPage
from .prizes import PrizesPage

_PICTURE = 300
_SMALL_PICTURE = 130


class PrizeNight(Page):
    widest = 1800

    def __init__(self, services: Services, number: int) -> None:
        """`number` is that of the next game in its series."""
        super().__init__(services)
        self.title = prize_night.name()
        self._number = number
        self._next_table = self.evening.table
        self._occasion = self.evening.occasion

    def body(self) -> Box:
        cards = [self._money(), self._prizes(), self._final(), self._title()]
        return Panel(Grid(cards, 340, 20, most=4) if self.roomy else Column(*cards))

    def _card(self, key: str, art: str, name: str, about: str, action: Action, below: Box | None) -> Box:
        """It is on if there is something `below` it."""
        theme = self.look.theme
        emblem = picture(_PICTURE if self.roomy else _SMALL_PICTURE, lambda size: drawing(art, size, size))
        align = "centre" if self.roomy else "left"
        heading = Text(name, HEADING, theme.gold, align)
        words = Text(about, SMALL, theme.text if below else theme.soft, align)
        if self.roomy:
            blank = Box() if self._is_anything_on else None
            return TickCard(key, Column(emblem, heading, words, gap=4), bool(below), action, below or blank)
        return TickCard(key, Row(emblem, Column(heading, words, gap=0, basis=200)), bool(below), action, below)

    @property
    def _is_anything_on(self) -> bool:
        setup = self._next_table.setup
        return bool(setup.bet.worth or setup.series.has_final or self._occasion.prizes or self._occasion.title)

    def _off(self, key: str, action: Action) -> Box:
        return Row(Button(_("Turn off"), action, "cross", key=f"no {key}"))

    def _money(self) -> Box:
        setup = self._next_table.setup
        about = terms.dotted(*prize_night.bet_told(setup.bet)) or _("Play for a little money or for sweets.")
        if not setup.traits.takes_bets:
            about = terms.dotted(about if setup.bet.worth else "", _("Only in Left Center Right"))
        off = self._off("bet", lambda: self._next_table.set(replace(setup, bet=replace(setup.bet, worth=None))))
        return self._card(
            "bet", "bowl-full", _("Stakes"), about, self.opener(BetPage), off if setup.bet.worth else None
        )

    def _prizes(self) -> Box:
        prizes = self._occasion.prizes
        about = prize_night.prizes_told(prizes) or _("Hand out prizes or gifts at the end, one each.")
        off = self._off("prizes", lambda: self._occasion.set_prizes(()))
        return self._card(
            "prizes", "parcel/wrapped", _("Prizes"), about, self.opener(PrizesPage), off if prizes else None
        )

    def _final(self) -> Box:
        series = self._next_table.setup.series
        about = _("The best {count} play one more game, for the title alone.").format(count=MOST_FINALISTS)
        length: Box | None = None
        if series.has_final:
            after = ngettext("After {count} game", "After {count} games", series.length).format(count=series.length)
            about = terms.dotted(_("When we stop") if series.length == ENDLESS else after, about)
            length = Box() if series.length == ENDLESS else length_stepper(self._next_table, self._number, wide=70)
        return self._card("final", "grand-trophy", _("A final"), about, self._switch_final, length)

    def _switch_final(self) -> None:
        setup = self._next_table.setup
        length = USUAL_SERIES if setup.series.length == 1 else setup.series.length
        self._next_table.set(replace(setup, series=Series(length, has_final=not setup.series.has_final)))

    def _title(self) -> Box:
        occasion = self._occasion
        name = pgettext("of an evening", "A title")
        ask = self.opener(NameEntry, _("What is this evening called?"), occasion.last_title, occasion.set_title)
        about = occasion.title or _("Name the evening, for the table and the picture.")
        off = self._off("title", lambda: occasion.set_title(""))
        return self._card("title", "title", name, about, ask, off if occasion.title else None)

    def footer(self) -> Box:
        bowl = self.evening.accounts.bowl(self.evening.coming)
        button = Button(_("The bowl"), self.opener(BowlPage, [bowl.evening]), "bowl", key="bowl")
        return Row(button if bowl.lines else None, super().footer())
