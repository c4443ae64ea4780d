"""The one owner of who is here, the next table, the game in play, the series and the money.

An evening begins with its first game. Another begins with a game that is started over six hours after the last, or
mostly with other people. A series, and a game that is resumed, stay in the evening that they began in.
"""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.evening.money.accounts import Accounts
from game.evening.money.bowl import Bowl, Line
from game.people.looks import in_this_language
from game.people.person import new_id
from game.people.register import People
from game.people.seat import Table, guests, ids_at
from game.people.teams import without
from game.play.awards import FAMILY
from game.play.bets import Amount
from game.play.match import Match
from game.play.session import Session
from game.play.setup import ENDLESS, Series, Setup
from game.play.story import Story
from game.storage.database import Database
from game.storage.files import BadFile, record_names
from game.storage.game_store import Game
from game.storage.library import Library, RecordFile
from game.storage.records import record_json, replaying
from game.storage.settings import SETTINGS_FILE
from game.storage.store import Store
from game.storage.upgrades.database import upgrade
from game.storage.work import Work
from game.storage.writer import Writer

from .archive import Archive, is_recent
from .awards import Awards
from .final import with_finalists
from .groups import Groups
from .guests import Guests
from .hall import HallOfFame
from .next_table import NextTable
from .occasion import Occasion
from .parcels import Parcels
from .placings import Placing, game_placings, series_placings
from .prizes import Prizes, hand_out
from .programme import Moment, Raised, Together, award_moments, money_moments, title_moments
from .roll_off import SeriesResult
from .seating import SeatingHistory, following

if TYPE_CHECKING:
    from game.words.memories import Memory


