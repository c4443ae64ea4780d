"""Fills a new database from a data folder that has none. It changes no file, so a kill in between loses nothing.

The releases before the database kept the table and the groups in `settings.json`, a series in its games' records, and
what was unpaid in `evening.json`.
"""

import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from game.people.looks import unlike
from game.people.names import clean_name, distinct
from game.people.person import UNKNOWN, Person
from game.people.register import People
from game.people.seat import Table, everyone
from game.people.teams import staying
from game.play.bets import OUTSIDE_HOST, Amount
from game.play.games.registry import TRAITS
from game.play.match import History
from game.play.scores import FIRST_PLACE_POINTS, Score
from game.play.setup import Series
from game.rules import RULE_SETS
from game.rules.registry import DEFAULT_GAME
from game.storage.files import BadFile, read_json, record_names
from game.storage.game_store import Game
from game.storage.money_store import Entry
from game.storage.records import GameRecord, digest_of, replay, time_played
from game.storage.settings import SETTINGS_FILE
from game.storage.setups import COUNTS, is_unit, optional, read_person, read_players, read_setup, required, setup_json
from game.storage.store import SavedTable, Store
from game.storage.work import Work
from game.words.language import _

from .people import OldPeople, OldPerson
from .records import id_for, old_amount, read_record, upgraded_player, upgraded_setup

TakeIn = Callable[[str, GameRecord, Mapping[str, str]], Work[Game]]
"""Takes in the record of this name, in which these ids stand for those people."""
_MOST_LOST_GAMES = 1000
_NETS = range(-(10**12), 10**12)


def _old_file(path: Path) -> dict[str, Any]:
    try:
        return read_json(path, 1)
    except BadFile:
        return {}


def _list(data: object, key: str) -> list[Any]:
    return optional(data, key, list[Any]())


def _dict(data: object, key: str) -> dict[str, Any]:
    return optional(data, key, dict[str, Any]())


