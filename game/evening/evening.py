"""The one owner of who is here, the next table, the game in play, the series and the money.

An evening begins with its first game. Another begins with a game that is started over six hours after the last, or
mostly with other people. A series, and a game that is resumed, stay in the evening that they began in.
"""

import os
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.evening.money.accounts import Accounts
from game.evening.money.ledger import Ledger
from game.people.looks import in_this_language
from game.people.person import new_id
from game.people.register import People
from game.play.match import Match
from game.play.session import Session
from game.play.setup import ENDLESS, Setup
from game.storage.database import Database
from game.storage.files import BadFile, record_names
from game.storage.game_store import Game
from game.storage.library import Library, RecordFile
from game.storage.records import record_json, replaying
from game.storage.settings import SETTINGS_FILE
from game.storage.store import Store
from game.storage.work import Work
from game.storage.writer import Writer

from .archive import Archive, is_recent
from .groups import Groups
from .guests import Guests
from .hall import HallOfFame
from .next_table import NextTable
from .parcels import Parcels
from .roll_off import SeriesResult
from .seating import SeatingHistory, following

if TYPE_CHECKING:
    from game.words.memories import Memory


class Evening:
    def __init__(self, folder: Path, writer: Writer | None) -> None:
        """Without a `writer` nothing on the disk is changed. It is of no use until it has been loaded."""
        self._folder = folder
        self._database = Database(folder, writer)
        self._store = Store(self._database)
        self._games = self._store.games
        self._writer = writer or Writer()
        self.problem = self._database.problem
        self.library = Library(folder, self._writer)
        self.people = People(map(in_this_language, self._store.people()), self._store.save_person)
        self.table = NextTable(self._store, self.people, self._set_series_length)
        self.groups = Groups(self._store, self.people)
        self.parcels = Parcels(self._store, self.people)
        self.archive = Archive(self._store, self.library, self.people, self.parcels)
        self.hall = HallOfFame(self._store, self.people)
        self.accounts = Accounts(self._store, self.people)
        self.guests = Guests(self._store, self.people, self.table, lambda: self._session)
        self._session: Session | None = None
        """The game at the table, or on the scoreboard."""
        self._result: tuple[object, SeriesResult] | None = None

    def load(self) -> Work[None]:
        with self._store.change():
            if self._database.is_new and (
                record_names(self.library.folder) or os.path.lexists(self._folder / SETTINGS_FILE)
            ):
                from game.storage.upgrades.folder import Upgrade  # for start-up time

                if (yield from Upgrade(self._folder, self._store, self.people, self.archive.take_in).run()):
                    self._database.note_loss()
            self.table.load()
            self.guests.speak_this_language()

    @property
    def notice(self) -> str:
        """What the player should be told about the database as it was found."""
        return self._database.notice

    @property
    def changes(self) -> int:
        """Rises whenever anything that is remembered changes."""
        return self._store.changes

    # Games

    def game(self, session: Session) -> Game:
        game = self._games.get(session.id)
        assert game
        return game

    @property
    def latest(self) -> Game | None:
        return self._games.latest()

    @property
    def waiting_game(self) -> Game | None:
        """What Continue leads to."""
        return self._games.waiting()

    def memory_for(self, session: Session) -> "Memory | None":
        """For a game that is about to be played."""
        from .memories import remembered  # for start-up time

        return remembered(self._store, session.match.setup.players)

    def next_setup(self, after: Session) -> Setup:
        """The next game of its series, or the first of another like it. Call `take_up` first."""
        game = self.game(after)
        if self._games.goes_on(game):
            return replace(self.table.setup, series=replace(game.series, number=game.series.number + 1))
        return self.table.setup

    def begin(self, setup: Setup, seed: int, is_own: bool = True) -> Session:
        """`setup` is the next table's, unless it is not `is_own` but came with the command line."""
        game_id = new_id()
        before = self._games.get(self.table.follows) if setup.series.id else None
        evening = before.evening if before else self.archive.evening_for(setup.players, time.time()) or game_id
        setup = replace(setup, series=replace(setup.series, id=setup.series.id or game_id))
        match = Match.new(setup, seed)
        file = self.library.new_file(setup.game, {})
        session = self._session_of(match, game_id, file)
        game = Game(game_id, evening, setup.game, file.path.name, time.time(), setup.series)
        self._save_record(session, game, file)
        with self._store.change():
            self.archive.note(game, match, (), {}, latest=True)
            self.table.follow(game_id, match.setup, is_own)
        self.table.history = SeatingHistory()
        return session

    def open(self, path: Path) -> Work[Session]:
        """A record from elsewhere goes on in a copy in the data folder. Each game has one file. Raises BadFile."""
        is_ours = path.parent.resolve() == self.library.folder.resolve() and path.suffix == ".json"
        path = self.library.folder / path.name if is_ours else path
        record = self.library.read(path)
        known = self._games.get(record.id)
        if known and known.file and self.archive.path_of(known) != path:
            with suppress(BadFile):
                own = self.library.read(self.archive.path_of(known))
                if known.finished or len(own.history.moves) >= len(record.history.moves):
                    record, path, is_ours = own, self.archive.path_of(known), True
        match = yield from replaying(record)
        file = self.library.file_of(path, record.data)
        if not is_ours:
            file = self.library.new_file(match.setup.game, {**record.data, "game_id": record.id, "seed": match.seed})
            self.library.save(file)
        game = yield from self.archive.take_in(file.path.name, record, {})
        game = replace(game, file=file.path.name)
        if game != self._games.get(game.id):
            self._games.save(game)
        self.archive.recast(match, game)
        session = self._session_of(match, game.id, file)
        session.past = game.finished
        if session.over and not game.finished:
            self.archive.note(game, match, match.state.winners, self._games.cast(game.id), latest=False)
            session.past = True
        session.crowned = bool(self._games.champions(game.id))
        if self.table.follows == game.id:
            self.table.borrow_again(match.setup)
        return session

    def _session_of(self, match: Match, game_id: str, file: RecordFile) -> Session:
        session = Session(
            match, lambda before: self._keep(session, file, before), lambda: not self._writer.holds_up(file), game_id
        )
        self._session = session
        return session

    def leave_the_table(self) -> None:
        self._session = None
        self.table.give_back()

    def take_up(self, session: Session) -> None:
        """An earlier game is being played on, or played again, so its people are the ones who are here."""
        if self.table.follows != session.id:
            self.table.follow(session.id, session.match.setup, is_own=False)

    def _save_record(self, session: Session, game: Game, file: RecordFile) -> None:
        file.data = record_json(session.match, {**file.data, "game_id": game.id, "evening_id": game.evening})
        self.library.save(file)

    def _keep(self, session: Session, file: RecordFile, before: Setup) -> None:
        """After every change to a game. The record comes first, since the database can catch up with it."""
        match = session.match
        game = self.game(session)
        self._save_record(session, game, file)
        is_news = match.setup != before or session.over != game.finished
        with self._store.change():
            if not session.past and (is_news or game != self.latest or not is_recent(game, time.time())):
                self.archive.note(replace(game, played=time.time()), match, match.state.winners, {}, latest=True)
            self.take_up(session)
            if before.players != match.setup.players:
                table = self.table.setup
                self.table.set(table.seating(following(table.players, before.players, match.setup.players)))

    # The series

    def series_after(self, session: Session) -> SeriesResult:
        """With this finished game counted. Phones ask every frame."""
        key = (session.id, self._store.changes)
        if self._result is None or self._result[0] != key:
            game = self.game(session)
            roll_off = self.archive.roll_off(game, session.match) if game.finished and game.series.is_last else None
            champions = tuple(self.people[each] for each in self._games.champions(game.id))
            result = SeriesResult(
                game.series, self.archive.standings(game), self._games.goes_on(game), roll_off, champions
            )
            self._result = (key, result)
        return self._result[1]

    def _set_series_length(self, length: int) -> None:
        """One that has begun can't be shorter than its next game. Only `stop_series` ends it."""
        game = self._games.get(self.table.follows)
        if game and self._games.goes_on(game):
            self._save_length(game, length if length == ENDLESS else max(length, game.series.number + 1))

    def _save_length(self, game: Game, length: int) -> Game:
        game = replace(game, series=replace(game.series, length=length))
        self._games.save(game)
        if self._session and self._session.id == game.id:
            match = self._session.match
            match.setup = replace(match.setup, series=game.series)
        return game

    def stop_series(self, session: Session) -> None:
        """After this game. The next series is as long as this one was meant to be."""
        with self._store.change():
            game = self._save_length(self.game(session), self.game(session).series.number)
            if game.series.is_last:
                self.archive.crown(game, session.match)

    def throw_for_the_title(self, session: Session) -> None:
        game = self.game(session)
        game = replace(game, throws=game.throws + 1)
        with self._store.change():
            self._games.save(game)
            self.archive.crown(game, session.match)

    @property
    def is_saving(self) -> bool:
        """What has just changed should not be shown yet."""
        return self._writer.holds_up(self._database)

    # Money

    def ledger_of(self, session: Session) -> Ledger:
        return self.accounts.ledger(self.game(session).evening)

    def mark_paid(self, evening: str, paid: bool) -> None:
        """Once a game has been paid for, its end can't be undone."""
        self.accounts.mark_paid(evening, paid)
        if self._session and self.game(self._session).payment is not None:
            self._session.past = True
