"""After a game: the winner, the standings, and what comes next."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.advice.odds import Odds, history
from game.language import N_, _
from game.play.session import Session
from game.play.setup import ENDLESS
from game.storage.files import cause
from game.storage.keepsakes import save_picture
from game.ui.art import felt
from game.ui.art.frame import flatten
from game.ui.art.theme import BODY, HEADING, Look, Theme
from game.ui.input.intents import Do, Intent
from game.ui.panels.results import CHARTED_TURNS, Results
from game.ui.shell.navigator import Action, Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.scene import LONGEST_STEP
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Sheet, Spring, Text
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.page import MAIN, Page
from game.words import terms
from game.words.games.registry import game_name
from game.workers.adviser import Adviser

_UNATTENDED_SECONDS = 10
_ON_PODIUM = 3
_UNDER_PODIUM = 6
_WINNERS_MOMENT = 3
_TABS = {
    "series": N_("Series"),
    "awards": N_("Awards"),
    "places": N_("Places"),
    "chart": N_("Chart"),
    "odds": N_("Odds"),
    "dice": N_("Dice"),
}


class Scoreboard(Page):
    gated = True
    widest = 1860

    def __init__(
        self, services: Services, go: Navigator, session: Session, adviser: Adviser, folder: Path, guarded: bool
    ) -> None:
        super().__init__(services, go)
        self.guarded = guarded
        self.results = Results(session.match)
        self.roster = Roster(self.preferences, self.notices, session)
        self._session = session
        self._setup = session.match.setup
        self._adviser = adviser
        self._folder = folder
        self._goes_on = session.series_goes_on
        self.keeps_awake = self._goes_on
        self._tab = next(iter(self._sections()))
        self._waited = 0.0
        self._browsed = False
        """Someone is looking through the tabs, so the next game waits for them."""
        self._asked_odds = False

    def enter(self) -> None:
        super().enter()
        if self.settings.odds:
            self._ask_odds()

    def _sections(self) -> dict[str, Callable[[Theme], Box]]:
        results = self.results
        sections: dict[str, Callable[[Theme], Box]] = {}
        if self._setup.series.goes_on or self._setup.series.number > 1:
            sections["series"] = results.series
        sections["awards"] = results.awards
        if len(self._setup.players) > _UNDER_PODIUM:
            sections["places"] = lambda theme: results.standings()
        return sections | {"chart": results.chart, "odds": results.odds_chart, "dice": results.dice}

    def _ask_odds(self) -> None:
        if not self._asked_odds:
            views = [self._session.room_view(state) for state in self.results.story.positions[-CHARTED_TURNS:]]
            self._adviser.ask("history", self._got_odds, history, views)
        self._asked_odds = True

    def _got_odds(self, odds: tuple[Odds, ...]) -> None:
        self.results.odds = odds
        if self._tab == "odds" and self.on_top:
            self.lay_out()

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._browsed = True
        if tab == "odds":
            self._ask_odds()

    def header(self) -> Box:
        about = terms.dotted(game_name(self._setup.game), terms.series_game(self._setup.series))
        headline = Text(self.results.headline, self.title_size * 4 // 3, self.look.theme.text, basis=500)
        return Row(headline, Text(about, BODY, align="right") if self.roomy else None)

    def _winners(self) -> Box:
        results = self.results
        others = results.standings(_ON_PODIUM, _UNDER_PODIUM) if len(results.places) > _ON_PODIUM else None
        return Panel(Column(results.podium(), others, basis=600, grows=2))

    def body(self) -> Box:
        sections = self._sections()
        tabs = choices("tab", {key: _(_TABS[key]) for key in sections}, self._tab, self._show)
        section = Column(sections[self._tab](self.look.theme))
        section.stretches = 1
        return Row(self._winners(), Panel(Column(None if self.locked else tabs, section, basis=880, grows=3)), gap=24)

    def footer(self) -> Box:
        label = _("Next game") if self._goes_on else _("Play again")
        again = Button(label, self._again, "play", key=MAIN, primary=True, wide=380, tall=92, size=HEADING)
        if self.locked:
            return Row(again)
        usual: list[tuple[str, str, str, Action]] = [
            ("menu", _("Menu"), "home", self.back),
            ("picture", _("Picture"), "camera", self.save_picture),
            ("players", _("Players"), "people", partial(self.go.seats, self.roster)),
        ]
        extra: list[tuple[str, str, str, Action]] = []
        if self._setup.real_dice and self._session.can_undo:
            extra.append(("undo", _("Undo"), "undo", self._undo))
        if self._goes_on:
            label = _("Stop here") if self._setup.series.length == ENDLESS else _("Stop early")
            extra.append(("stop", label, "flag", self._stop))
        labelled = self.roomy or not extra
        others = [
            Button(label if labelled else "", action, emblem, key=key) for key, label, emblem, action in usual + extra
        ]
        return Row(*others, Spring(), again)

    def back(self) -> None:
        self.go.leave()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.KEY and intent.text == "u":
            self._undo()
        else:
            super().handle(intent)

    def child_press(self, intent: Intent) -> None:
        # A hand that is still mashing mustn't sweep the winner away unseen.
        if self._waited >= _WINNERS_MOMENT:
            super().child_press(intent)

    def update(self, seconds: float) -> bool:
        self._waited += min(seconds, LONGEST_STEP)
        if self._goes_on and self._session.unattended and not self._browsed and self._waited > _UNATTENDED_SECONDS:
            self._browsed = True  # try only once, in case the table can't be played
            self._again()
            return True
        return False

    def _again(self) -> None:
        if self.roster.playable():
            self.go.next_game(self._session)

    def _undo(self) -> None:
        if self._session.can_undo:
            self.go.undo_the_end(self._session)

    def _stop(self) -> None:
        self._session.stop_series()
        self.go.scoreboard(self._session, self.guarded)

    def save_picture(self) -> None:
        """Every section on one sheet, whatever the window's size."""
        look = Look((1920, 1080), self.look.theme)
        sections = self._sections()
        if len(self.results.odds) < 2:
            del sections["odds"]
        panels = [Panel(section(look.theme)) for section in sections.values()]
        title = _("{game}: {headline}").format(game=game_name(self._setup.game), headline=self.results.headline)
        page = Column(Text(title, 72, align="centre"), Grid([self._winners(), *panels], 880, 24), gap=24)
        sheet = Sheet(look)
        area = Rect(30, 30, 1860, page.height(look, 1860))
        page.place(sheet, area)
        png = io.BytesIO()
        pygame.image.save(flatten(felt.backdrop(area.inflate(60, 60).size, look.theme), sheet.frame), png, "png")
        try:
            words = _("Saved as {file}").format(file=save_picture(self._folder, png.getvalue()))
        except OSError as error:
            words = _("The picture couldn’t be saved: {cause}.").format(cause=cause(error))
        self.notices.add(words, urgent=True)
