"""The table that is being set: the menu's, or the one for the next game of a series."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.play.people import recognised
from game.play.players import Player, join, usual_stake
from game.play.seating import SeatingHistory
from game.play.session import Session
from game.play.setup import Series, Setup
from game.play.teams import joining, smallest_team
from game.rules.registry import DEFAULT_GAME
from game.storage.settings import Settings
from game.storage.setups import MOST_PLAYERS
from game.words.language import _
from game.words.problems import setup_problem
from game.words.terms import listed, sentences

from .notices import Notices
from .preferences import Preferences


def menu_setup(settings: Settings) -> Setup:
    return replace(settings.table, options=settings.options_for(settings.table.game))


def with_menus_changes(setup: Setup, settings: Settings) -> Setup:
    """With whatever was changed in the menu while its game was waiting."""
    return setup.taking(settings.untried, menu_setup(settings))


class Roster:
    def __init__(self, preferences: Preferences, notices: Notices, after: Session | None = None) -> None:
        """It is the table that the settings remember, unless it is for the game `after` a finished one."""
        self._preferences = preferences
        self._notices = notices
        self._after = after
        self.history = SeatingHistory()

    @property
    def setup(self) -> Setup:
        return self._after.next_setup() if self._after else menu_setup(self._preferences.settings)

    def set(self, setup: Setup) -> None:
        """The game and its options have ways of their own: `pick` and `choose`."""
        setup = replace(setup, players=self._recognised(setup.players))
        settings = self._preferences.settings
        changed = setup.differences(self.setup)
        if self._after:
            self._after.plan_next(setup)
        # The menu follows each change that is made at a scoreboard, and keeps the rest of its own.
        table = settings.table.taking(changed - {"options"}, setup)
        table = replace(table, options=settings.table.options, series=Series(table.series.length))
        self._preferences.change(table=table, untried=self._untried(changed))

    def _untried(self, changed: Iterable[str]) -> tuple[str, ...]:
        untried = self._preferences.settings.untried
        return untried if self._after else tuple(sorted({*untried, *changed}))

    def pick(self, game: str) -> None:
        """With the options that were last chosen for it."""
        if game != self.setup.game:
            self.set(replace(self.setup, game=game, options=self._preferences.settings.options_for(game)))

    def _recognised(self, players: Sequence[Player]) -> tuple[Player, ...]:
        return recognised(players, self.setup.people, self._preferences.settings.known)

    def choose(self, changes: Mapping[str, str]) -> None:
        """Changes options of this game, and of no other."""
        setup = self.setup
        self.set(replace(setup, options={**setup.options, **changes}))
        settings = self._preferences.settings
        options = {**settings.options_for(setup.game), **changes}
        if setup.game == DEFAULT_GAME:
            self._preferences.change(table=replace(settings.table, options=options))
        else:
            self._preferences.change(options={**settings.options, setup.game: options})

    def seat(self, players: Sequence[Player]) -> None:
        """It can be undone."""
        before = self.setup
        after = before.seating(self._recognised(players))
        self.history.note(before, after)
        self.set(after)

    @property
    def just_removed(self) -> bool:
        """Pages other than Seats offer undo only then."""
        return self.history.just_removed(self.setup)

    def undo(self) -> None:
        if self.history.can_undo(self.setup):
            self.set(self.history.undo(self.setup))

    def add(self, player: Player) -> None:
        """They start with as many chips as most of the others."""
        players = self.setup.players
        player = replace(player, chips=usual_stake(players))
        if len(players) < MOST_PLAYERS:
            self.seat([*players, join(players, player)])
            return
        seat = smallest_team(players) if player.is_guest else None
        if seat is not None:
            table = joining(players, seat, player)
            self.seat(table)
            words = _("Every seat is taken, so {name} shares one with {mates}.")
            *mates, name = (member.name for member in table[seat].members)
            self._notices.add(words.format(name=name, mates=listed(mates)), urgent=True)
        elif player.is_guest:
            words = _("The table is full: it has {seats} seats, and four people at most can share one.")
            self._notices.add(words.format(seats=MOST_PLAYERS), urgent=True)
        else:
            self._notices.add(_("The table is full, and a computer needs a seat of its own."), urgent=True)

    def playable(self) -> bool:
        """If not, the player is told why."""
        problem = setup_problem(self.setup)
        if problem:
            self._notices.add(sentences([problem]), urgent=True)
        return not problem
