"""Everything that is settled before the first roll."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from game.people.person import Person
from game.people.seat import Seat, everyone, find
from game.play.games.traits import GameTraits
from game.rules import RULE_SETS, BadSetup
from game.rules.core import Position
from game.rules.registry import DEFAULT_GAME

from .bets import Amount, Bet
from .games.registry import TRAITS

STARTERS = ("chosen", "spinner", "rotate")
ENDLESS = 0


@dataclass(frozen=True)
class Series:
    length: int = 1
    number: int = 1
    id: str = ""
    """That of its first game. Empty until that has begun."""
    has_final: bool = False
    """One more game follows those of its `length`, among the best placed."""

    @property
    def goes_on(self) -> bool:
        return self.length == ENDLESS or self.number < self.length + self.has_final

    @property
    def is_final(self) -> bool:
        return self.has_final and not self.goes_on

    @property
    def following(self) -> "Series":
        return replace(self, number=self.number + 1)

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
    players: tuple[Seat, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    first: int = 0
    starter: str = ""
    """One of STARTERS, or empty for the game's own custom."""
    real_dice: bool = False
    open_hands: bool = False
    series: Series = Series()
    bet: Bet = field(default_factory=Bet)
    """It waits through any game that can't be played for something."""
    lot: int | None = field(default=None, compare=False)
    """Decides who of a team has an odd cent, in place of the seed, where stakes were collected first."""

    @property
    def traits(self) -> GameTraits[Any]:
        return TRAITS[self.game]

    @property
    def worth(self) -> Amount | None:
        """Of one chip, if this game is played for something. A final is played for the title alone."""
        return self.bet.worth if self.traits.takes_bets and not self.series.is_final else None

    @property
    def starts_by(self) -> str:
        return self.starter or self.traits.starter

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

    def seating(self, players: Sequence[Seat]) -> "Setup":
        """With these seats. The same person goes first, or else whoever sat after them."""
        order = everyone((*self.players[self.first :], *self.players[: self.first]))
        found = next(filter(None, (find(players, person.id) for person in order)), (0, 0))
        return replace(self, players=tuple(players), first=found[0])

    def recast(self, now: Callable[[Person], Person]) -> "Setup":
        """With each person as `now` gives them."""
        free = frozenset(now(Person("", id=person_id)).id for person_id in self.bet.free)
        bet = replace(self.bet, free=free, host=now(self.bet.host))
        return replace(self, players=tuple(seat.recast(now) for seat in self.players), bet=bet)

    @property
    def next_first(self) -> int:
        """Who starts the game after this one."""
        return (self.first + 1) % len(self.players) if self.starts_by == "rotate" else self.first

    def with_player(self, seat: int, player: Seat) -> "Setup":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def moving(self, seat: int, to: int) -> "Setup":
        players = list(self.players)
        players.insert(to % len(players), players.pop(seat))
        return self.seating(players)
