"""Things that the table remembers only for the look of it, such as which chip is which."""

from typing import Any

from game.people.seat import Table
from game.play.match import Match, Step
from game.rules import Event

_MOST_RETRACED = 600
"""Moves. Of a longer game that is resumed, nobody remembers how the chips lay before that."""


class Props:
    """A game's own kind follows its events, and must take nothing from their hidden cards. This one has none."""

    def first(self, state: Any, players: Table) -> Any:
        return None

    def after(self, props: Any, event: Event[Any], players: Table) -> Any:
        return None


class PropsLog:
    """The props after each move of a match."""

    def __init__(self, match: Match, props: Props) -> None:
        self._match = match
        self._props = props
        self._known: dict[int, Any] = {}

    def at(self, made: int) -> Any:
        """After this many moves."""
        earliest = max(0, made - _MOST_RETRACED)
        start = made
        while start > earliest and start not in self._known:
            start -= 1
        if start not in self._known:
            self._known[start] = self._props.first(self._match.states[start], self._match.setup_at(start).players)
        for index in range(start, made):
            self._known[index + 1] = self.through(index, self._match.step(index))[-1]
        return self._known[made]

    def through(self, index: int, step: Step) -> list[Any]:
        """Before the move at this index, and after each of its events."""
        stages = [self.at(index)]
        players = self._match.setup_at(index + 1).players
        for event in step.events:
            stages.append(self._props.after(stages[-1], event, players))
        return stages

    def forget_after(self, made: int) -> None:
        self._known = {index: props for index, props in self._known.items() if index <= made}
