"""The way round a game: from the menu to the table, the scoreboard and the next game, and back into a saved one.

Scenes are imported as they are first opened, for start-up time alone: the first picture must not wait for the others.
"""

import importlib
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import chance
from game.cli import terminal
from game.play.session import Session
from game.play.setup import Setup
from game.rules.core import Shuffle
from game.storage.files import BadFile, complaint, room_file
from game.storage.work import Work, ends_within
from game.ui.shell.app import App
from game.ui.shell.scene import Action, Scene
from game.words import formats
from game.words.games.registry import TEXTS
from game.words.language import _

from .shell.saving import PATIENCE

if TYPE_CHECKING:
    from .phones.link import Link
    from .scenes.table.scene import Table

_STEPS_UNNOTICED = 1000
"""Moves replayed or files read: more than any ordinary game has."""
_ON_THE_WAY = (
    "table.board",
    "table.stage",
    "scenes.table.scene",
    "scenes.table.pause",
    "scenes.scoreboard.scene",
    "scenes.ending.scene",
)


def _loading_ahead() -> Iterator[None]:
    """What every game needs is imported once the first picture is up, so that Play needn't wait for it."""
    for module in _ON_THE_WAY:
        importlib.import_module(f"game.ui.{module}")
        yield
    formats.in_a_row(("", ""))  # loads Babel, for the names of teams


