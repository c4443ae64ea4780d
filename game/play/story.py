"""What a finished game amounted to: places, a timeline, awards and the dice that fell."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules import Kind, LcrState, Roll, State

from .match import Match

_TURN_ENDS = (Kind.TURN, Kind.ROUND_ENDED, Kind.WON)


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


def counts(state: State) -> tuple[int, ...]:
    """Each seat's chips, or points."""
    return state.chips if isinstance(state, LcrState) else state.scores


class Story:
    def __init__(self, match: Match) -> None:
        self.positions = [match.states[0]]
        """The opening position, and the one after each turn."""
        self.rolled: Counter[str] = Counter()
        self.expected: dict[str, float] = {}
        self._deeds: dict[Kind, Counter[int]] = {kind: Counter() for kind in Kind}
        for index, step in enumerate(match.steps()):
            prompt = match.rules.prompt(step.before)
            if isinstance(prompt, Roll):
                self.rolled.update(step.events[0].faces)
                for die in prompt.dice:
                    for face in die:
                        self.expected[face] = self.expected.get(face, 0) + 1 / len(die)
            for event in step.events:
                self._deeds[event.kind][event.seat] += 1
            if not step.move.startswith("deal") and any(event.kind in _TURN_ENDS for event in step.events):
                self.positions.append(match.states[index + 1])
        held = [counts(position) for position in self.positions]
        if isinstance(match.state, LcrState) and match.state.winners:
            # As the chips lay before the pot was handed over, which would dwarf all the rest.
            held[-1] = counts(match.step(len(match.moves) - 1).events[-2].after)
        self.lines = list(zip(*held, strict=True))
        self._final = match.state

    def last_held(self, seat: int) -> int:
        """The last turn at whose start this seat had a chip."""
        return 1 + max(turn for turn, chips in enumerate(self.lines[seat]) if chips)

    def places(self) -> list[tuple[int, int]]:
        """(place, seat), best first. In LCR, whoever held a chip longer is ahead."""
        final = self._final
        if isinstance(final, LcrState):
            keys = [
                (seat not in final.winners, -self.last_held(seat), -chips) for seat, chips in enumerate(final.chips)
            ]
        else:
            keys = [(False, score, 0) for score in final.scores]
        return sorted((1 + sum(other < key for other in keys), seat) for seat, key in enumerate(keys))

    def surprise(self) -> float:
        """How far the oddest face is from its due, in standard deviations."""
        dice = self.rolled.total()
        strays = (
            abs(self.rolled[face] - due) / math.sqrt(due * (1 - due / dice)) for face, due in self.expected.items()
        )
        return max(strays, default=0)

    def awards(self) -> list[Award]:
        """Each goes to a best at it; among equals, to someone who has nothing yet. Nobody gets more than two."""
        awards: list[Award] = []
        honoured = set(self._final.winners)
        for name, amounts in self._feats().items():
            seat = max(range(len(amounts)), key=lambda seat: (amounts[seat], seat not in honoured))
            earned = amounts[seat] >= (3 if name == "survivor" else 1)
            if earned and sum(award.seat == seat for award in awards) < 2:
                awards.append(Award(name, seat, amounts[seat]))
                honoured.add(seat)
        return awards

    def _feats(self) -> dict[str, list[int]]:
        def deeds(kind: Kind) -> list[int]:
            return [self._deeds[kind][seat] for seat in range(len(self.lines))]

        if isinstance(self._final, LcrState):
            return {
                "comeback": [_comeback(line) for line in self.lines],
                "generous": deeds(Kind.GAVE),
                "survivor": [_longest_on_one(line) for line in self.lines],
                "pot": deeds(Kind.POTTED),
                "lucky": deeds(Kind.KEPT),
            }
        lead = [min(scores) for scores in zip(*self.lines, strict=True)]
        gaps = [[score - best for score, best in zip(line, lead, strict=True)] for line in self.lines]
        return {
            "catch-up": [max(gap) - gap[-1] for gap in gaps],
            "shedder": deeds(Kind.DISCARDED),
            "finisher": deeds(Kind.WENT_OUT),
            "llama": deeds(Kind.THREE_LLAMAS),
            "brave": deeds(Kind.BUST),
            "patient": deeds(Kind.PASSED),
        }


def _comeback(line: Sequence[int]) -> int:
    """The most chips held after having none."""
    return max(line[line.index(0) :]) if 0 in line else 0


def _longest_on_one(line: Sequence[int]) -> int:
    longest = run = 0
    for chips in line:
        run = run + 1 if chips == 1 else 0
        longest = max(longest, run)
    return longest


def biggest_swing(odds: Sequence[Sequence[float]], first_turn: int) -> Swing | None:
    """The largest rise in one turn. The last turn, which always ends at a certainty, counts only alone."""
    turns = range(1, len(odds) - 1) or range(1, len(odds))
    rises = (
        Swing(seat, first_turn + turn, before, after)
        for turn in turns
        for seat, (before, after) in enumerate(zip(odds[turn - 1], odds[turn], strict=True))
    )
    return max(rises, key=lambda swing: swing.after - swing.before, default=None)
