"""Everything that is settled before the first roll."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from game.play.games.traits import GameTraits
from game.rules import RULE_SETS, BadSetup
from game.rules.core import Position
from game.rules.registry import DEFAULT_GAME

from .bets import Amount, Bet
from .games.registry import TRAITS
from .players import Player, first_table
from .teams import find

STARTERS = ("chosen", "spinner", "rotate")
ENDLESS = 0


@dataclass(frozen=True)
class Standing:
    """One person's line in a series."""

    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    """For their places."""
    player: Player | None = None
    """As they last sat, so that they can be drawn after they have left. The first release kept only a name."""

    @property
    def who(self) -> str:
        return self.player.who if self.player else self.name.casefold()


@dataclass(frozen=True)
class Series:
    length: int = 1
    number: int = 1
    standings: tuple[Standing, ...] = ()
    """As they stood before this game."""

    @property
    def goes_on(self) -> bool:
        return self.length == ENDLESS or self.number < self.length

    @property
    def is_single_game(self) -> bool:
        return self.number == 1 and not self.goes_on

    @property
    def is_last(self) -> bool:
        """Of two games or more."""
        return self.number > 1 and not self.goes_on


@dataclass(frozen=True)
class Setup:
    game: str = DEFAULT_GAME
    players: tuple[Player, ...] = field(default_factory=first_table)
    options: Mapping[str, str] = field(default_factory=dict)
    first: int = 0
    starter: str = ""
    """One of STARTERS, or empty for the game's own custom."""
    real_dice: bool = False
    open_hands: bool = False
    series: Series = Series()
    bet: Bet = field(default_factory=Bet)
    """It waits through any game that can't be played for something."""

    @property
    def traits(self) -> GameTraits[Any]:
        return TRAITS[self.game]

    @property
    def worth(self) -> Amount | None:
        """Of one chip, if this game is played for something."""
        return self.bet.worth if self.traits.takes_bets else None

    @property
    def starts_by(self) -> str:
        return self.starter or self.traits.starter

    @property
    def people(self) -> list[Player]:
        """Everyone in the series so far, and then everyone at the table."""
        earlier = [line.player or Player(line.name) for line in self.series.standings]
        return earlier + [person for seat in self.players for person in seat.members]

    def start(self) -> Position:
        stakes = [player.chips for player in self.players]
        state: Position = RULE_SETS[self.game].start(len(self.players), self.first, self.options, stakes)
        return state

    def problem(self) -> BadSetup | None:
        """Why this can't be played."""
        try:
            self.start()
        except BadSetup as error:
            return error
        return None

    def seating(self, players: Sequence[Player]) -> "Setup":
        """With these players, and the same one first if they are still here."""
        found = find(players, self.players[self.first].name) if self.first < len(self.players) else None
        first = found[0] if found else 0
        return replace(self, players=tuple(players), first=first)

    def differences(self, other: "Setup") -> set[str]:
        """The names of the fields that differ."""
        return {each.name for each in fields(self) if getattr(self, each.name) != getattr(other, each.name)}

    def taking(self, names: Collection[str], other: "Setup") -> "Setup":
        """With the fields of these names as `other` has them. Options mean nothing without their game."""
        wanted = set(names)
        for pair in (("game", "options"), ("players", "first")):
            if not wanted.isdisjoint(pair):
                wanted.update(pair)
        return replace(self, **{each.name: getattr(other, each.name) for each in fields(self) if each.name in wanted})

    def with_player(self, seat: int, player: Player) -> "Setup":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def moving(self, seat: int, to: int) -> "Setup":
        players = list(self.players)
        players.insert(to % len(players), players.pop(seat))
        return self.seating(players)
