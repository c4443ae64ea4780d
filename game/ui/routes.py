"""The one file that knows every scene, and hands each what it needs.

Scenes are imported as they are first opened, for start-up time alone: the menu must not wait for the others.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ParamSpec

from game import chance
from game.language import _
from game.play.director import Director
from game.play.match import Match
from game.play.players import Player, newcomer
from game.play.series import next_first
from game.play.session import Session
from game.play.setup import Setup
from game.storage.files import BadFile
from game.storage.library import Unfinished, complaint
from game.storage.records import RecordFile, open_game, read_record, replay

from .input.intents import Do, Intent
from .scenes.menu import Menu
from .shell import clipboard
from .shell.app import App
from .shell.navigator import Action, PausedTable
from .shell.roster import Roster

P = ParamSpec("P")


class Routes:
    def __init__(self, app: App, seed: int | None) -> None:
        """With a `seed`, the evening's every game follows from it."""
        self._app = app
        self._services = app.services
        self._seed = seed

    def back(self) -> None:
        self._app.pop()

    def menu(self, guarded: bool = True) -> None:
        self._app.show(Menu(self._services, self, self._app.games, self._app.adviser, guarded))

    def new_game(self, setup: Setup, ready: bool = False) -> None:
        session = self._session(Match.new(setup, self._new_seed()), RecordFile(self._app.games))
        session.keep()
        self._table(session, ready)

    def _new_seed(self) -> int:
        if self._seed is None:
            return chance.new_seed()
        seed = self._seed
        self._seed = chance.stream(seed, "next game").getrandbits(48)
        return seed

    def _session(self, match: Match, file: RecordFile) -> Session:
        def keep(match: Match) -> None:
            try:
                file.save(match)
            except OSError as error:
                self._app.could_not_save(error)
            self._app.saved()

        return Session(match, keep)

    def _table(self, session: Session, ready: bool) -> PausedTable:
        from .scenes.table import Table

        app = self._app
        table = Table(self._services, self, Director(session, app.adviser), app.adviser, app.announcer, ready)
        app.show(table)
        return table

    def resume(self, path: Path) -> None:
        self._resume(path)

    def _resume(self, path: Path) -> BadFile | None:
        try:
            match, file = open_game(self._app.games, path)
        except BadFile as error:
            self._app.notices.add(complaint(path, error))
            return error
        session = self._session(match, file)
        if session.over:
            self.scoreboard(session)
        else:
            self._table(session, ready=True)
        return None

    def resume_last(self) -> None:
        search = Unfinished()
        for _pause in search.search(self._app.games):
            pass
        for past in search.damaged:
            _report(past.path, past.problem)
        if search.damaged:
            self._app.notices.add(search.damaged[0].complaint)
        if search.game:
            self.resume_or_menu(search.game.path)
        else:
            self._app.notices.add(_("There is no unfinished game to resume."))
            self.menu()

    def resume_or_menu(self, path: Path) -> None:
        problem = self._resume(path)
        if problem:
            _report(path, problem)
            self.menu()

    def game_over(self, session: Session) -> None:
        played = session.match.setup
        remembered = self._app.settings.table
        # The start goes round even when the next game is begun from the menu.
        if played.starts_by == "rotate" and remembered.players == played.players:
            self._app.preferences.change(table=replace(remembered, first=next_first(played)))
        self.scoreboard(session)

    def scoreboard(self, session: Session, guarded: bool = True) -> None:
        from .scenes.scoreboard import Scoreboard

        self._app.show(Scoreboard(self._services, self, session, self._app.adviser, self._app.folder, guarded))

    def undo_the_end(self, session: Session) -> None:
        self._table(session, ready=True).undo()

    def trouble(self, where: str) -> None:
        from .scenes.trouble import Trouble

        self._app.show(Trouble(self._services, self, where))

    def options(self, roster: Roster) -> None:
        from .scenes.options import Options

        self._app.push(Options(self._services, self, roster))

    def seats(self, roster: Roster) -> None:
        from .scenes.seats import Seats

        self._app.push(Seats(self._services, self, roster))

    def groups(self, roster: Roster) -> None:
        from .scenes.groups import Groups

        self._app.push(Groups(self._services, self, roster))

    def player(self, roster: Roster, seat: int) -> None:
        from .scenes.player import PlayerPage

        self._app.push(PlayerPage(self._services, self, roster, seat))

    def add_person(self, roster: Roster) -> None:
        from .scenes.name_entry import NameEntry

        player = newcomer(roster.setup.players)

        def done(name: str) -> None:
            roster.add(replace(player, name=name))

        many = partial(self.guest_list, roster)
        window = self._app.window
        self._app.push(
            NameEntry(self._services, self, window, _("Who is joining?"), player.name, self._then_lay_out(done), many)
        )

    def ask_name(self, title: str, name: str, done: Callable[[str], object], typed: Intent | None = None) -> None:
        from .scenes.name_entry import NameEntry

        entry = NameEntry(self._services, self, self._app.window, title, name, self._then_lay_out(done))
        self._app.push(entry)
        if typed:
            entry.handle(typed)

    def guest_list(self, roster: Roster, intent: Intent) -> None:
        from game.storage.guests import parse_guests, read_guests

        from .scenes.guest_preview import GuestPreview

        dropped = intent.do is Do.DROP
        try:
            found = read_guests(Path(intent.text)) if dropped else parse_guests(intent.text or clipboard.text())
        except BadFile as error:
            if dropped:
                words = _("{file} can’t be used as a guest list: {cause}.")
            else:
                words = _("The copied text can’t be used as a guest list: {cause}.")
            self._app.notices.add(words.format(file=Path(intent.text).name, cause=error), urgent=True)
        else:
            self._app.push(GuestPreview(self._services, self, found, roster))

    def named_guests(self, players: tuple[Player, ...], notes: list[str]) -> None:
        """Those of the command line."""
        from game.storage.guests import GuestList

        from .scenes.guest_preview import GuestPreview

        roster = Roster(self._app.preferences, self._app.notices)
        self._app.push(GuestPreview(self._services, self, GuestList(players, notes), roster))

    def confirm(self, words: str, verb: str, action: Action) -> None:
        from .scenes.confirm import Confirm

        self._app.push(Confirm(self._services, self, words, verb, self._then_lay_out(action)))

    def _then_lay_out(self, action: Callable[P, object]) -> Callable[P, None]:
        """For a page that hands something back to the present one."""
        present = self._app.scene

        def act(*args: P.args, **kwargs: P.kwargs) -> None:
            action(*args, **kwargs)
            present.lay_out()

        return act

    def settings(self) -> None:
        from .scenes.settings import SettingsPage

        self._app.push(SettingsPage(self._services, self, self._app.window, self._app.announcer))

    def hall(self) -> None:
        from .scenes.hall import Hall

        self._app.push(Hall(self._services, self, self._app.games))

    def watch(self, path: Path) -> None:
        from .scenes.watch import Watch

        try:
            match = replay(read_record(path))
        except BadFile as error:
            self._app.notices.add(complaint(path, error))
        else:
            self._app.push(Watch(self._services, self, match, self._app.adviser, self._app.announcer))

    def replay_win(self, match: Match) -> None:
        from .scenes.watch import Watch

        self._app.push(Watch(self._services, self, match, self._app.adviser, self._app.announcer))

    def lesson(self, game: str) -> None:
        from .scenes.lesson import Demonstration

        self._app.push(Demonstration(self._services, self, game, self._app.adviser, self._app.announcer))

    def rules(self, game: str) -> None:
        from .scenes.reading import Rules

        self._app.push(Rules(self._services, self, game))

    def keys(self) -> None:
        from .scenes.reading import Keys

        self._app.push(Keys(self._services, self))

    def turn_log(self, match: Match) -> None:
        from .scenes.reading import TurnLog

        self._app.push(TurnLog(self._services, self, match))

    def pause(self, table: PausedTable) -> None:
        from .scenes.pause import Pause

        self._app.push(Pause(self._services, self, table))

    def hand_over(self, director: Director) -> None:
        from .scenes.hand_over import HandOver

        self._app.push(HandOver(self._services, self, director))

    def round_scores(self, match: Match, unattended: bool, on_unlock: Action) -> None:
        from .scenes.round_scores import RoundScores

        self._app.push(RoundScores(self._services, self, match, unattended, on_unlock))


def _report(path: Path, problem: object) -> None:
    print(f"dice-circle: {path}: {problem}", file=sys.stderr)