class Upgrade:
    def __init__(self, folder: Path, store: Store, people: People, take_in: TakeIn) -> None:
        self._folder = folder
        self._store = store
        self._games = store.games
        self._people = people
        self._take_in = take_in
        self._settings = _old_file(folder / SETTINGS_FILE)
        self._shelves = OldPeople()
        self._records: list[tuple[str, GameRecord]] = []
        """With each one's file, the earliest first."""
        self._series: dict[str, list[GameRecord]] = {}
        """For each game, those of its series that came before it."""
        self._champions: dict[str, list[OldPerson]] = {}

    def run(self) -> Work[bool]:
        """Gives True if there had been a database before."""
        yield from self._read_records()
        yield from self._meet_the_players()
        known = [Person(clean_name(name), id=id_for(str(key))) for name, key in _dict(self._settings, "known").items()]
        renamed = [(person, self._shelves.find(person)) for person in known if person.name]
        self._shelves.meet([replace(shelf.person, name=one.name, id=one.id) for one, shelf in renamed if shelf], "")
        table = self._next_table()
        groups = self._groups()
        casts: dict[str, dict[str, str]] = defaultdict(dict)
        for shelf in self._shelves.all:
            self._people.keep(self._shelves.person(shelf))
            for game, key in shelf.games.items():
                casts[game][key] = shelf.present.id
        yield from self._take_in_games(casts)
        self._keep_debts()
        for name, group in groups.items():
            self._store.save_seats(name, tuple(seat.recast(self._people.now) for seat in group))
        if table:
            self._store.save_next_table(replace(table, setup=table.setup.recast(self._people.now)))
        return any(record.evening for _name, record in self._records)

    def _read_records(self) -> Work[None]:
        """Of a game's copies, the one that got furthest. Damaged ones are left for the menu to tell of."""
        found: dict[str, tuple[str, GameRecord]] = {}
        for name in sorted(record_names(self._folder / "games"), key=lambda name: (len(name), name)):
            with suppress(BadFile):
                record = read_record(self._folder / "games" / name)
                if record.id not in found or _progress(record) > _progress(found[record.id][1]):
                    found[record.id] = (name, record)
            yield
        # A game with no date, or one from a clock that was wrong, must not pass for the latest.
        tomorrow = time.time() + 24 * 60 * 60
        self._records = sorted(found.values(), key=lambda each: (each[1].played * (each[1].played < tomorrow), each[0]))

    def _meet_the_players(self) -> Work[None]:
        waiting: list[GameRecord] = []
        for _name, record in self._records:
            yield
            if "game_id" in record.data:
                continue
            before = next((each for each in reversed(waiting) if _is_followed_by(each, record)), None)
            self._series[record.id] = [*self._series[before.id], before] if before else []
            if before:
                waiting.remove(before)
            if "result" in record.data and record.history.setup.series.goes_on:
                waiting.append(record)
            earlier = [each.id for each in self._series[record.id]]
            people = [person if person.avatar else unlike(person, ()) for person in record.history.people]
            self._shelves.meet(people, record.id, earlier)
            keys = [id_for(key) for key in _list(record.data, "champions") if isinstance(key, str)]
            self._champions[record.id] = list(filter(None, map(self._shelves.with_key, keys)))

    def _next_table(self) -> SavedTable | None:
        """The menu's, unless a waiting series had its own. Then `untried` named what the menu had changed since."""
        chosen = {game: _dict(_dict(self._settings, "options"), game) for game in RULE_SETS}
        menu = _dict(self._settings, "table")
        chosen[DEFAULT_GAME] = _dict(menu, "options")
        chosen = {
            game: {key: value for key, value in given.items() if value in RULE_SETS[game].options.get(key, ())}
            for game, given in chosen.items()
        }
        game = optional(menu, "game", DEFAULT_GAME, list(RULE_SETS))
        data = {**menu, "options": {**TRAITS[game].first_options, **chosen[game]}}
        latest = self._records[-1][1] if self._records else None
        goes_on = latest is not None and latest.history.setup.series.goes_on
        waits = latest is not None and (goes_on or "result" not in latest.data)
        follows = ""
        if latest and waits and (goes_on or "next" in latest.data):
            follows = latest.id
            planned = _dict(latest.data, "next") or _table_after(latest)
            untried = _list(self._settings, "untried")
            for pair in (["game", "options"], ["players", "first"]):
                untried = untried + pair if any(key in untried for key in pair) else untried
            data = {**planned, **{key: data.get(key) for key in untried if isinstance(key, str)}}
        try:
            setup = read_setup(upgraded_setup(data))
        except BadFile:
            return None
        earlier = [each.id for each in (*self._series.get(latest.id, ()), latest)] if latest and waits else []
        setup = replace(setup, players=staying(setup.players), series=Series(setup.series.length))
        people = [person for person in History(setup, 0).people if person.id.startswith(UNKNOWN)]
        shelves = self._shelves.meet(people, "", earlier)
        now = {person.id: self._shelves.person(shelf) for person, shelf in zip(people, shelves, strict=True)}
        setup = setup.recast(lambda person: now.get(person.id, person))
        for person in everyone(setup.players):
            self._people.keep(person)
        first = setup.first if setup.first in range(len(setup.players)) else 0
        return SavedTable(replace(setup, first=first), chosen, follows)

    def _groups(self) -> dict[str, Table]:
        """Someone who is in no game keeps the look that their group gave them."""
        groups: dict[str, Table] = {}
        saved = _dict(self._settings, "groups")
        for name in saved:
            try:
                seats = read_players([upgraded_player(entry) for entry in required(saved, name, list)])
            except BadFile:
                continue
            title = distinct(clean_name(name) or _("Group"), {*groups, *saved} - {name})
            groups[title] = tuple(seat.recast(lambda one: self._known(self._shelves.find(one), one)) for seat in seats)
        return groups

    def _known(self, shelf: OldPerson | None, stranger: Person) -> Person:
        person = self._shelves.person(shelf or self._shelves.meet([unlike(stranger, ())], "")[0])
        self._people.keep(person)
        return person

    def _id_of(self, person: Person) -> str:
        """For a line of standings or sums, where the key holds although the name may be one since given up."""
        return self._known(self._shelves.with_key(person.id), person).id

    def _take_in_games(self, casts: Mapping[str, Mapping[str, str]]) -> Work[None]:
        evenings: dict[str, str] = {}
        """By the key of an old evening's sums, and by game."""
        for name, record in self._records:
            if record.id in self._series:
                earlier = self._series[record.id]
                sums = optional(record.data.get("ledger"), "evening", "")
                evening = evenings.get(sums) or (evenings.get(earlier[-1].id, "") if earlier else "")
                series = replace(record.history.setup.series, id=(earlier[0] if earlier else record).id)
                history = replace(record.history, setup=replace(record.history.setup, series=series))
                record = replace(record, history=history, evening=evening)
            try:
                game = yield from self._take_in(name, record, casts.get(record.id, {}))
            except BadFile:
                continue
            if record.id in self._series:
                evenings |= dict.fromkeys(filter(None, (sums, game.id)), game.evening)
                self._keep_series(game, record, casts.get(record.id, {}))

    def _keep_series(self, game: Game, record: GameRecord, cast: Mapping[str, str]) -> None:
        if "roll_off" in record.data or "champions" in record.data:
            self._games.save(replace(game, throws=len(_list(record.data, "roll_off"))))
            self._games.save_champions(game.id, [shelf.present.id for shelf in self._champions[game.id]])
        if self._series[game.id]:
            return
        # Its earlier games were deleted, so only its own standings tell of them.
        lines = [upgraded_player(line) for line in _list(record.data.get("series"), "standings")]
        named = [(line, read_person(line)) for line in lines if read_person(line).name]
        ids = [cast.get(person.id) or self._id_of(person) for _line, person in named]
        for number in range(1, min(game.series.number, _MOST_LOST_GAMES) if named else 0):
            scores = []
            for (line, _person), person_id in zip(named, ids, strict=True):
                wins = optional(line, "wins", 0, COUNTS)
                points = max(optional(line, "points", 0, COUNTS), wins * FIRST_PLACE_POINTS)
                if number <= optional(line, "games", 0):
                    scores.append(Score(person_id, None, number <= wins, points if number == 1 else 0))
            series = replace(game.series, number=number)
            self._save_lost_game(Game(f"{game.id}-{number}", game.evening, "", "", game.played, series), scores)

    def _save_lost_game(self, game: Game, scores: Sequence[Score]) -> None:
        self._games.save(replace(game, finished=True))
        self._games.save_players(game.id, scores, {})

    def _keep_debts(self) -> None:
        """Only one evening could be unpaid: that of `evening.json`, or the latest if that file is lost."""
        old = [record for _name, record in self._records if record.id in self._series]
        ledgers = {record.id: _dict(record.data, "ledger") for record in old}
        sums = _old_file(self._folder / "evening.json")
        keys = [optional(ledger, "evening", "") for ledger in (*ledgers.values(), sums)]
        unpaid = "" if optional(sums, "paid", False) else next(filter(None, reversed(keys)), "")
        paid: dict[str, dict[tuple[str, str], Decimal]] = defaultdict(lambda: defaultdict(Decimal))
        owing = digest_of(unpaid)
        for game_id, ledger in ledgers.items():
            game = self._games.get(game_id)
            if game and unpaid and ledger.get("evening") == unpaid:
                owing = game.evening
            elif game:
                for person_id, net in self._store.money.nets(game_id):
                    paid[game.evening][person_id, net.unit] += net.value
        for evening, nets in paid.items():
            ticks = [Entry(person_id, Amount(net, unit)) for (person_id, unit), net in nets.items() if net]
            self._store.money.save_tick(evening, ticks)
        recorded = [ledger.get("game") for game_id, ledger in ledgers.items() if self._games.get(game_id)]
        for line in _list(sums, "games") if unpaid else ():
            if optional(line, "game", "") not in recorded:
                self._keep_lost_debt(line, owing)

    def _keep_lost_debt(self, line: object, evening: str) -> None:
        """Of a game whose record was deleted."""
        unit = optional(line, "unit", "")
        nets: dict[str, Decimal] = defaultdict(Decimal)
        for entry in _list(line, "nets"):
            person = read_person(upgraded_player(entry))
            person_id = self._id_of(person) if person.name else OUTSIDE_HOST.id
            nets[person_id] += old_amount(optional(entry, "net", 0, _NETS), unit)
        if nets and not sum(nets.values()) and is_unit(unit):
            game_id = digest_of(optional(line, "game", ""))
            scores = [Score(person_id, None) for person_id in nets if person_id != OUTSIDE_HOST.id]
            game = Game(game_id, evening, DEFAULT_GAME, "", time_played(line, "ended"), Series(id=game_id))
            self._save_lost_game(game, scores)
            self._store.money.save_nets(game_id, unit, nets)


def _progress(record: GameRecord) -> tuple[bool, float, int]:
    return "result" in record.data, record.played, len(record.history.moves)


def _is_followed_by(record: GameRecord, sequel: GameRecord) -> bool:
    history = record.history
    if history.setup.series.number + 1 != sequel.history.setup.series.number:
        return False
    if "follows" in sequel.data:
        return bool(sequel.data["follows"] == f"{zlib.crc32(ascii((history.seed, history.moves)).encode()):08x}")
    # The first release didn't say, but listed everyone in the standings.
    listed = [optional(line, "name", "") for line in _list(sequel.data.get("series"), "standings")]
    return all(seat.name in listed for seat in history.setup.players)


def _table_after(record: GameRecord) -> dict[str, Any]:
    try:
        setup = replay(record).setup
    except BadFile:
        return {}
    return setup_json(replace(setup, first=setup.next_first))
