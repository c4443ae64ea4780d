"""What a game tells the window: how its dice, board and events look."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from game.play.length import Showing
from game.play.setup import Setup
from game.rules import Event, Kind
from game.rules.core import P
from game.rules.moves import Move
from game.ui.art.frame import Frame
from game.ui.table.layout.layout import Needs
from game.ui.table.playback.playback import (
    COMMON_TIMINGS,
    INTERLUDES,
    PLACED_DICE_SECONDS,
    TENSE_ROLL,
    Interlude,
    Timing,
)
from game.ui.table.playback.props import Props

from .board import Board
from .dice_set import DiceSet

GO_ON_WIDTH = 340
"""Of the button under a round's scoring."""


class RoundSums(NamedTuple):
    """How a round is scored on the table."""

    seconds: float
    """How long the counting takes at normal pace."""
    sounds: tuple[tuple[float, str], ...]
    """At which second, and which."""
    on: Callable[[Board[Any]], Callable[[Frame, float], None]]
    """For a board, what draws its players, felt and signs as they look at a given second."""


class GameView(ABC, Generic[P]):
    dice: DiceSet
    board: type[Board[P]] = Board
    timings: Mapping[Kind, Timing] = MappingProxyType(COMMON_TIMINGS)
    """For every kind of event that its rules give."""
    props: Props = Props()
    rosettes: Mapping[str, str] = MappingProxyType({})
    """The drawing for each of its awards."""
    charts_in_lanes = False
    """Its counts are so small and alike that lines would lie on each other."""
    any_tap_chooses = False
    """A tap that hits nothing plays the highlighted move. Otherwise it only ever rolls."""
    auto_roll_helps = True
    """False where every roll is a choice, which auto-roll leaves to people."""
    counting_seconds = 0.0
    """How long one player's part of `round_sums` takes on average, for the estimate of a game's length."""

    @abstractmethod
    def needs(self, setup: Setup) -> Needs:
        """What it puts on the table."""

    def idle_settings(self, setup: Setup) -> set[str]:
        """Those that do nothing in this game."""
        needs = self.needs(setup)
        helps = {
            "auto_roll": self.auto_roll_helps and not setup.real_dice,
            "coach": needs.buttons,
            "chip_style": not needs.cards,
            "pips": self.dice.ordinary,
        }
        return {key for key in helps if not helps[key]}

    def showing(self, setup: Setup) -> Showing:
        opening = INTERLUDES[Interlude.SEATING].seconds
        if setup.starts_by == "spinner":
            opening += INTERLUDES[Interlude.SPINNER].seconds
        return Showing(
            events={kind: timing.seconds for kind, timing in self.timings.items()},
            unhurried=frozenset(kind for kind, timing in self.timings.items() if timing.protected),
            tense_roll=TENSE_ROLL.seconds,
            placed_dice=PLACED_DICE_SECONDS,
            opening=opening,
            counting=self.counting_seconds * len(setup.players),
        )

    def is_tense(self, state: P) -> bool:
        """The end is near, and the music says so."""
        return False

    def is_a_blow(self, event: Event[P]) -> bool:
        """Its player's animal sounds sad."""
        return False

    def key_for(self, move: Move) -> str:
        """The letter that plays a move, if any."""
        return ""

    def round_sums(self, events: Sequence[Event[P]]) -> RoundSums:
        """Only for a game whose rules end rounds. The events are those of the move that ended this one."""
        raise NotImplementedError
