"""How to play, as short scenes that a learner plays. The learner has seat 0, at a table with the fewest seats."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from game.rules import Kind
from game.rules.core import Position
from game.words.language import _
from game.words.terms import Names


class LessonMove(NamedTuple):
    """One move. Its words are marked with `N_`, and may name the next player as {friend}."""

    move: str
    tip: str = ""
    """Leads up to the move."""
    notes: Mapping[Kind, str] = MappingProxyType({})
    """For what comes of it. The table waits at an event of each of these kinds until its note has been read."""


class Part(NamedTuple):
    title: str
    position: Position
    lines: tuple[LessonMove, ...]
    free_ending: bool = False
    """The last move is the learner's own choice."""
    number: int = 0
    """A figure from the rules, for the field of that name."""

    def text(self, words: str, names: Names) -> str:
        return _(words).format(friend=names[1], number=self.number)


Lesson = tuple[Part, ...]


def mixed(deck: str) -> str:
    """Shuffled, the same way in every practice."""
    return "".join(Random(0).sample(deck, len(deck)))