class Flow:
    def __init__(self, app: App, seed: int | None) -> None:
        """With a `seed`, the evening's every game follows from it."""
        self._app = app
        self._services = app.services
        self._evening = app.evening
        self._seeds = chance.seeds(seed)
        self._link: Link | None = None
        app.on_close = self._close
        app.services.go = self
        app.services.errand = _loading_ahead()

    def push(self, scene: Scene) -> None:
        self._app.push(scene)

    def back(self, then: Action | None = None) -> None:
        self._app.pop()
        if then:
            then()
            self._app.scene.lay_out()

    def back_to_table(self) -> None:
        self._app.pop(len(self._app.scenes) - 1)

    def carry_out(self, work: Work[object], cancel: Action | None = None) -> None:
        """At once if it is short, and else between the frames of a page that says so."""
        if not ends_within(work, _STEPS_UNNOTICED):
            from .scenes.shared.waiting import Waiting

            self.push(Waiting(self._services, work, cancel or (self.back if self._app.scenes else self.menu)))

    def confirm_undo(self, undo: Action) -> None:
        from .scenes.shared.confirm import Confirm

        self.push(Confirm(self._services, _("Take back the last move that a person made?"), _("Undo"), undo, "undo"))

    def trouble(self, where: str) -> None:
        from .scenes.shared.trouble import Trouble

        self._app.show(Trouble(self._services, where))

    @property
    def phone_link(self) -> "Link":
        if self._link is None:
            from .phones.link import Link

            self._link = self._services.companion = Link(self._services, lambda: self._app.scenes)
        return self._link

    def phones(self) -> None:
        from .scenes.phones.scene import PhonesPage

        host = self.phone_link.host
        if not host.on:
            host.open()
        self.push(PhonesPage(self._services, host))

    def menu(self, guarded: bool = True) -> None:
        from .scenes.menu.scene import Menu

        self._evening.leave_the_table()
        self._app.show(Menu(self._services, guarded))

    def leave(self) -> None:
        to_menu = partial(self.menu, guarded=False)
        if self._app.saving.trouble and self._evening.library.unsaved:
            self._once_saved(to_menu, closing=False)
        else:
            to_menu()

    def _close(self) -> None:
        if self._app.scene.closing:
            self._app.quit()
        else:
            self._once_saved(self._app.quit, closing=True)

    def _once_saved(self, leave: Action, closing: bool) -> None:
        from .scenes.shared.unsaved import Unsaved

        saving = self._app.saving
        saving.retry()
        if saving.all_saved:
            leave()
        else:
            self._app.blank = False
            saving.withdraw_notice()
            self.push(Unsaved(self._services, leave, closing))

    def play(self, after: Session | None = None) -> None:
        def setup() -> Setup:
            return self._evening.next_setup(after) if after else self._evening.table.setup

        def begin() -> None:
            self.table(self.begin(setup()), ready=False)

        def offer_or_begin() -> None:
            if bowl := self._evening.accounts.to_collect(setup()):
                from .scenes.money.bowl import BowlPage

                self.push(BowlPage(self._services, [bowl.evening], bowl.is_for_new_game, begin))
            elif self._needs_practice():
                from .scenes.lesson.offer import PracticeOffer

                self.push(PracticeOffer(self._services, begin))
            else:
                begin()

        # Nobody whom the computer has been minding is dealt in without a question.
        if any(seat.away for seat in self._evening.table.setup.players):
            from .scenes.seating.minded import Minded

            self.push(Minded(self._services, offer_or_begin))
        else:
            offer_or_begin()

    def _needs_practice(self) -> bool:
        setup = self._evening.table.setup
        has_people = not all(seat.bot for seat in setup.players)
        return TEXTS[setup.game].offers_practice and has_people and not self._evening.hall.has_begun(setup.game)

    def begin(self, setup: Setup, is_own: bool = True) -> Session:
        return self._evening.begin(setup, next(self._seeds), is_own)

    def table(self, session: Session, ready: bool) -> "Table":
        """When `ready`, there is no opening to watch, so that the first press plays."""
        from game.play.director import Director

        from .scenes.table.scene import Table

        director = Director(session, self._app.adviser)
        if not self._app.scenes and isinstance(session.match.prompt, Shuffle):
            # With no frame to hold up yet, the opening deal can be saved before it is seen.
            director.deal()
            self._app.saving.writer.wait(PATIENCE)
        table = Table(self._services, director, ready)
        self._app.show(table)
        return table

    def resume(self, path: Path | None = None) -> None:
        self.carry_out(self.resuming(path, or_menu=path is None))

    def resuming(self, path: Path | None, or_menu: bool) -> Work[None]:
        """With `or_menu`, there is no page to stay on if the game can't be opened."""
        evening = self._evening
        notices = self._app.notices
        if path is None:
            for damaged in evening.archive.newly_damaged():
                terminal.complain_of(damaged, evening.archive.damaged[damaged])
                notices.add(complaint(damaged, evening.archive.damaged[damaged]))
            if evening.waiting_game is None:
                notices.add(_("There is no unfinished game to resume."))
                self.menu()
                return
            path = evening.archive.path_of(evening.waiting_game)
        try:
            session = yield from evening.open(path)
        except BadFile as error:
            notices.add(complaint(path, error))
            if or_menu:
                terminal.complain_of(path, error)
                self.menu()
            return
        if os.path.lexists(room_file(self._app.folder)) and not self.phone_link.host.on:
            self.phone_link.host.reopen(session.match)
        if not session.over:
            self.table(session, ready=True)
            if evening.table.has_changes_for(session.id, session.match.setup):
                notices.add(_("This game goes on as it began. Your changes are for the next one."))
        elif evening.series_after(session).is_tied and evening.game(session).throws:
            self.title(session)
        elif self._show_was_cut_short(session):
            self._show(session)
        else:
            self.scoreboard(session)

    def _show_was_cut_short(self, session: Session) -> bool:
        evening = self._evening
        waits = evening.waiting_game == evening.game(session)
        return waits and (evening.has_crowd(session) or evening.moments_seen(session) > 0)

    def scoreboard(self, session: Session, guarded: bool = True, just_won: bool = False) -> None:
        from .scenes.scoreboard.scene import Scoreboard

        if just_won and self._evening.has_crowd(session):
            self._show(session, guarded)
        else:
            self._app.show(Scoreboard(self._services, session, guarded, just_won))

    def title(self, session: Session, guarded: bool = True) -> None:
        from .scenes.table.roll_off import RollOffScene

        if self._evening.series_after(session).is_tied:
            self._app.show(RollOffScene(self._services, session, guarded))
        else:
            self._show(session, guarded)

    def _show(self, session: Session, guarded: bool = True) -> None:
        from .scenes.ending.scene import Show

        self._app.show(Show(self._services, session, guarded))

    def undo_the_end(self, session: Session) -> None:
        self.table(session, ready=True).undo()
