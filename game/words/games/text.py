"""What a game says about itself. Constants are marked with `N_`, and translated where they are used."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple

from game.play.setup import Setup
from game.play.story import Award
from game.rules import BadSetup, Choose, Event, IllegalMove, Kind
from game.rules.core import S
from game.rules.moves import Move
from game.words.language import N_, _
from game.words.terms import Names

from .lesson import Lesson


class Rule(NamedTuple):
    """A paragraph of the rules page, beside a picture of an icon, a die's mark or a card."""

    words: str
    icon: str = ""
    die: str = ""
    card: str = ""
    number: int = 0
    """A figure from the rules, for the field of that name."""

    @property
    def text(self) -> str:
        return _(self.words).format(number=self.number)


class OptionValue(NamedTuple):
    """One value of an option."""

    label: str
    explanation: str
    number: int = 0
    """A figure from the rules, for the field of that name."""

    @property
    def text(self) -> str:
        return _(self.explanation).format(number=self.number)


class Option(NamedTuple):
    title: str
    choices: Mapping[str, OptionValue]


class GameText(ABC, Generic[S]):
    name: str
    subtitle: str
    rules: tuple[Rule, ...] = ()
    """A game whose rules page changes with its options overrides `rules_for` instead."""
    offers_practice = False
    """Before the first game of its kind."""
    chart_heading: str
    options: Mapping[str, Option] = MappingProxyType({})
    presets: Mapping[str, OptionValue] = MappingProxyType({})
    """For each of the presets in the game's traits."""
    headlines: Mapping[Kind, str] = MappingProxyType({})
    """For the events that take over the banner."""
    bad_news: tuple[Kind, ...] = ()
    """Those of the headlines that nobody cheers."""
    notable: tuple[Kind, ...] = ()
    """Events besides those that the log and the announcer tell, although the summary leaves them out."""
    # Translators: a button, which marks this player as the one who starts.
    goes_first = N_("Goes first")
    chosen_starter = N_("The player with the flag starts every game.")

    @abstractmethod
    def caption(self, event: Event[S], names: Names) -> str:
        """One of the game's own events. Rolls, turns and wins are worded alike for all."""

    @abstractmethod
    def instruction(self, state: S, prompt: Choose) -> str:
        """What a person who has rolled is to do."""

    @abstractmethod
    def move_label(self, move: Move) -> str:
        """On the move's button."""

    @abstractmethod
    def figure(self, count: int, line: Sequence[int], brief: bool) -> str:
        """How a seat ended, from its last count and its counts turn by turn. If `brief`, perhaps nothing."""

    @abstractmethod
    def standing(self, state: S, names: Names) -> str:
        """Everyone's count on one line."""

    @abstractmethod
    def lesson(self, start: S) -> Lesson:
        """The practice, under the options of this opening position."""

    def rules_for(self, state: S) -> tuple[Rule, ...]:
        """The rules page, under the options that this position is played with."""
        return self.rules

    def advised(self, move: Move, names: Names) -> str:
        """The move as the coach calls it."""
        return self.move_label(move)

    def only_move(self, move: Move) -> str:
        return _("There is only one thing to do")

    def face_name(self, face: str) -> str:
        return face

    def banner(self, event: Event[S]) -> str:
        """Words for a moment that is nobody's turn."""
        return ""

    def deeds(self, events: Sequence[Event[S]], names: Names) -> str:
        """What a turn came to, in one sentence; empty to use the caption of its first event."""
        return ""

    def sums(self, state: S, names: Names) -> str:
        """For the log, after a turn that ended with scoring."""
        return ""

    def award(self, award: Award, name: str) -> tuple[str, str]:
        """The title and the reason, for each of the feats in the game's traits."""
        raise KeyError(award.name)

    def quicker(self, setup: Setup) -> str:
        """A tip for a game that would be long."""
        return ""

    def refusal(self, state: S, move: str, error: IllegalMove) -> str:
        """Why a move that only this game has is illegal; empty if it simply doesn't answer the prompt."""
        return ""

    def problem(self, setup: Setup, error: BadSetup) -> str:
        """A fault that only this game's setup can have."""
        return str(error)
