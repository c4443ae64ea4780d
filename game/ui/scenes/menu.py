"""The menu. The pages behind it are imported when asked for, so that it opens quickly."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.storage.library import Unfinished
from game.ui import flow
from game.ui.art.pictures import posed_die
from game.ui.art.shapes import clear
from game.ui.art.text import shown_names
from game.ui.art.theme import HEADING, SMALL
from game.ui.input import child_lock
from game.ui.input.intents import Do, Intent
from game.ui.shell.roster import Roster
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.ui.widgets.people import crowd
from game.ui.widgets.tiles import Tile
from game.words import terms

if TYPE_CHECKING:
    from game.advice.odds import Forecast
    from game.ui.shell.app import App


def _logo(painted: bool, size: int) -> Surface:
    return posed_die(("L", "C", "R"), size, 0) if painted else clear((size, size))


class Menu(Page):
    widest = 1860

    def __init__(self, app: "App", guarded: bool = True) -> None:
        super().__init__(app)
        self.guarded, self.roster = guarded, Roster(app)
        self._unfinished, self._as_found = Unfinished(), self.roster.setup
        self._rolls: float | None = None
        self._estimated: object = None
        self._drawn = self._complained = False
        # At launch the menu is up and usable a frame before its pictures, which take as long as all the rest.
        self._painted = bool(app.scenes)
        if self.locked:
            app.notices.add(child_lock.explanation())

    def enter(self) -> None:
        super().enter()
        self.chore = self._search()

    def _search(self) -> Iterator[None]:
        found = Unfinished()
        yield from found.search(self.app.games)
        before, self._unfinished = self._unfinished, found
        if found.damaged and not self._complained:
            self._complained = True
            self.app.notices.add(found.damaged[0].complaint)
        if found.game != before.game:
            self.lay_out()

    def update(self, seconds: float) -> bool:
        setup = self.roster.setup
        table = (setup.game, setup.options, [player.chips for player in setup.players])
        # Not before the first picture: the estimate starts a second process.
        if self._drawn and self._painted and table != self._estimated:
            from game.advice.odds import forecasts

            self._estimated, self._rolls = table, None
            if setup.problem():
                self.app.adviser.drop("length")
            else:
                self.app.adviser.ask("length", self._estimate, forecasts, setup.start(), 0, True)
        painting = self._drawn and not self._painted
        self._drawn = True
        if painting:
            self._painted = True
            self.lay_out()
        return painting

    def _estimate(self, forecast: "Forecast") -> None:
        self._rolls = forecast.rolls
        if self.app.scene is self:
            self.lay_out()

    def header(self) -> Box:
        roomy = self.look.text_size == 1
        buttons = (
            Button("How to play" * roomy, self._help, "help", key="help"),
            Button("Hall of fame" * roomy, self._hall, "trophy", key="hall"),
            Button("Settings" * roomy, self._settings, "gear", key="settings"),
        )
        title = Text("Dice Circle", round(72 / self.look.text_size))
        return Row(picture(92, partial(_logo, self._painted)), title, Spring(), *(() if self.locked else buttons))

    def body(self) -> Box:
        setup = self.roster.setup
        style = self.app.settings.chip_style if self._painted else None
        tiles = [Tile(game, game == setup.game, style, partial(self._pick, game)) for game in terms.GAMES]
        buttons = (
            Button("Add player", self._add_person, "plus"),
            Button("Add computer", self._add_computer, "robot"),
            Button("Seats and guests", self._seats, "people"),
        )
        heading = Row(
            Text(terms.plural(len(setup.players), "player"), HEADING, self.look.theme.gold),
            Spring(),
            *(() if self.locked else buttons),
        )
        first = None if setup.starts_by == "spinner" else setup.first
        players = (
            crowd(setup.players, first, self._editor)
            if setup.players
            else Text("Nobody is seated yet.", align="centre")
        )
        games = Grid(tiles, 440, 24, scales=False)
        if self.look.text_size > 1:
            return Column(games, Panel(Column(players, heading)), self._length(), gap=24)
        return Column(games, Panel(Column(heading, players)), gap=24)

    def _length(self) -> Text:
        setup, theme = self.roster.setup, self.look.theme
        past = self._unfinished.game
        if past and past.setup and self.default_focus() == "Continue":
            who = terms.company(shown_names(past.setup.players))
            return Text(f"Unfinished: {terms.game_name(past.setup.game)}, with {who}.", SMALL, basis=300)
        if problem := setup.problem():
            return Text(terms.sentence(problem), SMALL, theme.warning, basis=300)
        if self._rolls is None:
            return Text("", basis=300)
        seconds = terms.game_seconds(setup, self._rolls, self.app.settings.pace)
        games = setup.series.length
        words = (
            f"{games} games take {terms.duration(seconds * games)}."
            if games > 1
            else f"A game takes {terms.duration(seconds)}."
        )
        slow = setup.game == "lcr" and seconds > 600 and any(player.chips > 2 for player in setup.players)
        return Text(words + " Two chips each is quicker." * slow, SMALL, basis=300)

    def footer(self) -> Box:
        past, roomy = self._unfinished.game, self.look.text_size == 1
        size = HEADING + 4 if roomy else 34
        return Row(
            None if self.locked else Button("Options", self._options, "sliders", tall=96),
            self._length() if roomy else Spring(),
            Button("Continue", self._continue, "again", tall=96, size=size, primary=self.default_focus() != "main")
            if past
            else None,
            Button(
                "New game" if past else "Play",
                self._play,
                "play",
                key="main",
                primary=self.default_focus() == "main",
                size=size,
                tall=96,
                wide=380,
            ),
        )

    def default_focus(self) -> str:
        # Whoever has just set a new table means to play at it.
        waiting = self._unfinished.game and self._unfinished.is_latest and self.roster.setup == self._as_found
        return "Continue" if waiting else "main"

    def back(self) -> None:
        if self.app.settings.fullscreen:
            self.app.change(fullscreen=False)

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.PASTE, Do.DROP):
            from .guests import take_list

            take_list(self.app, self.roster, intent)
        elif intent.do is Do.KEY and intent.text == "h":
            self._help()
        else:
            super().handle(intent)

    def _help(self) -> None:
        flow.how_to_play(self.app, self.roster.setup.game)

    def _pick(self, game: str) -> None:
        self.roster.set(replace(self.roster.setup, game=game))
        self.focus = "main"

    def _play(self) -> None:
        if self.roster.playable():
            flow.start(self.app, self.roster.setup)

    def _continue(self) -> None:
        if self._unfinished.game:
            flow.resume(self.app, self._unfinished.game.path)

    def _editor(self, seat: int) -> Callable[[], None]:
        def edit() -> None:
            from .player import PlayerPage

            self.app.push(PlayerPage(self.app, self.roster, seat))

        return edit

    def _add_person(self) -> None:
        from .player import add_person

        add_person(self.app, self.roster)

    def _add_computer(self) -> None:
        from game.play.players import computer

        self.roster.add(computer("steady"))

    def _seats(self) -> None:
        from .seats import Seats

        self.app.push(Seats(self.app, self.roster))

    def _options(self) -> None:
        from .options import Options

        self.app.push(Options(self.app, self.roster))

    def _settings(self) -> None:
        from .settings import SettingsPage

        self.app.push(SettingsPage(self.app))

    def _hall(self) -> None:
        from .hall import Hall

        self.app.push(Hall(self.app))
