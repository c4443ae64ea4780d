"""All that the table is told: a frozen picture of the game, the same for live play, a replay and a lesson."""

from dataclasses import dataclass
from typing import Any, Generic

from game.advice.hints import Hint
from game.advice.odds import Odds
from game.people.person import Person
from game.people.teams import Up
from game.play.feed import Ask
from game.rules import Event, Kind, Prompt
from game.rules.core import Die, P, S
from game.rules.views import View
from game.storage.settings import PLAIN_DICE
from game.ui.art.theme import Look

from .playback import Beat, Interlude


@dataclass(frozen=True)
class Style:
    """The settings that change how the table is drawn."""

    look: Look
    chips: str
    pips: bool
    still: bool
    """Reduced motion."""
    odds: bool
    room: str = "living"
    toys: tuple[str, ...] = ()
    dice: str = PLAIN_DICE
    audience: tuple[Person, ...] = ()
    """Those who watch a final."""


@dataclass(frozen=True)
class RolledDie:
    sides: Die
    up: int
    """Which side is on top: three of an ordinary die's sides mean a dot."""


@dataclass(frozen=True)
class Picture(Generic[S]):
    """Every state in it, in its beats and events too, is without the cards that the screen may not show."""

    view: View[S]
    """As it stands before the present beat."""
    beat: Beat[S] | None
    progress: float
    """Through the beat, from 0 to 1."""
    done: tuple[Beat[S], ...]
    """The beats of this move that have been shown."""
    clock: float
    """Seconds, at normal pace, since the first of them began. It stops soon after the last."""
    pulse: int | None
    """Ticks while the players fidget, and is None when all is still."""
    props: Any
    """As they stand before the present beat; see `Props`."""
    dice: tuple[RolledDie, ...]
    """The latest roll."""
    throw: int
    """A seed for how those dice fell, which has nothing to do with their faces."""
    next_throw: int
    last_turn: tuple[Event[S], ...]
    odds: Odds
    live: bool
    coached: bool
    # These are None until every beat has been shown.
    waiting_for: Prompt | None
    """Without its moves if they are a computer's, since they would tell its hand."""
    ask: Ask | None
    hint: Hint | None
    up: Up = frozenset()
    """Who stands at the front of each team just now."""

    @property
    def state(self) -> S:
        return self.view.state

    @property
    def kind(self) -> Kind | None:
        return self.beat.kind if self.beat else None

    @property
    def event(self) -> Event[S] | None:
        return self.beat.event if self.beat else None

    @property
    def winners(self: "Picture[P]") -> tuple[int, ...]:
        """From the moment that the win begins to be shown."""
        return self.beat.after.state.winners if self.beat and self.kind is Kind.WON else self.state.winners

    @property
    def interlude(self) -> Interlude | None:
        return self.beat.interlude if self.beat else None

    def age(self, beat: Beat[S]) -> float:
        """Seconds since a beat of this move ended."""
        return self.clock - beat.starts - beat.timing.seconds
