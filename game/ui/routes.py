"""The one file that knows every scene, and hands each what it needs.

Scenes are imported as they are first opened, for start-up time alone: the menu must not wait for the others.
"""

import importlib
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec

from game import chance, terminal
from game.language import _
from game.play.bets import Amount, Bet
from game.play.ledger import Ledger
from game.play.match import Match
from game.play.players import Player, newcomer
from game.play.series import next_first
from game.play.session import Session
from game.play.setup import Setup
from game.storage.files import BadFile, has_room
from game.storage.past import complaint
from game.storage.records import replaying
from game.storage.work import Work, ends_within

from .input.intents import Do, Intent
from .scenes.menu import Menu
from .shell import clipboard
from .shell.app import App
from .shell.navigator import Action, PausedTable
from .shell.roster import Roster, with_menus_changes
from .shell.table_memory import follow_table

if TYPE_CHECKING:
    from game.storage.guests import Reading

    from .phones.link import Link

P = ParamSpec("P")
_STEPS_UNNOTICED = 1000
"""Moves replayed or files listed: more than any ordinary game has."""
_ON_THE_WAY = (
    "table.board", "table.stage", "scenes.table", "scenes.pause", "panels.result_tabs", "scenes.scoreboard",
)  # fmt: skip


def _loading_ahead() -> Iterator[None]:
    """What every game needs is imported once the first picture is up, so that Play needn't wait for it."""
    for module in _ON_THE_WAY:
        importlib.import_module(f"{__package__}.{module}")
        yield