class Evening:
    def __init__(self, folder: Path, writer: Writer | None) -> None:
        """Without a `writer` nothing on the disk is changed. It is of no use until it has been loaded."""
        self._folder = folder
        self._database = Database(folder, writer, upgrade)
        self._store = Store(self._database)
        self._games = self._store.games
        self._writer = writer or Writer()
        self.problem = self._database.problem
        self.library = Library(folder, self._writer)
        self.people = People(map(in_this_language, self._store.people()), self._store.save_person)
        self.table = NextTable(self._store, self.people, self._set_series)
        self.groups = Groups(self._store, self.people)
        self.parcels = Parcels(self._store, self.people)
        self.archive = Archive(self._store, self.library, self.people, self.parcels)
        self.awards = Awards(self._store, self.library, self.people)
        self.occasion = Occasion(self._store, lambda: self.coming)
        self.hall = HallOfFame(self._store, self.people)
        self.accounts = Accounts(self._store, self.people, self.table, lambda: self._under_way, self._new_evening)
        self.guests = Guests(self._store, self.people, self.table, lambda: self._session)
        self._session: Session | None = None
        """The game at the table, or on the scoreboard."""
        self._result: tuple[object, SeriesResult] | None = None
        self._prizes: tuple[object, Prizes] = (None, Prizes())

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
        if not self._games.goes_on(game):
            return self.table.setup
        setup = replace(self.table.setup, series=game.series.following)
        return with_finalists(setup, self.archive.standings(game), after.match.seed) if setup.series.is_final else setup

    @property
    def _under_way(self) -> Game | None:
        """The game that the next table follows, if that or its series has more to come, for these people."""
        game = self._games.get(self.table.follows)
        if game and (self._games.goes_on(game) or (game.file and not game.finished)):
            is_open = self._session is not None and self._session.id == game.id
            return game if is_open or not self.archive.is_other_party(self.table.setup.players, game.evening) else None
        return None

    @property
    def coming(self) -> str:
        """The id of the evening that is played in next. Empty for one that has not begun."""
        game = self._under_way
        return game.evening if game else self._new_evening()

    def _new_evening(self) -> str:
        """That of a new game at the next table."""
        return self.archive.evening_for(self.table.setup.players, time.time())

    def title_of(self, session: Session) -> str:
        return self.occasion.title_of(self.game(session).evening)

    def watchers(self, session: Session) -> Table:
        """Of a final: everyone else who is here."""
        setup = session.match.setup
        is_live = setup.series.is_final and self.table.follows == session.id
        return without(self.table.setup.players, ids_at(setup.players)) if is_live else ()

    def begin(self, setup: Setup, seed: int, is_own: bool = True) -> Session:
        """`setup` is the next table's, unless it is not `is_own` but came with the command line."""
        game_id = new_id()
        before = self._games.get(self.table.follows) if setup.series.id else None
        evening = before.evening if before else self.archive.evening_for(setup.players, time.time()) or game_id
        setup = replace(setup, series=replace(setup.series, id=setup.series.id or game_id))
        if setup.worth and setup.bet.collects_first:
            setup = replace(setup, lot=self.accounts.next_lot())
        match = Match.new(setup, seed)
        file = self.library.new_file(setup.game, {})
        session = self._session_of(match, game_id, file)
        game = Game(game_id, evening, setup.game, file.path.name, time.time(), setup.series)
        self._save_record(session, game, file)
        with self._store.change():
            self.archive.note(game, match, (), {}, latest=True)
            self.table.follow(game_id, match.setup, is_own)
            self._claim_what_waits(game, match.setup)
        self.table.history = SeatingHistory()
        return session

    def _claim_what_waits(self, game: Game, setup: Setup) -> None:
        """A title is typed, and stakes are collected, before it is known which evening they are for."""
        self._store.occasions.give_title(game.evening)
        self.accounts.claim_ticks(game, setup)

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
        has_ending = self._games.champions(game.id) or self.occasion.prizes_of(game.id)
        session.crowned = bool(has_ending) and not self.ending_waits(session)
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
            self._claim_what_waits(game, match.setup)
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
            # A tie is gone if those who were level have turned out to be one person.
            champions = champions or (roll_off.champions if roll_off else ())
            result = SeriesResult(
                game.series, self.archive.standings(game), self._games.goes_on(game), roll_off, champions
            )
            self._result = (key, result)
        return self._result[1]

    def _set_series(self, wanted: Series) -> None:
        """One that has begun can't be shorter than its next game. Only `stop_series` ends it."""
        game = self._games.get(self.table.follows)
        if game and self._games.goes_on(game):
            shortest = game.series.number + 1 - wanted.has_final
            length = ENDLESS if wanted.length == ENDLESS else max(wanted.length, shortest)
            self._save_series(game, length, wanted.has_final)

    def _save_series(self, game: Game, length: int, has_final: bool) -> Game:
        game = replace(game, series=replace(game.series, length=length, has_final=has_final))
        self._games.save(game)
        if self._session and self._session.id == game.id:
            match = self._session.match
            match.setup = replace(match.setup, series=game.series)
        return game

    def stop_series(self, session: Session) -> None:
        """After this game. Its final still follows, unless that is what was to come next.

        The next series is as long as this one was meant to be.
        """
        game = self.game(session)
        has_final = game.series.has_final and not game.series.following.is_final
        with self._store.change():
            game = self._save_series(game, game.series.number, has_final)
            self.archive.end_with(game)
            if game.series.is_last:
                self.archive.crown(game, session.match)

    def placings(self, session: Session) -> list[Placing]:
        """In the series so far, or in a finished single game."""
        game = self.game(session)
        if game.series.is_single_game:
            return game_placings(session.match)
        return series_placings(self.series_after(session), self._games.series_scores(game.series))

    def prizes_after(self, session: Session) -> Prizes:
        """Who gets those that this game's end took. None are given while the title waits for its roll-off."""
        key = (session.id, self._store.changes)
        if self._prizes[0] != key:
            prizes = () if self.series_after(session).is_tied else self.occasion.prizes_of(session.id)
            self._prizes = (key, hand_out(self.placings(session), prizes, session.match.seed) if prizes else Prizes())
        return self._prizes[1]

    def has_crowd(self, session: Session) -> bool:
        """More people than a family, so that each award has the whole screen."""
        setup = session.match.setup
        people = guests(setup.players)
        if setup.series.is_final:
            people = tuple(line.person for line in self.series_after(session).standings)
        return sum(not person.is_computer for person in people) > FAMILY

    def is_the_end(self, session: Session) -> bool:
        """Neither another game of its series nor a roll-off is to follow."""
        return not (self.game(session).series.goes_on or self.series_after(session).is_tied)

    def programme(self, session: Session, story: Story) -> list[Moment]:
        """Of the show after a finished game, as far as it is decided. Its awards must have been found."""
        has_crowd = self.has_crowd(session)
        moments = []
        if has_crowd:
            moments = award_moments(self.awards.of(self.game(session), story)) + money_moments(session.match)
        if not self.is_the_end(session):
            return moments
        champions = self.placings(session)[0].sides[0] if self.series_after(session).champions else None
        moments += title_moments(champions, self.prizes_after(session).handouts)
        raised = [Raised(*each) for each in self.bowl_of(session).raised]
        if has_crowd or raised or self.occasion.prizes_of(session.id) or self.title_of(session):
            moments += [*raised, Together()]
        return moments

    def moments_seen(self, session: Session) -> int:
        """Of the show after this game, so that it goes on from there after a kill."""
        return self._store.awards.moments_seen(session.id)

    def note_moments_seen(self, session: Session, count: int) -> None:
        self._store.awards.save_moments_seen(session.id, count)

    def ending_waits(self, session: Session) -> bool:
        """It ended a series or had prizes. Continue leads back to it until `note_ending_seen`."""
        return self.game(session).ending_waits

    def note_ending_seen(self, session: Session) -> None:
        self._games.save_champions(session.id, [person.id for person in self.series_after(session).champions])
        if self.ending_waits(session):
            self._games.save(replace(self.game(session), ending_waits=False))

    def end_the_show(self, session: Session, moments: int) -> None:
        """It had so many, which were seen or skipped."""
        with self._store.change():
            self.note_moments_seen(session, moments)
            if self.is_the_end(session) and self.has_ending(session):
                session.crowned = True
                self.note_ending_seen(session)

    def has_ending(self, session: Session) -> bool:
        """It ended a series, or took prizes."""
        return self.game(session).series.is_last or bool(self.occasion.prizes_of(session.id))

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

    def bowl_of(self, session: Session) -> Bowl:
        return self.accounts.bowl(self.game(session).evening)

    def raised(self, session: Session) -> Amount | None:
        """By this evening's earlier games, for this game's cause. None if it has none."""
        return self.accounts.raised_before(self.game(session), session.match.setup)

    def tick(self, bowl: Bowl, lines: Iterable[Line]) -> int:
        """Once money has changed hands for a game, its end can't be undone."""
        if self._session and self._session.id in bowl.games:
            self._session.past = True
        return self.accounts.tick(bowl, lines)
