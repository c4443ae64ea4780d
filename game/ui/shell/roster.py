"""The table that is being set: the menu's, or the one for the next game of a series."""

from collections.abc import Sequence
from dataclasses import replace

from game.language import _
from game.play.players import Player, join
from game.play.setup import Series, Setup
from game.rules import RULE_SETS
from game.storage.setups import MOST_PLAYERS
from game.words.problems import setup_problem
from game.words.terms import sentences

from .notices import Notices
from .preferences import Preferences


class Roster:
    def __init__(self, preferences: Preferences, notices: Notices, setup: Setup | None = None) -> None:
        """Without a `setup` of its own, it is the table that the settings remember."""
        self._preferences = preferences
        self._notices = notices
        self._own = setup

    @property
    def setup(self) -> Setup:
        return self._own or self._preferences.settings.table

    def set(self, setup: Setup) -> None:
        if self._own:
            self._own = setup
        self._preferences.change(table=replace(setup, series=Series(setup.series.length)))

    def seat(self, players: Sequence[Player]) -> None:
        self.set(self.setup.seating(players))

    def add(self, player: Player) -> None:
        players = self.setup.players
        if len(players) < MOST_PLAYERS:
            self.seat([*players, join(players, player)])
            return
        seats = RULE_SETS[self.setup.game].seats
        words = _("The table is full: this game is for {fewest} to {most} players.")
        self._notices.add(words.format(fewest=seats[0], most=seats[-1]), urgent=True)

    def playable(self) -> bool:
        """If not, the player is told why."""
        problem = setup_problem(self.setup)
        if problem:
            self._notices.add(sentences([problem]), urgent=True)
        return not problem