class Routes:
    def __init__(self, app: App, seed: int | None) -> None:
        """With a `seed`, the evening's every game follows from it."""
        self._app = app
        self._services = app.services
        self._saving = app.saving
        self._seed = seed
        self._in_play: Setup | None = None
        app.on_close = self._close
        app.errand = _loading_ahead()
        self._link: Link | None = None

    def back(self) -> None:
        self._app.pop()

    def back_to_table(self) -> None:
        self._app.pop(len(self._app.scenes) - 1)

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
        from .scenes.unsaved import Unsaved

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
            from .scenes.minded import Minded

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

        from .scenes.table import Table

        app = self._app
        self._in_play = session.match.setup
        session.follow_table = partial(follow_table, app.preferences)
        table = Table(self._services, self, Director(session, app.adviser), app.adviser, app.announcer, ready)
        app.show(table)
        return table

    def _carry_out(self, work: Work[object], title: str = "") -> None:
        """At once if it is short, and else between the frames of a page that says so."""
        if not ends_within(work, _STEPS_UNNOTICED):
            from .scenes.opening import Opening

            cancel = self.back if self._app.scenes else self.menu
            self._app.push(Opening(self._services, self, work, cancel, title))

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
        from .scenes.scoreboard import Scoreboard

        self._app.show(
            Scoreboard(self._services, self, session, self._app.adviser, self._app.folder, guarded, just_won)
        )

    def title(self, session: Session, guarded: bool = True) -> None:
        from .scenes.ceremony import Ceremony
        from .scenes.roll_off import RollOffScene

        if session.is_tied:
            self._app.show(RollOffScene(self._services, self, session, self._app.announcer, guarded))
        else:
            self._app.show(Ceremony(self._services, self, session, self._app.announcer, guarded))

    def undo_the_end(self, session: Session) -> None:
        self._table(session, ready=True).undo()

    def trouble(self, where: str) -> None:
        from .scenes.trouble import Trouble

        self._app.show(Trouble(self._services, self, where))

    def change(self, roster: Roster, played: Setup) -> None:
        from .scenes.change import Change

        self._app.push(Change(self._services, self, roster, played))

    def options(self, roster: Roster) -> None:
        from .scenes.options import Options

        self._app.push(Options(self._services, self, roster, lambda: self._saving.evening.ledger))

    def bet(self, roster: Roster) -> None:
        from .scenes.bet import BetPage

        self._app.push(BetPage(self._services, self, roster))

    def ask_amount(self, worth: Amount, done: Callable[[Amount], object]) -> None:
        from .scenes.amount_entry import AmountEntry

        self._app.push(AmountEntry(self._services, self, worth, self._then_lay_out(done)))

    def currencies(self, chosen: str, done: Callable[[str], object]) -> None:
        from .scenes.currencies import Currencies

        self._app.push(Currencies(self._services, self, chosen, self._then_lay_out(done)))

    def covering(self, setup: Setup, change: Callable[[Bet], object], host_first: bool = False) -> None:
        from .scenes.covering import Covering

        self._app.push(Covering(self._services, self, setup, change, host_first))

    def settle_up(self, people: Sequence[Player], play: Action | None = None) -> None:
        from .scenes.settle_up import SettleUp

        def ledger() -> Ledger:
            return self._saving.evening.ledger.calling(people)

        self._app.push(SettleUp(self._services, self, ledger, self._saving.mark_paid, play))

    def _once_settled(self, setup: Setup, play: Action) -> None:
        """A game is not added to the sums of an evening that has ended, unless the host says so."""
        if setup.worth and self._saving.evening.ledger.is_due(time.time()):
            self.settle_up(setup.people, play)
        else:
            play()

    def _tell_of_old_sums(self, session: Session) -> None:
        """For a game that is resumed, where the first press must play."""
        if session.over or not session.match.setup.worth:
            return
        ledger = session.ledger()
        if ledger.is_owing and ledger.is_old(time.time()):
            from game.words.settling import added_to_old_sums

            self._app.notices.add(added_to_old_sums(ledger))

    def seats(self, roster: Roster) -> None:
        from .scenes.seats import Seats

        self._app.push(Seats(self._services, self, roster))

    def groups(self, roster: Roster) -> None:
        from .scenes.groups import Groups

        self._app.push(Groups(self._services, self, roster))

    def player(self, roster: Roster, seat: int, place: int = 0) -> None:
        from .scenes.player import PlayerPage

        self._app.push(PlayerPage(self._services, self, roster, seat, place))

    def teams(self, roster: Roster) -> None:
        from .scenes.teams import Teams

        self._app.push(Teams(self._services, self, roster))

    def team_up(self, roster: Roster, seat: int) -> None:
        from .scenes.team_up import TeamUp

        self._app.push(TeamUp(self._services, self, roster, seat))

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

    def rename(self, roster: Roster, person: Player, typed: Intent | None = None) -> None:
        from .scenes.same_person import SamePerson
        from .shell.renaming import Renaming

        def done(name: str) -> None:
            renaming = Renaming(roster, self._app.preferences, person, name, self._saving.evening.ledger)
            ask = partial(self._app.push, SamePerson(self._services, self, renaming))
            self._carry_out(renaming.settle(self._saving.library, ask), _("Reading past games…"))

        self.ask_name(_("Name"), person.name, done, typed)

    def guest_list(self, roster: Roster, intent: Intent) -> None:
        from game.storage.guests import preview_file, preview_text

        from .scenes.guest_preview import GuestPreview

        dropped = intent.do is Do.DROP
        try:
            found = preview_file(Path(intent.text)) if dropped else preview_text(intent.text or clipboard.text())
        except BadFile as error:
            if dropped:
                words = _("{file} can’t be used as a guest list: {cause}.")
            else:
                words = _("The copied text can’t be used as a guest list: {cause}.")
            self._app.notices.add(words.format(file=Path(intent.text).name, cause=error), urgent=True)
        else:
            self._app.push(GuestPreview(self._services, self, found, roster))

    def named_guests(self, players: tuple[Player, ...], reading: "Reading | None") -> None:
        """Those of the command line, and the list that they were read from if there was one."""
        from game.storage.guests import Reading

        from .scenes.guest_preview import GuestPreview

        roster = Roster(self._app.preferences, self._app.notices)
        self._app.push(GuestPreview(self._services, self, reading or Reading.of(players), roster))

    def confirm(self, words: str, verb: str, action: Action) -> None:
        from .scenes.confirm import Confirm

        self._app.push(Confirm(self._services, self, words, verb, self._then_lay_out(action)))

    def confirm_undo(self, undo: Action) -> None:
        from .scenes.confirm import Confirm

        words = _("Take back the last move that a person made?")
        self._app.push(Confirm(self._services, self, words, _("Undo"), undo, "undo"))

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

    def about(self) -> None:
        from .scenes.about import About

        self._app.push(About(self._services, self, self._app.push))

    def learn_clicker(self) -> None:
        from .scenes.learn_clicker import LearnClicker

        self._app.push(LearnClicker(self._services, self))

    @property
    def phone_link(self) -> "Link":
        if self._link is None:
            from .phones.link import Link

            app = self._app
            self._link = Link(self._services, app.folder, app.adviser, lambda: app.scenes)
            app.companion = self._link
        return self._link

    def phones(self) -> None:
        from .scenes.phones import PhonesPage

        host = self.phone_link.host
        if not host.on:
            host.open()
        self._app.push(PhonesPage(self._services, self, host, self._app.push))

    def _resume_phones(self, session: Session) -> None:
        if has_room(self._app.folder) and not self.phone_link.host.on:
            self.phone_link.host.reopen(session.match)

    def hall(self) -> None:
        from game.storage.keepsakes import has_pictures

        from .scenes.hall import Hall

        self._app.push(Hall(self._services, self, self._saving.library, has_pictures(self._app.folder)))

    def pictures_folder(self) -> None:
        from game.storage.keepsakes import pictures_folder

        from .shell.folders import show_folder

        app = self._app
        app.errand = chain(show_folder(pictures_folder(app.folder), app.tell), app.errand or ())

    def watch(self, path: Path) -> None:
        self._carry_out(self._watching(path))

    def _watching(self, path: Path) -> Work[None]:
        from .scenes.watch import Watch

        try:
            match = yield from replaying(self._saving.library.record(path))
        except BadFile as error:
            self._app.notices.add(complaint(path, error))
        else:
            self._app.push(Watch(self._services, self, match, self._app.adviser, self._app.announcer))

    def replay_win(self, match: Match) -> None:
        from .scenes.watch import Watch

        self._app.push(Watch(self._services, self, match, self._app.adviser, self._app.announcer, ending=True))

    def lesson(self, game: str) -> None:
        from game.play.practice import practice_table

        from .scenes.lesson import Lesson
        from .table.play_scene import PlayScene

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
        from .scenes.reading import Rules

        options = self._in_play.options if self._in_play else self._app.settings.options_for(game)
        self._app.push(Rules(self._services, self, game, options))

    def keys(self) -> None:
        from .scenes.reading import Keys

        self._app.push(Keys(self._services, self))

    def turn_log(self, match: Match) -> None:
        from .scenes.reading import TurnLog

        self._app.push(TurnLog(self._services, self, match))

    def pause(self, table: PausedTable) -> None:
        from .scenes.pause import Pause

        self._app.push(Pause(self._services, self, table))

    def table_seats(self, table: PausedTable) -> None:
        from .scenes.table_seats import TableSeats

        self._app.push(TableSeats(self._services, self, table))

    def seat(self, table: PausedTable, player: Player) -> None:
        from .scenes.seat import SeatPage

        self._app.push(SeatPage(self._services, self, table, player))

    def latecomer(self, table: PausedTable, place: int) -> None:
        from .scenes.latecomer import Latecomer, Watcher

        watchers = []
        if self._link:
            host = self._link.host
            watchers = [Watcher(guest.player, partial(host.seat, guest.key)) for guest in host.roll_call.guests]
        self._app.push(Latecomer(self._services, self, table, place, watchers))

    def pick_team(self, table: PausedTable, person: Player, joined: Action, wait: Action | None) -> None:
        from .scenes.pick_team import PickTeam

        self._app.push(PickTeam(self._services, self, table, person, joined, wait))

    def round_scores(self, match: Match, unattended: bool, on_unlock: Action) -> None:
        from .scenes.round_scores import RoundScores

        self._app.push(RoundScores(self._services, self, match, unattended, on_unlock))
