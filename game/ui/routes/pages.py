"""To the pages that lie over the menu or a table, and leave the game as it is."""

from dataclasses import replace
from itertools import chain
from pathlib import Path

from game.play.match import Match
from game.play.setup import Setup
from game.storage.files import BadFile
from game.storage.past import complaint
from game.storage.records import replaying
from game.storage.work import Work
from game.ui.shell.navigator import Action, PausedTable
from game.ui.shell.roster import Roster

from .base import Route


class PageRoutes(Route):
    def change(self, roster: Roster, played: Setup) -> None:
        from game.ui.scenes.menu.change import Change

        self._app.push(Change(self._services, self, roster, played))

    def options(self, roster: Roster) -> None:
        from game.ui.scenes.menu.options import Options

        self._app.push(Options(self._services, self, roster, lambda: self._saving.evening.ledger))

    def settings(self) -> None:
        from game.ui.scenes.settings.scene import SettingsPage

        self._app.push(SettingsPage(self._services, self, self._app.window, self._app.announcer))

    def about(self) -> None:
        from game.ui.scenes.settings.about import About

        self._app.push(About(self._services, self, self._app.push))

    def learn_clicker(self) -> None:
        from game.ui.scenes.settings.learn_clicker import LearnClicker

        self._app.push(LearnClicker(self._services, self))

    def hall(self) -> None:
        from game.storage.exports import has_pictures
        from game.ui.scenes.hall.scene import Hall

        self._app.push(Hall(self._services, self, self._saving.library, has_pictures(self._app.folder)))

    def pictures_folder(self) -> None:
        from game.storage.exports import pictures_folder
        from game.ui.shell.folders import show_folder

        app = self._app
        app.errand = chain(show_folder(pictures_folder(app.folder), app.tell), app.errand or ())

    def watch(self, path: Path) -> None:
        self._carry_out(self._watching(path))

    def _watching(self, path: Path) -> Work[None]:
        from game.ui.scenes.table.watch import Watch

        try:
            match = yield from replaying(self._saving.library.record(path))
        except BadFile as error:
            self._app.notices.add(complaint(path, error))
        else:
            self._app.push(Watch(self._services, self, match, self._app.adviser, self._app.announcer))

    def replay_win(self, match: Match) -> None:
        from game.ui.scenes.table.watch import Watch

        self._app.push(Watch(self._services, self, match, self._app.adviser, self._app.announcer, ending=True))

    def lesson(self, game: str) -> None:
        from game.play.practice import practice_table
        from game.ui.scenes.lesson.scene import Lesson
        from game.ui.table.controls.play_scene import PlayScene

        app = self._app
        beneath = app.scenes[0]
        game_waits = False
        if isinstance(beneath, PlayScene):
            match = beneath.director.session.match
            game_waits = True
            setup = practice_table(replace(match.setup, game=game), match.state.turn)
        else:
            chosen = replace(app.settings.table, game=game, options=app.settings.options_for(game))
            setup = practice_table(chosen, chosen.first)
        app.push(Lesson(self._services, self, setup, game_waits, app.adviser, app.announcer))

    def rules(self, game: str) -> None:
        from game.ui.scenes.table.reading import Rules

        options = self._in_play.options if self._in_play else self._app.settings.options_for(game)
        self._app.push(Rules(self._services, self, game, options))

    def keys(self) -> None:
        from game.ui.scenes.table.reading import Keys

        self._app.push(Keys(self._services, self))

    def turn_log(self, match: Match) -> None:
        from game.ui.scenes.table.reading import TurnLog

        self._app.push(TurnLog(self._services, self, match))

    def pause(self, table: PausedTable) -> None:
        from game.ui.scenes.table.pause import Pause

        self._app.push(Pause(self._services, self, table))

    def round_scores(self, match: Match, unattended: bool, on_unlock: Action) -> None:
        from game.ui.scenes.table.round_scores import RoundScores

        self._app.push(RoundScores(self._services, self, match, unattended, on_unlock))
