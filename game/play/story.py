"""What a finished game amounted to: places, a timeline, awards and the dice that fell."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.rules import Kind, Roll
from game.rules.core import TURN_ENDS
from game.rules.moves import Move, Verb

from .awards import Award, Throw, common_feats, give_awards
from .games.customs import Timeline
from .match import Match

__all__ = ["Award", "Reading", "Story", "Swing", "biggest_swing"]


@dataclass(frozen=True)
class Swing:
    seat: int
    turn: int
    before: float
    after: float


class Reading:
    """Counts what happened in a game. A long one takes a while, so it can be read a move at a time."""

    def __init__(self, match: Match) -> None:
        self.positions = [match.states[0]]
        """The opening position, and the one after each turn."""
        self.throws: list[Throw] = []
        self.rolled: Counter[str] = Counter()
        self.expected: dict[str, float] = {}
        self.events: dict[Kind, Counter[int]] = {kind: Counter() for kind in Kind}
        self.unread = self._read(match)

    def _read(self, match: Match) -> Iterator[None]:
        for index, step in enumerate(match.steps()):
            move = Move.parse(step.move)
            prompt = match.rules.prompt(step.before)
            if isinstance(prompt, Roll):
                self._count_dice(prompt, move.faces)
            for event in step.events:
                self.events[event.kind][event.seat] += 1
            if move.verb != Verb.DEAL and any(event.kind in TURN_ENDS for event in step.events):
                self.positions.append(match.states[index + 1])
            yield

    def _count_dice(self, prompt: Roll, faces: Sequence[str]) -> None:
        self.throws.append(Throw(prompt.seat, faces))
        self.rolled.update(faces)
        for die in prompt.dice:
            for face in die:
                self.expected[face] = self.expected.get(face, 0) + 1 / len(die)


class Story:
    def __init__(self, match: Match, reading: Reading | None = None) -> None:
        """`reading` is one of this match that has been begun."""
        reading = reading or Reading(match)
        for _move in reading.unread:
            pass
        self.positions = reading.positions
        self.rolled = reading.rolled
        self.expected = reading.expected
        self._throws = reading.throws
        self._customs = match.setup.customs
        self._final = match.state
        counts = [self._customs.counts(position) for position in self.positions]
        if match.state.winners:
            counts[-1] = self._customs.final_counts(match.step(len(match.moves) - 1).events)
        self.timeline = Timeline(list(zip(*counts, strict=True)), reading.events)

    def places(self) -> list[tuple[int, int]]:
        """(place, seat), best first. Equals share a place."""
        ranks = self._customs.ranks(self._final, self.timeline)
        places = []
        for seat, rank in enumerate(ranks):
            ahead = [other for other in ranks if other < rank]
            places.append((1 + len(ahead), seat))
        return sorted(places)

    def surprise(self) -> float:
        """How far the oddest face is from its due, in standard deviations."""
        dice = self.rolled.total()
        strays = []
        for face, due in self.expected.items():
            deviation = math.sqrt(due * (1 - due / dice))
            strays.append(abs(self.rolled[face] - due) / deviation)
        return max(strays, default=0)

    def awards(self) -> list[Award]:
        place_of = {seat: place for place, seat in self.places()}
        places = [place_of[seat] for seat in range(len(place_of))]
        feats = self._customs.feats(self.timeline) + common_feats(self._throws, places)
        return give_awards(feats, self._final.winners, len(places))


def biggest_swing(odds: Sequence[Sequence[float]], first_turn: int) -> Swing | None:
    """The largest rise in one turn."""
    # The last turn always ends at a certainty, so it counts only when it is the only one.
    last = len(odds) - 1 if len(odds) > 2 else len(odds)
    rises = []
    for turn in range(1, last):
        for seat, (before, after) in enumerate(zip(odds[turn - 1], odds[turn], strict=True)):
            rises.append(Swing(seat, first_turn + turn, before, after))
    return max(rises, key=lambda swing: swing.after - swing.before, default=None)
