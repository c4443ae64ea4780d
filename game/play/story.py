"""What a finished game amounted to: places, a timeline, awards and the dice that fell."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules import Kind, Roll
from game.rules.core import TURN_ENDS
from game.rules.moves import Move, Verb

from .games.customs import Timeline
from .match import Match

_MOST_AWARDS_EACH = 2


@dataclass(frozen=True)
class Award:
    name: str
    seat: int
    amount: int


@dataclass(frozen=True)
class Swing:
    seat: int
    turn: int
    before: float
    after: float


class Story:
    def __init__(self, match: Match) -> None:
        self.positions = [match.states[0]]
        """The opening position, and the one after each turn."""
        self.rolled: Counter[str] = Counter()
        self.expected: dict[str, float] = {}
        self._customs = match.setup.customs
        self._final = match.state
        events: dict[Kind, Counter[int]] = {kind: Counter() for kind in Kind}
        for index, step in enumerate(match.steps()):
            move = Move.parse(step.move)
            prompt = match.rules.prompt(step.before)
            if isinstance(prompt, Roll):
                self._count_dice(prompt, move.faces)
            for event in step.events:
                events[event.kind][event.seat] += 1
            if move.verb != Verb.DEAL and any(event.kind in TURN_ENDS for event in step.events):
                self.positions.append(match.states[index + 1])
        counts = [self._customs.counts(position) for position in self.positions]
        if match.state.winners:
            counts[-1] = self._customs.final_counts(match.step(len(match.moves) - 1).events)
        self.timeline = Timeline(list(zip(*counts, strict=True)), events)

    def _count_dice(self, prompt: Roll, faces: Sequence[str]) -> None:
        self.rolled.update(faces)
        for die in prompt.dice:
            for face in die:
                self.expected[face] = self.expected.get(face, 0) + 1 / len(die)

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
        """Each goes to a best at it; among equals, to someone who has nothing yet."""
        awards: list[Award] = []
        honoured = set(self._final.winners)
        for feat in self._customs.feats(self.timeline):
            most = max(feat.amounts)
            best = [seat for seat, amount in enumerate(feat.amounts) if amount == most]
            seat = next((seat for seat in best if seat not in honoured), best[0])
            theirs = [award for award in awards if award.seat == seat]
            if most >= feat.least and len(theirs) < _MOST_AWARDS_EACH:
                awards.append(Award(feat.name, seat, most))
                honoured.add(seat)
        return awards


def biggest_swing(odds: Sequence[Sequence[float]], first_turn: int) -> Swing | None:
    """The largest rise in one turn."""
    # The last turn always ends at a certainty, so it counts only when it is the only one.
    last = len(odds) - 1 if len(odds) > 2 else len(odds)
    rises = []
    for turn in range(1, last):
        for seat, (before, after) in enumerate(zip(odds[turn - 1], odds[turn], strict=True)):
            rises.append(Swing(seat, first_turn + turn, before, after))
    return max(rises, key=lambda swing: swing.after - swing.before, default=None)
