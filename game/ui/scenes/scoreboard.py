"""After a game: the winner, the standings, and what comes next."""

import io
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.advice.odds import Odds, history
from game.play import series
from game.play.session import Session
from game.play.setup import ENDLESS
from game.storage.files import cause
from game.storage.keepsakes import save_picture
from game.ui import flow
from game.ui.art import felt
from game.ui.art.frame import flatten
from game.ui.art.theme import HEADING, Look, Theme
from game.ui.input.intents import Do, Intent
from game.ui.shell.roster import Roster
from game.ui.shell.scene import LONGEST_STEP
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Sheet, Spring, Text
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.page import Page
from game.words import terms

from .results import CHARTED_TURNS, Results
from .seats import Seats

if TYPE_CHECKING:
    from game.ui.shell.app import App

_UNATTENDED_SECONDS = 10
_UNDER_PODIUM = 6
_WINNERS_MOMENT = 3


class Scoreboard(Page):
    gated = guarded = True
    widest = 1860

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._session, self.results = session, Results(session.match)
        self.roster = Roster(app, series.next_setup(session.match))
        self.keeps_awake = self._goes_on
        self._tab, self._waited, self._asked = next(iter(self._sections())), 0.0, False

    def enter(self) -> None:
        super().enter()
        if self.app.settings.odds:
            self._ask_odds()

    @property
    def _goes_on(self) -> bool:
        return self._session.match.setup.series.goes_on

    def _sections(self) -> dict[str, Callable[[Theme], Box]]:
        results, setup = self.results, self._session.match.setup
        sections: dict[str, Callable[[Theme], Box]] = {}
        if setup.series.goes_on or setup.series.number > 1:
            sections["Series"] = results.series
        sections["Awards"] = results.awards
        if len(setup.players) > _UNDER_PODIUM:
            sections["Places"] = lambda _: results.standings()
        return sections | {"Chart": results.chart, "Odds": results.odds_chart, "Dice": results.dice}

    def _ask_odds(self) -> None:
        if not self._asked:
            views = [self._session.room_view(state) for state in self.results.story.positions[-CHARTED_TURNS:]]
            self.app.adviser.ask("history", self._got_odds, history, views)
        self._asked = True

    def _got_odds(self, odds: tuple[Odds, ...]) -> None:
        self.results.odds = odds
        if self._tab == "Odds" and self.app.scene is self:
            self.lay_out()

    def _show(self, tab: str) -> None:
        self._tab, self._waited = tab, float("-inf")
        if tab == "Odds":
            self._ask_odds()

    def header(self) -> Box:
        setup = self._session.match.setup
        about = " · ".join(filter(None, (terms.game_name(setup.game), terms.series_game(setup.series))))
        headline = Text(self.results.headline, self.title_size * 4 // 3, self.look.theme.text, basis=500)
        return Row(headline, Text(about, 34, align="right") if self.look.text_size == 1 else None)

    def _winners(self) -> Box:
        results = self.results
        return Panel(
            Column(
                results.podium(),
                results.standings(3, _UNDER_PODIUM) if results.places[3:] else None,
                basis=600,
                grows=2,
            )
        )

    def body(self) -> Box:
        sections = self._sections()
        tabs = choices("tab", {name: name for name in sections}, self._tab, self._show)
        section = Column(sections[self._tab](self.look.theme))
        section.stretches = 1
        return Row(self._winners(), Panel(Column(None if self.locked else tabs, section, basis=880, grows=3)), gap=24)

    def footer(self) -> Box:
        app, roomy = self.app, self.look.text_size == 1
        buttons: list[tuple[str, Callable[[], object], str]] = [
            ("Menu", self.back, "home"),
            ("Picture", self.save_picture, "camera"),
            ("Players", lambda: app.push(Seats(app, self.roster)), "people"),
        ]
        if self._session.match.setup.real_dice:
            buttons.append(("Undo", self._undo, "undo"))
        if self._goes_on:
            endless = self._session.match.setup.series.length == ENDLESS
            buttons.append(("Stop here" if endless else "Stop early", self._stop, "flag"))
        again = Button(
            "Next game" if self._goes_on else "Play again",
            self._again,
            "play",
            key="main",
            primary=True,
            wide=380,
            tall=92,
            size=HEADING,
        )
        if self.locked:
            return Row(again)
        labelled = roomy or len(buttons) == 3
        others = (Button(label * labelled, action, emblem, key=label) for label, action, emblem in buttons)
        return Row(*others, Spring(), again)

    def back(self) -> None:
        flow.leave(self.app)

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.KEY and intent.text == "u":
            self._undo()
        else:
            super().handle(intent)

    def child_press(self, intent: Intent) -> None:
        # A hand that is still mashing mustn't sweep the winner away unseen.
        if not 0 <= self._waited < _WINNERS_MOMENT:
            super().child_press(intent)

    def update(self, seconds: float) -> bool:
        self._waited += min(seconds, LONGEST_STEP)
        if self._goes_on and self._session.unattended and self._waited > _UNATTENDED_SECONDS:
            self._waited = float("-inf")
            self._again()
            return True
        return False

    def _again(self) -> None:
        if self.roster.playable():
            flow.start(self.app, self.roster.setup)

    def _undo(self) -> None:
        if self._session.match.last_decision() is not None:
            flow.table(self.app, self._session).undo()

    def _stop(self) -> None:
        self._session.stop_series()
        flow.scoreboard(self.app, self._session, self.guarded)

    def save_picture(self) -> None:
        """Every section on one sheet, whatever the window's size."""
        results, look = self.results, Look((1920, 1080), self.look.theme)
        unready = () if len(results.odds) > 1 else ("Odds",)
        panels = [Panel(section(look.theme)) for name, section in self._sections().items() if name not in unready]
        title = f"{terms.game_name(results.match.setup.game)}: {results.headline}"
        page = Column(Text(title, 72, align="centre"), Grid([self._winners(), *panels], 880, 24), gap=24)
        sheet, area = Sheet(look), Rect(30, 30, 1860, page.height(look, 1860))
        page.place(sheet, area)
        png = io.BytesIO()
        pygame.image.save(flatten(felt.backdrop(area.inflate(60, 60).size, look.theme), sheet.frame), png, "png")
        try:
            self.app.notices.add(f"Saved as {save_picture(self.app.folder, png.getvalue())}", urgent=True)
        except OSError as error:
            self.app.notices.add(f"The picture couldn’t be saved: {cause(error)}.", urgent=True)
