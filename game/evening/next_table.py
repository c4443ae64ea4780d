"""The table for the next game. The menu, Change, Seats and the phones all edit this one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from game.people.looks import first_table, told_apart
from game.people.person import Person
from game.people.register import People
from game.people.seat import MOST_SEATS, Seat, everyone, usual_stake
from game.people.teams import joining, smallest_team, staying
from game.play.games.registry import TRAITS
from game.play.setup import Series, Setup
from game.storage.store import SavedTable, Store
from game.words import terms
from game.words.language import _

from .seating import SeatingHistory


def _rules_of(setup: Setup) -> Setup:
    return replace(setup, players=(), first=0)


class NextTable:
    def __init__(self, store: Store, people: People, on_new_series: Callable[[Series], object]) -> None:
        self.setup = Setup()
        self.history = SeatingHistory()
        self._saved = SavedTable(self.setup)
        self._is_borrowing = False
        self._store = store
        self._people = people
        self._on_new_series = on_new_series

    def load(self) -> None:
        self._saved = self._store.next_table(self._people) or SavedTable(Setup(players=first_table()))
        self.setup = self._saved.setup
        self._keep(self.setup)

    @property
    def follows(self) -> str:
        """The id of the game whose people these are."""
        return self._saved.follows

    def options_for(self, game: str) -> Mapping[str, str]:
        """Those that the host last chose for it."""
        return {**TRAITS[game].first_options, **self._saved.chosen.get(game, {})}

    def set(self, setup: Setup) -> None:
        """The game and its options have ways of their own: `pick` and `choose`."""
        before = self.setup
        with self._store.change():
            if _rules_of(setup) != _rules_of(before):
                self._is_borrowing = False
                self._saved = replace(self._saved, borrows=False)
            self._keep(setup)
            if self.setup.series != before.series:
                self._on_new_series(self.setup.series)

    def recast(self, now: Callable[[Person], Person]) -> None:
        """With each person as `now` gives them."""
        self._saved = replace(self._saved, setup=self._saved.setup.recast(now))
        self._keep(self.setup.recast(now))

    def _keep(self, setup: Setup) -> None:
        setup = setup.recast(self._people.now)
        series = Series(setup.series.length, has_final=setup.series.has_final and setup.series.length != 1)
        self.setup = replace(setup, players=told_apart(setup.players), series=series, lot=None)
        own = self._saved.setup if self._is_borrowing else self.setup
        self._saved = replace(self._saved, setup=replace(own, players=self.setup.players, first=setup.first))
        with self._store.change():
            for person in everyone(self.setup.players):
                self._people.keep(person)
            if self._saved != self._store.next_table(self._people):
                self._store.save_next_table(self._saved)

    def follow(self, game_id: str, played: Setup, is_own: bool) -> None:
        """The next game has this one's people. If it was not set at this table, its rules are only borrowed."""
        self._is_borrowing |= not is_own
        self._saved = replace(self._saved, follows=game_id, borrows=self._is_borrowing)
        after = replace(played, first=played.next_first).seating(staying(played.players))
        # The spinner's pick is not the host's.
        if played.starts_by == "spinner":
            after = replace(after, first=self.setup.seating(after.players).first)
        # Those who watch a final are still here.
        if played.series.is_final:
            after = replace(after, players=self.setup.players, first=self.setup.first, series=self.setup.series)
        self._keep(after)

    def has_changes_for(self, game_id: str, played: Setup) -> bool:
        """Whether the game after this one is to have other rules or other seats."""
        rules_differ = _rules_of(replace(self.setup, series=played.series)) != _rules_of(played)
        seats_differ = not played.series.is_final and self.setup.players != staying(played.players)
        return self.follows == game_id and (rules_differ or seats_differ)

    def borrow_again(self, played: Setup) -> None:
        """For the game that it follows, when that is opened again."""
        if self._saved.borrows:
            self._is_borrowing = True
            self._keep(replace(played, players=self.setup.players, first=self.setup.first))

    def give_back(self) -> None:
        """The menu keeps its own rules."""
        self._is_borrowing = False
        self.setup = self._saved.setup

    def remember_game(self, game: str) -> None:
        """For the menu, while other rules are borrowed."""
        own = replace(self._saved.setup, game=game, options=self.options_for(game))
        self._saved = replace(self._saved, setup=own)
        self._keep(self.setup)

    def pick(self, game: str) -> None:
        if game != self.setup.game:
            self.set(replace(self.setup, game=game, options=self.options_for(game)))

    def choose(self, changes: Mapping[str, str]) -> None:
        """Changes options of this game, and of no other."""
        game = self.setup.game
        self._saved = replace(self._saved, chosen={**self._saved.chosen, game: {**self.options_for(game), **changes}})
        self.set(replace(self.setup, options={**self.setup.options, **changes}))

    def seat(self, players: Sequence[Seat]) -> None:
        """It can be undone."""
        before = self.setup
        self.set(before.seating(players))
        self.history.note(before, self.setup)

    @property
    def just_removed(self) -> bool:
        """Pages other than Seats offer undo only then."""
        return self.history.just_removed(self.setup)

    def undo(self) -> None:
        if self.history.can_undo(self.setup):
            self.set(self.history.undo(self.setup))

    def add(self, seat: Seat) -> str:
        """They start with as many chips as most of the others. Gives what the host should be told, if anything."""
        players = self.setup.players
        if len(players) < MOST_SEATS:
            self.seat([*players, seat.with_chips(usual_stake(players))])
            return ""
        if not seat.is_guest:
            return _("The table is full, and a computer needs a seat of its own.")
        team = smallest_team(players)
        if team is None:
            words = _("The table is full: it has {seats} seats, and four people at most can share one.")
            return words.format(seats=MOST_SEATS)
        self.seat(joining(players, team, seat.lead))
        *mates, name = (member.name for member in self.setup.players[team].members)
        return _("Every seat is taken, so {name} shares one with {mates}.").format(name=name, mates=terms.listed(mates))
