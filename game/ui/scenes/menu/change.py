"""Between two games: another game, other options or other players for the next."""

from game.people.teams import has_teams
from game.play.session import Session
from game.play.setup import Setup
from game.ui.art.theme import BODY
from game.ui.input.intents import Do, Intent
from game.ui.scenes.seating.player import PlayerPage
from game.ui.scenes.seating.seats import Seats
from game.ui.scenes.seating.teams import Teams
from game.ui.scenes.shared.team_offer import make_teams_button, offer_told, split_button
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Bar, Box, Column, Panel, Spring, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import crowd
from game.words import terms
from game.words.changes import next_game_told
from game.words.language import _
from game.words.problems import setup_problem

from .game_tiles import game_tiles
from .options import Options


class Change(Page):
    widest = 1860

    def __init__(self, services: Services, after: Session) -> None:
        super().__init__(services)
        self._next_table = self.evening.table
        self._after = after
        self.evening.take_up(after)
        self.focus = "options" if self.clicker.in_use else ""

    def _options(self) -> None:
        self.focus = ""
        self.open(Options, self._coming.series.number)

    @property
    def _coming(self) -> Setup:
        return self.evening.next_setup(self._after)

    def header(self) -> Box:
        self.title = terms.series_game(self._coming.series) or _("Next game")
        return super().header()

    def body(self) -> Box:
        setup = self._next_table.setup
        games = game_tiles(setup.game, self.settings.chips_for(setup.bet), self._next_table.pick)
        first = None if setup.starts_by == "spinner" or self._coming.series.is_final else setup.first
        players = crowd(setup.players, first, lambda seat: self.opener(PlayerPage, seat))
        return Column(games, Panel(Column(self._summary(), players)), gap=24)

    def _summary(self) -> Box:
        setup = self._next_table.setup
        theme = self.look.theme
        if offer_told(setup) and not self._coming.series.is_final:
            return Text(offer_told(setup), BODY, theme.gold, "centre")
        problem = setup_problem(self._coming)
        if problem:
            return Text(terms.sentences([problem]), BODY, theme.warning, "centre")
        words = next_game_told(self._after.match.setup, self._coming) or _(
            "The next game is like the last, until you change it."
        )
        return Text(words, BODY, theme.gold, "centre")

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.KEY and intent.text == "u" and self._next_table.just_removed:
            self._next_table.undo()
            self.lay_out()
        else:
            super().handle(intent)

    def footer(self) -> Box:
        teams = Button(_("Teams"), self.opener(Teams), "team", key="teams", tall=96)
        undo = Button(_("Undo"), self._next_table.undo, "undo", key="undo", tall=96)
        done = Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=380, tall=96)
        return Bar(
            Button(_("Options"), self._options, "sliders", key="options", tall=96),
            Button(_("Players"), self.opener(Seats), "people", key="players", tall=96),
            teams if has_teams(self._next_table.setup.players) else None,
            split_button(self._next_table),
            undo if self._next_table.just_removed else None,
            Spring(),
            done if self._coming.series.is_final else make_teams_button(self._next_table, BODY) or done,
        )
