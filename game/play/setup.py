"""Everything that is settled before the first roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.rules import RULE_SETS, BadSetup, State

from .players import FIRST_TABLE, Player

STARTERS = ("chosen", "spinner", "rotate")
ENDLESS = 0


@dataclass(frozen=True)
class Standing:
    name: str
    games: int = 0
    wins: int = 0


@dataclass(frozen=True)
class Series:
    length: int = 1
    number: int = 1
    standings: tuple[Standing, ...] = ()
    """As they stood before this game."""

    @property
    def goes_on(self) -> bool:
        return self.length == ENDLESS or self.number < self.length


@dataclass(frozen=True)
class Setup:
    game: str = "lcr"
    players: tuple[Player, ...] = FIRST_TABLE
    options: Mapping[str, str] = field(default_factory=dict)
    first: int = 0
    starter: str = ""
    """One of STARTERS, or empty for the game's own custom."""
    real_dice: bool = False
    open_hands: bool = False
    series: Series = Series()

    @property
    def starts_by(self) -> str:
        # In LCR the later seats have the edge, so the start goes round.
        return self.starter or ("rotate" if self.game == "lcr" else "chosen")

    def start(self) -> State:
        stakes = [player.chips for player in self.players]
        state: State = RULE_SETS[self.game].start(len(self.players), self.first, self.options, stakes)
        return state

    def problem(self) -> str:
        """Why this can't be played, or nothing."""
        try:
            self.start()
        except BadSetup as error:
            return str(error)
        return ""

    def seating(self, players: Sequence[Player]) -> "Setup":
        """With these players, and the same one first if they are still here."""
        names = [player.name for player in players]
        starter = self.players[self.first].name if self.first < len(self.players) else ""
        return replace(self, players=tuple(players), first=names.index(starter) if starter in names else 0)

    def with_player(self, seat: int, player: Player) -> "Setup":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def moving(self, seat: int, to: int) -> "Setup":
        players = list(self.players)
        players.insert(to % len(players), players.pop(seat))
        return self.seating(players)
