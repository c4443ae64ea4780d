"""The games that have been played: how a record's result reaches the database, and how it is found again."""

import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from game.people.person import UNKNOWN, new_id
from game.people.register import People
from game.people.seat import Table, everyone, guests
from game.play.bets import OUTSIDE_HOST
from game.play.match import Match
from game.play.nets import game_nets, game_stakes
from game.play.scores import scores
from game.rules.moves import changes_seats
from game.storage.database import COMING
from game.storage.files import BadFile
from game.storage.game_store import Game
from game.storage.library import Library
from game.storage.records import GameRecord, replaying
from game.storage.store import Store
from game.storage.work import Work

from .parcels import Parcels
from .roll_off import RollOff, contenders
from .series import Standing, standings

LONGEST_BREAK = 6 * 60 * 60
"""Seconds without a game, after which it is no longer the same evening."""
_A_DAY = 24 * 60 * 60


def is_recent(game: Game, now: float) -> bool:
    """A clock that has been set back counts too."""
    return abs(now - game.played) <= LONGEST_BREAK


class Archive:
    def __init__(self, store: Store, library: Library, people: People, parcels: Parcels) -> None:
        self.damaged: dict[Path, str] = {}
        """The records that can't be opened, each with the cause."""
        self._change = store.change
        self._games = store.games
        self._money = store.money
        self._occasions = store.occasions
        self._library = library
        self._people = people
        self._parcels = parcels
        self._copies: dict[Path, str] = {}
        """Further files of games that have one already, each with its game's id."""

    def is_other_party(self, table: Table, evening: str) -> bool:
        """Whether most of these guests have not played in that evening."""
        known = self._games.people_of(evening)
        return 2 * sum(guest.id not in known for guest in guests(table)) > len(guests(table))

    def evening_for(self, table: Table, when: float) -> str:
        """For a game that is begun at this table. Empty if it begins a new one."""
        latest = self._games.latest()
        if latest and is_recent(latest, when) and not self.is_other_party(table, latest.evening):
            return latest.evening
        return ""

    def note(self, game: Game, match: Match, winners: Collection[int], cast: Mapping[str, str], latest: bool) -> None:
        """A game's people, result, money and parcel, in one transaction. Without `winners` it is unfinished."""
        before = self._games.get(game.id)
        game = replace(game, finished=bool(winners), throws=0, ending_waits=game.ending_waits and bool(winners))
        with self._change():
            for person in match.history.people:
                self._people.keep(self._people.now(person))
            self._games.save(game, latest)
            self._games.save_players(game.id, scores(match, winners), cast or _host_of(match))
            self._note_money(game, match)
            self._games.save_champions(game.id, ())
            if winners and game.series.is_last:
                self.crown(game, match)
            if before and before.finished and not winners:
                self._occasions.move_prizes(game.id, COMING)
            # A game that was over when it came, as in an upgrade, leaves no parcel and takes no prize.
            if match.state.winners and before and (before.finished, before.file) == (False, game.file):
                self._parcels.note_end(game.id, match)
                self.end_with(game)
        if latest:
            self._people.note_playing(person.id for person in everyone(match.setup.players))

    def _note_money(self, game: Game, match: Match) -> None:
        worth = match.setup.worth
        unit = worth.unit if worth else ""
        self._money.save_nets(game.id, unit, game_nets(match, worth) if worth and match.state.winners else {})
        self._money.save_stakes(game.id, unit, game_stakes(match, worth) if worth and not game.finished else ())
        if match.setup.bet.cause:
            self._money.save_cause(match.setup.bet.cause)

    def end_with(self, game: Game) -> None:
        """If no game is to follow this one, it hands out the prizes."""
        if not game.series.goes_on and (game.series.is_last or self._occasions.prizes(COMING)):
            self._occasions.move_prizes(COMING, game.id)
            self._games.save(replace(game, ending_waits=True))

    def standings(self, game: Game) -> tuple[Standing, ...]:
        games = self._games.series_scores(game.series)
        final = games.pop() if game.finished and game.series.is_final else []
        return standings(games, self._people, final)

    def roll_off(self, game: Game, match: Match) -> RollOff:
        """For the finished last game of a series."""
        return RollOff.among(contenders(self.standings(game), match), match.seed, game.throws)

    def crown(self, game: Game, match: Match) -> None:
        """Keeps who is champion, once that is decided."""
        self._games.save_champions(game.id, [person.id for person in self.roll_off(game, match).champions])

    def take_in(self, name: str, record: GameRecord, known: Mapping[str, str]) -> Work[Game]:
        """For a record that the database lacks, or whose result it lacks. Raises BadFile.

        That comes of a kill between the two saves, a file added by hand, or an upgrade, which has `known` people.
        """
        game = self._games.get(record.id)
        if game and (game.finished or (game.file == name and not record.data.get("result"))):
            if not game.file:
                game = replace(game, file=name)
                self._games.save(game)
            return game
        match = yield from (replaying(record) if game else _as_far_as_needed(record))
        winners = record.winners_at(match.setup.players) or match.state.winners
        if game and game.file and not winners:
            return game
        cast = self._recast(match, {**self._games.cast(record.id), **known})
        played = record.played if record.played < time.time() + _A_DAY else 0
        before = self._games.latest()
        is_latest = game is None and (before is None or played >= before.played or record.evening == before.evening)
        if game is None:
            evening = record.evening or (self.evening_for(match.setup.players, played) if is_latest else "")
            series = replace(match.setup.series, id=match.setup.series.id or record.id)
            game = Game(record.id, evening or record.id, match.setup.game, name, played, series)
        game = replace(game, file=name, played=played, finished=bool(winners))
        self.note(game, match, winners, cast, is_latest)
        return game

    def _recast(self, match: Match, known: Mapping[str, str]) -> dict[str, str]:
        """Puts today's people in the place of those that a record names. Gives their ids, by those in the record."""
        recorded = match.history.people
        found = {
            person.id: self._people[known[person.id]] for person in recorded if known.get(person.id) in self._people
        }
        for person in recorded:
            if not person.id.startswith(UNKNOWN):
                found.setdefault(person.id, self._people.now(person))
        unknown = [person for person in recorded if person.id not in found]
        strangers = [replace(person, id=new_id()) for person in unknown]
        identified = self._people.identify_all(strangers, (person.id for person in found.values()))
        found |= {person.id: now for person, now in zip(unknown, identified, strict=True)}
        match.recast(lambda person: found.get(person.id, person))
        return {recorded_id: person.id for recorded_id, person in found.items()}

    def recast(self, match: Match, game: Game) -> None:
        """For a game that has been read from its record: with its people and its series as they are now."""
        self._recast(match, self._games.cast(game.id))
        match.setup = replace(match.setup, series=game.series)

    def path_of(self, game: Game) -> Path:
        return self._library.folder / game.file

    def look_through(self, thorough: bool = True) -> Work[None]:
        """Takes in what the folder has and the database lacks, and notices what has gone from it.

        Unless it is `thorough`, it looks only for what a kill can have left: a new record, or more of the latest.
        """
        latest = self._games.latest()
        names = self._library.names()
        files = {game.file: (game.id, game.finished) for game in (latest, self._games.waiting()) if game}
        if thorough or not files or not files.keys() <= names or len(names) != self._games.count_records():
            files = self._games.files()
        else:
            names = set(files)
        with self._change():
            for name in files.keys() - names:
                self._lose_file(files[name][0])
        self.damaged = {}
        unread = []
        unfinished = {name for name, (_id, finished) in files.items() if not finished}
        if not thorough:
            unfinished &= {latest.file} if latest else set()
        for name in (names - files.keys()) | (names & unfinished):
            with self._noting_damage(name, files):
                unread.append((name, self._library.read(self._library.folder / name)))
            yield
        # A game's own record speaks for it, or a copy would bring back an end that was undone.
        own = {game_id: name for name, (game_id, _finished) in self._games.files().items()} if unread else {}
        for name, record in sorted(unread, key=lambda each: (each[1].played, len(each[0]), each[0])):
            with self._noting_damage(name, files):
                if own.get(record.id, name) != name or (yield from self.take_in(name, record, {})).file != name:
                    self._copies[self._library.folder / name] = record.id
            yield

    @contextmanager
    def _noting_damage(self, name: str, files: Mapping[str, tuple[str, bool]]) -> Iterator[None]:
        try:
            yield
        except BadFile as error:
            self.damaged[self._library.folder / name] = str(error)
            if name in files:
                self._lose_file(files[name][0])

    def _lose_file(self, game_id: str) -> None:
        game = self._games.get(game_id)
        if game:
            self._games.save(replace(game, file=""))

    def newly_damaged(self) -> list[Path]:
        """Only those newer than the latest sound game, so that an old one doesn't nag for ever."""
        latest = self._games.latest()
        found = []
        for path in self.damaged:
            with suppress(OSError):
                if latest is None or path.stat().st_mtime >= latest.played:
                    found.append(path)
        return found

    def delete(self, game: Game) -> None:
        """With every copy, or one of those would take its place. Raises OSError."""
        for path in [self.path_of(game), *(path for path, owner in self._copies.items() if owner == game.id)]:
            self._library.delete(path)
        self._games.take_from_hall(game.id)

    def delete_damaged(self, path: Path) -> None:
        """Raises OSError."""
        self._library.delete(path)
        self.damaged.pop(path, None)


def _host_of(match: Match) -> dict[str, str]:
    """As a cast. One who sits out has money in the game, so must be remembered with it."""
    host = match.setup.bet.host
    return {} if host == OUTSIDE_HOST else {host.id: host.id}


def _as_far_as_needed(record: GameRecord) -> Work[Match]:
    """A stored result spares the replay, unless places, money or who was there at the end depend on the moves."""
    history = record.history
    setup = history.setup
    is_plain = setup.series.is_single_game and not setup.worth and not history.team_changes
    if is_plain and record.winners_at(setup.players) and not any(map(changes_seats, history.moves)):
        return history.begin()
    return (yield from replaying(record))
