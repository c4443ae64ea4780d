"""The panel beside the podium: its tabs, the page that is open, and the awards as they are handed out."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.evening.prizes import Prizes
from game.ui.art.frame import Frame
from game.ui.art.theme import BODY, HEADING, Look, Theme
from game.ui.scenes.money.sums_tab import SumsTab
from game.ui.scenes.shared.awards import AwardCard, AwardHandout
from game.ui.widgets.boxes import Box, Column, Panel, Row, Sheet, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.pager import Listing, Pager
from game.words.language import N_, _

from .results import Results

_TABS = {
    "prizes": N_("Prizes"),
    "series": N_("Series"),
    # Translators: a tab: the money or sweets that each has won or lost.
    "sums": N_("Sums"),
    "awards": N_("Awards"),
    # Translators: first, second and third place.
    "places": N_("Places"),
}
_TABS_GROW = 1.25
"""At most, with large text, or they would leave their pages no room."""
_SECONDS_TO_READ = 4.0
"""How long all the awards stay, before a series shows its standings."""
_MOST_ON_A_PAGE = 24
_PAD = 18


class ResultTabs:
    def __init__(self, results: Results, ceremony: bool, open_chart: Callable[[], object], sums: SumsTab) -> None:
        """Without a `ceremony` the awards are all there at once."""
        self.results = results
        self.browsed = False
        """Someone is looking through the tabs, so nothing changes them or goes on by itself."""
        self._open_chart = open_chart
        self._sums = sums
        self._ceremony = AwardHandout(len(results.shown_awards))
        self._cards: list[AwardCard] = []
        self._item = 0
        """The open page is the one with this item."""
        self._sections = self._list_sections()
        self.tab = "awards"
        if not (ceremony and results.shown_awards):
            self._ceremony.finish()
            self.tab = "sums" if sums.is_next else next(iter(self._sections))

    def _list_sections(self) -> dict[str, Callable[[Theme], Listing]]:
        results = self.results
        sections: dict[str, Callable[[Theme], Listing]] = {}
        has_prizes = results.prizes != Prizes()
        if has_prizes:
            sections["prizes"] = results.prize_list
        if results.series:
            sections["series"] = self._series
        if self._sums.wanted:
            sections["sums"] = self._sums.listing
        if results.shown_awards:
            sections["awards"] = self._awards
        # With prizes to read, the last game's places give way.
        if not (has_prizes and results.series):
            sections["places"] = results.standings
        return sections

    def _series(self, theme: Theme) -> Listing:
        assert self.results.series
        return self.results.series.listing(theme)

    def _awards(self, theme: Theme) -> Listing:
        given = self._ceremony.given
        self._cards = [AwardCard(award, index < given) for index, award in enumerate(self.results.shown_awards)]
        return self.results.awards(theme, self._cards)

    def _show(self, tab: str) -> None:
        self.tab = tab
        self._turn_to(0)

    def _turn_to(self, item: int) -> None:
        self._item = item
        self.browsed = True
        self._ceremony.finish()

    def box(self, look: Look, locked: bool) -> Box:
        pager = Pager(self._sections[self.tab](look.theme), self._item, self._turn_to)
        title = self.results.title
        heading = Text(title, round(HEADING / look.text_size), look.theme.gold, "centre") if title else None
        return Panel(Column(heading, None if locked else Row(*self._buttons(look), gap=10), pager, gap=14), pad=_PAD)

    def _buttons(self, look: Look) -> list[Button]:
        size = round(BODY * min(1, _TABS_GROW / look.text_size))
        tabs = [
            Button(_(_TABS[tab]), partial(self._show, tab), key=f"tab {tab}", chosen=tab == self.tab, size=size)
            for tab in self._sections
        ]
        return [*tabs, Button(_("Chart"), self._chart, "chart", key="chart", size=size)]

    def _chart(self) -> None:
        self._turn_to(self._item)
        self._open_chart()

    def rehearse(self, look: Look, rect: Rect, locked: bool) -> Iterator[None]:
        """Draws the pictures of the pages that open by themselves, a few at a time, to have them in the cache."""
        Panel(Box()).place(Sheet(look), rect)
        yield
        for button in self._buttons(look):
            button.place(Sheet(look), Rect(0, 0, button.width(look), 0))
            yield
        opening = next(iter(self._sections)) if self.tab == "awards" else self.tab
        if opening != "awards":
            listing = self._sections[opening](look.theme)
            yield
            width = rect.width - 2 * look.px(_PAD)
            # Every row is measured, to find the pages.
            for start, row in listing.rows(look, width):
                height = row.height(look, width)
                if start < _MOST_ON_A_PAGE:
                    row.place(Sheet(look), Rect(0, 0, width, height))
                yield
        self.box(look, locked).place(Sheet(look), rect)
        yield

    def update(self, seconds: float, chime: Callable[[], object]) -> bool:
        """True if the page has changed."""
        if self.browsed or self.tab != "awards":
            return False
        ceremony = self._ceremony
        before = ceremony.given
        ceremony.seconds += seconds
        if ceremony.given > before:
            chime()
            self._item = ceremony.given - 1
            return True
        first = next(iter(self._sections))
        if first not in ("awards", "places") and ceremony.since_latest > _SECONDS_TO_READ:
            self.tab = first
            self._item = 0
            return True
        return False

    @property
    def awarding(self) -> bool:
        return self._ceremony.given < len(self.results.shown_awards)

    @property
    def flourishing(self) -> bool:
        return self._ceremony.flourishing

    def draw_flourish(self, frame: Frame, look: Look) -> None:
        if not self.flourishing:
            return
        rosette = self._cards[self._ceremony.given - 1].rosette
        if rosette:
            self._ceremony.draw_flourish(frame, look, rosette)
