"""Between two games: another game, other options or other players for the next."""

from functools import partial

from game.play.setup import Setup
from game.play.teams import has_teams
from game.ui.art.theme import BODY
from game.ui.input.intents import Do, Intent
from game.ui.scenes.shared.team_offer import make_teams_button, offer_told, split_button
from game.ui.shell.navigator import Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Spring, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import crowd
from game.words import terms
from game.words.changes import next_game_told
from game.words.language import _
from game.words.problems import setup_problem

from .game_tiles import game_tiles


class Change(Page):
    widest = 1860

    def __init__(self, services: Services, go: Navigator, roster: Roster, played: Setup) -> None:
        super().__init__(services, go)
        self._roster = roster
        self._played = played

    def header(self) -> Box:
        self.title = terms.series_game(self._roster.setup.series) or _("Next game")
        return super().header()

    def body(self) -> Box:
        setup = self._roster.setup
        games = game_tiles(setup.game, self.settings.chip_style, self._roster.pick)
        first = None if setup.starts_by == "spinner" else setup.first
        players = crowd(setup.players, first, lambda seat: partial(self.go.player, self._roster, seat))
        return Column(games, Panel(Column(self._summary(), players)), gap=24)

    def _summary(self) -> Box:
        setup = self._roster.setup
        theme = self.look.theme
        if offer_told(setup):
            return Text(offer_told(setup), BODY, theme.gold, "centre")
        problem = setup_problem(setup)
        if problem:
            return Text(terms.sentences([problem]), BODY, theme.warning, "centre")
        words = next_game_told(self._played, setup) or _("The next game is like the last, until you change it.")
        return Text(words, BODY, theme.gold, "centre")

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.KEY and intent.text == "u" and self._roster.just_removed:
            self._roster.undo()
            self.lay_out()
        else:
            super().handle(intent)

    def footer(self) -> Box:
        teams = Button(
            _("Teams") if self.roomy else "", partial(self.go.teams, self._roster), "team", key="teams", tall=96
        )
        undo = Button("", self._roster.undo, "undo", key="undo", tall=96)
        done = Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=380, tall=96)
        return Row(
            Button(_("Options"), partial(self.go.options, self._roster), "sliders", key="options", tall=96),
            Button(_("Players"), partial(self.go.seats, self._roster), "people", key="players", tall=96),
            teams if has_teams(self._roster.setup.players) else None,
            split_button(self._roster, self.roomy),
            undo if self._roster.just_removed else None,
            Spring(),
            make_teams_button(self._roster, BODY) or done,
        )
