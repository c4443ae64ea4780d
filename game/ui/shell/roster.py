"""The table that is being set: the menu's, or the one for the next game of a series."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.language import _
from game.play.people import recognised
from game.play.players import Player, join
from game.play.session import Session
from game.play.setup import Series, Setup
from game.rules import RULE_SETS
from game.rules.registry import DEFAULT_GAME
from game.storage.setups import MOST_PLAYERS
from game.words.problems import setup_problem
from game.words.terms import sentences

from .notices import Notices
from .preferences import Preferences


class Roster:
    def __init__(self, preferences: Preferences, notices: Notices, after: Session | None = None) -> None:
        """It is the table that the settings remember, unless it is for the game `after` a finished one."""
        self._preferences = preferences
        self._notices = notices
        self._after = after

    @property
    def setup(self) -> Setup:
        if self._after:
            return self._after.next_setup()
        settings = self._preferences.settings
        return replace(settings.table, options=settings.options_for(settings.table.game))

    def set(self, setup: Setup) -> None:
        """Everything but the options, which stay with their game: see `choose`."""
        setup = replace(setup, players=self._recognised(setup.players))
        if self._after:
            self._after.plan_next(setup)
            # The menu gets the new seating, and keeps its own options.
            setup = replace(self._preferences.settings.table, players=setup.players, first=setup.first)
        options = self._preferences.settings.table.options
        self._preferences.change(table=replace(setup, options=options, series=Series(setup.series.length)))

    def _recognised(self, players: Sequence[Player]) -> tuple[Player, ...]:
        return recognised(players, self.setup.people, self._preferences.settings.known)

    def choose(self, changes: Mapping[str, str]) -> None:
        """Changes options of the menu's game, and of no other."""
        settings = self._preferences.settings
        game = settings.table.game
        options = {**settings.options_for(game), **changes}
        if game == DEFAULT_GAME:
            self._preferences.change(table=replace(settings.table, options=options))
        else:
            self._preferences.change(options={**settings.options, game: options})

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
