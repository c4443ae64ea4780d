"""From the menu to the table, the scoreboard and the next game, and back into a saved one."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game import chance
from game.cli import terminal
from game.play.match import Match
from game.play.series import next_first
from game.play.session import Session
from game.play.setup import Setup
from game.storage.files import BadFile
from game.storage.past import complaint
from game.storage.work import Work
from game.ui.scenes.menu.scene import Menu
from game.ui.shell.navigator import Action, PausedTable
from game.ui.shell.roster import Roster, with_menus_changes
from game.ui.shell.table_memory import follow_table
from game.words.language import _

from .linking import PhoneRoutes
from .settling import SettlingRoutes


class GameRoutes(SettlingRoutes, PhoneRoutes):
    def menu(self, guarded: bool = True) -> None:
        self._in_play = None
        self._app.show(Menu(self._services, self, self._saving.library, self._app.adviser, guarded))

    def leave(self) -> None:
        session = getattr(self._app.scenes[0], "session", None)
        if session and not session.over:
            self._show_menu_who_came(session)
        to_menu = partial(self.menu, guarded=False)
        if self._saving.trouble:
            self._once_saved(to_menu, closing=False)
        else:
            to_menu()

    def _close(self) -> None:
        if self._app.scene.closing:
            self._app.quit()
        else:
            self._once_saved(self._app.quit, closing=True)

    def _once_saved(self, leave: Action, closing: bool) -> None:
        from game.ui.scenes.shared.unsaved import Unsaved

        self._saving.retry()
        if self._saving.all_saved:
            leave()
        else:
            self._app.blank = False
            self._saving.withdraw_notice()
            self._app.push(Unsaved(self._services, self, self._saving, leave, closing))

    def play(self, roster: Roster) -> None:
        self._ask_who_is_back(roster, lambda: self.new_game(roster.setup))

    def _ask_who_is_back(self, roster: Roster, play: Action) -> None:
        """Nobody whom the computer has been minding is dealt in without a question."""
        if any(player.away for player in roster.setup.players):
            from game.ui.scenes.seating.minded import Minded

            self._app.push(Minded(self._services, self, roster, play))
        else:
            play()

    def new_game(self, setup: Setup, ready: bool = False) -> None:
        self._once_settled(setup, partial(self._begin, setup, ready))

    def _begin(self, setup: Setup, ready: bool = False) -> None:
        self._forget_menus_changes()
        self._table(self._saving.new_session(Match.new(setup, self._new_seed())), ready)

    def next_game(self, session: Session) -> None:
        roster = Roster(self._app.preferences, self._app.notices, session)
        self._ask_who_is_back(roster, partial(self._go_on, session))

    def _go_on(self, session: Session) -> None:
        self._once_settled(session.next_setup(), lambda: self._carry_out(self._going_on(session)))

    def _going_on(self, session: Session) -> Work[None]:
        if not session.series_goes_on:
            self._begin(session.next_setup())
            return
        yield from self._saving.look_for_sequel(session)
        if session.has_sequel:
            self.scoreboard(session)
            self._app.notices.add(_("The next game of this series has been begun already."), urgent=True)
        else:
            self._forget_menus_changes()
            match = Match.new(session.next_setup(), self._new_seed())
            self._table(self._saving.new_session(match, after=session.match), ready=False)

    def _forget_menus_changes(self) -> None:
        """The menu keeps them, but no game is waiting for them any more."""
        if self._app.settings.untried:
            self._app.preferences.change(untried=())

    def _take_menus_changes(self, session: Session) -> None:
        if self._app.settings.untried:
            session.plan_next(with_menus_changes(session.next_setup(), self._app.settings))
            self._forget_menus_changes()

    def _show_menu_who_came(self, session: Session) -> None:
        """Or a change to the menu's seats would drop a latecomer from the series, and bring a leaver back."""
        settings = self._app.settings
        played = session.match.setup
        seats_changed = session.planned is not None or "players" in settings.untried
        if played.series.goes_on and session.match.seat_changes and not seats_changed:
            self._app.preferences.change(table=settings.table.seating(session.next_table.players))

    def _bringing_menus_changes(self, session: Session, path: Path) -> Work[str]:
        """They are for the game after the latest one. Gives what the host must be told, if they have to wait."""
        setup = session.match.setup
        if not self._app.settings.untried:
            return ""
        found = yield from self._saving.library.unfinished()
        is_latest = found.is_latest and found.game is not None and found.game.path.name == path.name
        if session.over and is_latest:
            self._take_menus_changes(session)
            return ""
        if not is_latest and not session.over:
            self._forget_menus_changes()
        if is_latest and with_menus_changes(setup, self._app.settings) != setup:
            return _("This game goes on as it began. Your changes are for the next one.")
        if not is_latest and (session.series_goes_on or not session.over):
            return _("This earlier game keeps its players and rules. Your changes stay in the menu.")
        return ""

    def _new_seed(self) -> int:
        if self._seed is None:
            return chance.new_seed()
        seed = self._seed
        self._seed = chance.stream(seed, "next game").getrandbits(48)
        return seed

    def _table(self, session: Session, ready: bool) -> PausedTable:
        from game.play.director import Director
        from game.ui.scenes.table.scene import Table

        app = self._app
        self._in_play = session.match.setup
        session.follow_table = partial(follow_table, app.preferences)
        table = Table(self._services, self, Director(session, app.adviser), app.adviser, app.announcer, ready)
        app.show(table)
        return table

    def resume(self, path: Path) -> None:
        self._carry_out(self._resuming(path))

    def resume_or_menu(self, path: Path | None) -> None:
        """Without a path, the last unfinished game."""
        self._carry_out(self._resuming_or_menu(path))

    def resume_last(self) -> None:
        self.resume_or_menu(None)

    def _resuming(self, path: Path) -> Work[BadFile | None]:
        try:
            session = yield from self._saving.open(path)
        except BadFile as error:
            self._app.notices.add(complaint(path, error))
            return error
        notice = yield from self._bringing_menus_changes(session, path)
        self._resume_phones(session)
        if session.is_tied and session.title_throws:
            self.title(session)
        elif session.over:
            self.scoreboard(session)
        else:
            self._table(session, ready=True)
        if notice:
            self._app.notices.add(notice)
        self._tell_of_old_sums(session)
        return None

    def _resuming_or_menu(self, path: Path | None) -> Work[None]:
        path = path or (yield from self._saving.last_unfinished())
        if path is None:
            self.menu()
            return
        problem = yield from self._resuming(path)
        if problem:
            terminal.complain_of(path, problem)
            self.menu()

    def game_over(self, session: Session) -> None:
        self._take_menus_changes(session)
        self._show_menu_who_came(session)
        played = session.match.setup
        remembered = self._app.settings.table
        # The start goes round even when the next game is begun from the menu.
        if played.starts_by == "rotate" and remembered.players == played.players:
            self._app.preferences.change(table=replace(remembered, first=next_first(played)))
        self.scoreboard(session, just_won=True)

    def scoreboard(self, session: Session, guarded: bool = True, just_won: bool = False) -> None:
        from game.ui.scenes.scoreboard.scene import Scoreboard

        self._app.show(
            Scoreboard(self._services, self, session, self._app.adviser, self._app.folder, guarded, just_won)
        )

    def title(self, session: Session, guarded: bool = True) -> None:
        from game.ui.scenes.scoreboard.ceremony import Ceremony
        from game.ui.scenes.table.roll_off import RollOffScene

        if session.is_tied:
            self._app.show(RollOffScene(self._services, self, session, self._app.announcer, guarded))
        else:
            self._app.show(Ceremony(self._services, self, session, self._app.announcer, guarded))

    def undo_the_end(self, session: Session) -> None:
        self._table(session, ready=True).undo()
