"""The table that is being set: the menu's, or the one for the next game of a series."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.play.players import Player, join
from game.play.setup import Series, Setup
from game.rules import RULE_SETS
from game.storage.setups import MOST_PLAYERS
from game.words.terms import sentence

if TYPE_CHECKING:
    from game.ui.shell.app import App


class Roster:
    def __init__(self, app: "App", setup: Setup | None = None) -> None:
        self._app, self._own = app, setup

    @property
    def setup(self) -> Setup:
        return self._own or self._app.settings.table

    def set(self, setup: Setup) -> None:
        if self._own:
            self._own = setup
        self._app.change(table=replace(setup, series=Series(setup.series.length)))

    def seat(self, players: Sequence[Player]) -> None:
        self.set(self.setup.seating(players))

    def add(self, player: Player) -> bool:
        players = self.setup.players
        if len(players) >= MOST_PLAYERS:
            seats = RULE_SETS[self.setup.game].seats
            self._app.notices.add(
                f"The table is full: this game is for {seats[0]} to {seats[-1]} players.", urgent=True
            )
            return False
        self.seat([*players, join(players, player)])
        return True

    def playable(self) -> bool:
        """If not, the player is told why."""
        if problem := self.setup.problem():
            self._app.notices.add(sentence(problem), urgent=True)
        return not problem
