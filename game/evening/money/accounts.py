"""The money of every evening, worked out from results, stakes and ticks. Debts stay with their own evening."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.evening.next_table import NextTable
from game.people.names import name_key
from game.people.person import Person
from game.people.register import People
from game.people.seat import everyone, guests
from game.play.bets import CAUSE, OUTSIDE_HOST, Amount
from game.play.nets import opening_stakes
from game.play.setup import ENDLESS, Series, Setup
from game.storage.database import COMING
from game.storage.game_store import Game
from game.storage.money_store import Entry
from game.storage.store import Store

from .bowl import Bowl, Line, negated, total


class Accounts:
    def __init__(
        self,
        store: Store,
        people: People,
        table: NextTable,
        under_way: Callable[[], Game | None],
        new_evening: Callable[[], str],
    ) -> None:
        """`under_way` gives the game that is in play or whose series goes on.

        `new_evening` gives the evening that a new game would be in. What is collected for one waits in that bowl.
        """
        self._store = store
        self._games = store.games
        self._money = store.money
        self._people = people
        self._table = table
        self._under_way = under_way
        self._new_evening = new_evening
        self._bowls: dict[str, Bowl] = {}
        self._as_of: object = None

    def bowl(self, evening: str) -> Bowl:
        """With the stakes of what is under way, if the host collects first. It is kept, as a crowd's is slow."""
        # A game is opened, borrowed rules are given back and an evening runs out with no change to the store.
        now = (self._store.changes, self._under_way(), self._table.setup, time.time() // 60)
        if self._as_of != now:
            self._as_of = now
            self._bowls = {}
        if evening not in self._bowls:
            self._bowls[evening] = self._as_it_stands(evening)
        return self._bowls[evening]

    def _as_it_stands(self, evening: str) -> Bowl:
        setup = self._table.setup
        if not setup.bet.collects_first:
            return self.so_far(evening)
        game = self._under_way_in(evening)
        if evening == self._new_evening() and not (game and game.finished) and self._has_collected_from(setup):
            return self.before_new_game()
        if game is None:
            so_far = self.so_far(evening)
            return self.before_new_game() if evening == self._new_evening() and not so_far.games else so_far
        in_play = self._money.stakes(game.id)
        games = _staked_games(game.series.following) if game.series.goes_on else 0
        if in_play and game.series.length == ENDLESS:
            games = 0
        stakes = [*in_play, *self._stakes_at_next_table(games, after=not game.finished)]
        return replace(self._add_up(evening, stakes), games_ahead=bool(in_play) + (games if setup.worth else 0))

    def _under_way_in(self, evening: str) -> Game | None:
        game = self._under_way()
        return game if game and game.evening == evening else None

    def _coming(self) -> str:
        game = self._under_way()
        return game.evening if game else self._new_evening()

    def _has_collected_from(self, setup: Setup) -> bool:
        """Whether any of these people have put in for a game that has not begun."""
        payers = {entry.person for _tick, entry in self._money.ticks(COMING)}
        return any(payers & {one.id, setup.bet.payer_for(one).id} for one in everyone(setup.players))

    def so_far(self, evening: str) -> Bowl:
        """Of the games that are over. Someone who has left the game in play has lost their stake already."""
        game = self._under_way_in(evening)
        return self._add_up(evening, self._money.stakes(game.id, forfeited=True) if game else [])

    def before_new_game(self) -> Bowl:
        """With the stakes of the game, or of the set series, that the next table would begin."""
        setup = self._table.setup
        games = _staked_games(setup.series) if setup.worth else 0
        bowl = self._add_up(self._new_evening(), self._stakes_at_next_table(games, after=False))
        return replace(bowl, games_ahead=games, is_for_new_game=True)

    def can_collect_for_new_game(self, evening: str) -> bool:
        setup = self._table.setup
        game = self._under_way_in(evening)
        is_between_games = evening == self._new_evening() and not (game and game.finished)
        return bool(setup.worth) and setup.bet.collects_first and is_between_games

    def to_collect(self, setup: Setup) -> Bowl | None:
        """Before this game begins: the bowl, if the host collects first and someone has yet to put in."""
        if not (setup.worth and setup.bet.collects_first and guests(setup.players)):
            return None
        bowl = self.bowl(self._coming()) if setup.series.id else self.before_new_game()
        return bowl if bowl.to_come else None

    def next_lot(self) -> int:
        """Known before the game's seed is, so that a team's odd cents are collected from those who will owe them."""
        return self._games.count_finished()

    def _stakes_at_next_table(self, games: int, after: bool) -> list[Entry]:
        """`after` the game in play."""
        setup = self._table.setup
        worth = setup.worth
        if worth is None:
            return []
        first = self.next_lot() + after
        stakes = (opening_stakes(setup, worth, lot) for lot in range(first, first + games))
        return [Entry(person_id, Amount(value, worth.unit)) for each in stakes for person_id, value in each.items()]

    def _add_up(self, evening: str, stakes: Iterable[Entry]) -> Bowl:
        nets = {game: self._money.nets(game.id) for game in reversed(self._games.of_evening(evening))}
        games = [game for game, entries in nets.items() if entries]
        won = _by_person(entry for game in games for entry in nets[game])
        staked = _by_person(stakes)
        ticks = self._money.ticks(*self._parts_of(evening))
        paid = _by_person(entry for _tick, entry in ticks)
        latest = {entry.person: tick for tick, entry in ticks}
        last = _by_person(entry for tick, entry in ticks if tick == latest[entry.person])
        lines = []
        for who in {*won, *staked, *paid}:
            due = total([*won[who], *negated(staked[who]), *negated(paid[who])])
            line = Line(self._person(who), total(won[who]), due, total(paid[who]), total(last[who]))
            # A host who doesn't play, or a cause, is left out while there is nothing to say.
            if line.shown or not (line.person == OUTSIDE_HOST or line.is_cause):
                lines.append(line)
        lines.sort(key=_place)
        return Bowl(evening, tuple(game.id for game in games), games[0].played if games else 0, tuple(lines))

    def _parts_of(self, evening: str) -> tuple[str, ...]:
        """Under which its bowl's ticks are kept."""
        return (evening, COMING) if evening == self._new_evening() else (evening,)

    def _person(self, person_id: str) -> Person:
        bet = self._table.setup.bet
        if person_id.startswith(CAUSE):
            name = bet.cause.name if bet.cause and bet.cause.id == person_id else self._money.cause_name(person_id)
            return Person(name, id=person_id)
        if person_id == OUTSIDE_HOST.id:
            return OUTSIDE_HOST
        return self._people.now(bet.host) if person_id == bet.host.id else self._people[person_id]

    def unpaid(self) -> list[Bowl]:
        """Of the evenings in which someone has yet to put in or take out, the latest first."""
        evenings = dict.fromkeys(evening or self._new_evening() for evening in self._money.uneven_evenings())
        return [bowl for bowl in map(self.bowl, evenings) if bowl.is_owing]

    def in_use(self) -> list[Bowl]:
        """The unpaid, after the one that the host collects in."""
        setup = self._table.setup
        collecting = [self._coming()] if setup.bet.collects_first and setup.worth else []
        if self._has_collected_from(setup):
            collecting.append(self._new_evening())
        return list({bowl.evening: bowl for bowl in (*map(self.bowl, collecting), *self.unpaid())}.values())

    def raised_before(self, game: Game, setup: Setup) -> Amount | None:
        """For this game's cause, by the earlier games of its evening. None if it has no cause."""
        bet = setup.bet
        if not (bet.cause and bet.worth):
            return None
        ids = [each.id for each in self._games.of_evening(game.evening)]
        nets = map(self._money.nets, ids[ids.index(game.id) + 1 :])
        given = total(_by_person(entry for entries in nets for entry in entries)[bet.cause.id])
        return next((amount for amount in given if amount.unit == bet.worth.unit), bet.worth.times(0))

    def tick(self, bowl: Bowl, lines: Iterable[Line]) -> int:
        """They have put in, or taken out, all that was due. Gives a number for `take_back`."""
        lines = [line for line in lines if line.due]
        due = [Entry(line.person.id, amount) for line in lines for amount in line.due]
        with self._store.change():
            for line in lines:
                if not (line.is_cause or line.person == OUTSIDE_HOST):
                    self._people.keep(self._people.now(line.person))
            if bowl.is_for_new_game and bowl.evening != COMING:
                # Only the stakes wait for the game, which may turn out to be another evening's.
                debts = self._debts(bowl.evening, lines)
                return self._money.save_tick(bowl.evening, debts, waiting=_less(due, debts))
            if bowl.evening == self._new_evening():
                # This tick has counted what they had put in for a new game, so that waits no longer.
                self._money.move_ticks(COMING, bowl.evening, [line.person.id for line in lines])
            return self._money.save_tick(bowl.evening, due)

    def _debts(self, evening: str, lines: Sequence[Line]) -> list[Entry]:
        """What would leave these people even, if no more were played."""
        ids = {line.person.id for line in lines}
        nets = [Entry(line.person.id, amount) for line in lines for amount in line.net]
        return _less(nets, [entry for _tick, entry in self._money.ticks(evening) if entry.person in ids])

    def untick(self, bowl: Bowl, line: Line) -> None:
        """Takes back their latest tick, but for any part of it that paid for another evening."""
        parts = self._parts_of(bowl.evening)
        ticks = [tick for tick, entry in self._money.ticks(*parts) if entry.person == line.person.id]
        if ticks:
            self._money.delete_part(ticks[-1], line.person.id, parts)

    def take_back(self, tick: int) -> None:
        self._money.delete_tick(tick)

    def claim_ticks(self, game: Game, setup: Setup) -> None:
        """What was collected for a new game belongs to its evening, unless this is other people's game."""
        if self._has_collected_from(setup):
            self._money.move_ticks(COMING, game.evening, [entry.person for _tick, entry in self._money.ticks(COMING)])


def _staked_games(series: Series) -> int:
    """From this game on. A series with no set end is collected for a game at a time."""
    return 1 if series.length == ENDLESS else series.length - series.number + 1


def _by_person(entries: Iterable[Entry]) -> defaultdict[str, list[Amount]]:
    found = defaultdict(list)
    for person_id, amount in entries:
        found[person_id].append(amount)
    return found


def _less(entries: Iterable[Entry], others: Iterable[Entry]) -> list[Entry]:
    by_person = _by_person([*entries, *(Entry(person_id, amount.times(-1)) for person_id, amount in others)])
    return [Entry(person_id, amount) for person_id, amounts in by_person.items() for amount in total(amounts)]


def _place(line: Line) -> tuple[bool, bool, str, str]:
    """In a crowd, a name is found sooner by the alphabet."""
    takes_out = any(amount.value > 0 for amount in line.shown)
    return not takes_out, not line.shown, name_key(line.person.name), line.person.id
