"""What a finished game amounted to: places, a timeline, feats and the dice that fell."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from game.people.seat import Table
from game.play.games.traits import Feat, Timeline
from game.rules import Kind, Roll
from game.rules.moves import Move, Verb, changes_seats

from .awards import Award, Throw, common_feats
from .match import Match

__all__ = ["Award", "Story"]


class Story:
    def __init__(self, match: Match) -> None:
        """Each player goes by their seat at the end, and those who left by the numbers after those."""
        order = list(match.entrants_at(len(match.moves)))
        order += [entrant for entrant in range(len(match.entrants)) if entrant not in order]
        self._match = match
        self._numbers = {entrant: number for number, entrant in enumerate(order)}
        ends = [0, *(end + 1 for end in sorted(match.turn_ends) if Move.parse(match.moves[end]).verb != Verb.DEAL)]
        self._seatings = [self._seating(match, end) for end in ends]
        self._traits = match.setup.traits
        self._final = match.state
        counts = [self._traits.counts(match.states[end]) for end in ends]
        if match.state.winners:
            counts[-1] = self._traits.final_counts(match.step(len(match.moves) - 1).events)
        events: dict[Kind, Counter[int]] = {kind: Counter() for kind in Kind}
        self.timeline = Timeline(self._lines(counts), events)
        """It has a line for each of the cast."""
        self.rolled: Counter[str] = Counter()
        self.expected: dict[str, float] = {}
        self._throws: list[Throw] = []
        self.unread = self._read(match)
        """Counts the events and the dice. That takes a while in a long game, so it can be done a move at a time."""

    @property
    def cast(self) -> Table:
        """Those at the table at the end, by seat, and then those who left."""
        entrants = self._match.entrants
        return tuple(entrants[entrant] for entrant in self._numbers)

    def _seating(self, match: Match, index: int) -> list[int]:
        """The number of the player in each seat."""
        return [self._numbers[entrant] for entrant in match.entrants_at(index)]

    def _read(self, match: Match) -> Iterator[None]:
        after = self._seatings[0]
        for index, step in enumerate(match.steps()):
            before = after
            if changes_seats(step.move):
                after = self._seating(match, index + 1)
            faces = Move.parse(step.move).faces
            prompt = match.rules.prompt(step.before)
            if isinstance(prompt, Roll) and faces:
                self._throws.append(Throw(before[prompt.seat], faces))
                self._count_dice(prompt, faces)
            for event in step.events:
                seating = before if event.kind is Kind.LEFT else after
                self.timeline.events[event.kind][seating[event.seat]] += 1
            yield

    def _count_dice(self, prompt: Roll, faces: Sequence[str]) -> None:
        self.rolled.update(faces)
        for die in prompt.dice:
            for face in die:
                self.expected[face] = self.expected.get(face, 0) + 1 / len(die)

    def read(self) -> "Story":
        """To the end."""
        for _move in self.unread:
            pass
        return self

    def _lines(self, counts: Sequence[Sequence[int]]) -> list[tuple[int, ...]]:
        """From each position's counts by seat to a line for each of the cast."""
        rows = [dict(zip(seating, seats, strict=True)) for seats, seating in zip(counts, self._seatings, strict=True)]
        return [tuple(row.get(number, 0) for row in rows) for number in range(len(self._numbers))]

    def span(self, number: int) -> range:
        """The positions in which this one of the cast was at the table."""
        present = [position for position, seating in enumerate(self._seatings) if number in seating]
        return range(present[0], present[-1] + 1)

    def places(self) -> list[tuple[int, int]]:
        """(place, seat), best first. Equals share a place, and whoever left has none."""
        stayed = Timeline(self.timeline.lines[: self._final.seats], self.timeline.events)
        ranks = self._traits.ranks(self._final, stayed)
        places = []
        for seat, rank in enumerate(ranks):
            ahead = [other for other in ranks if other < rank]
            places.append((1 + len(ahead), seat))
        return sorted(places)

    def surprise(self) -> float:
        """How far the oddest face is from its due, in standard deviations."""
        dice = self.read().rolled.total()
        strays = []
        for face, due in self.expected.items():
            deviation = math.sqrt(due * (1 - due / dice))
            strays.append(abs(self.rolled[face] - due) / deviation)
        return max(strays, default=0)

    def feats(self) -> list[Feat]:
        """What could earn an award, the most interesting first."""
        place_of = {seat: place for place, seat in self.read().places()}
        places = [place_of[seat] for seat in range(len(place_of))]
        # A leaver gets no award, but nobody is called the best at what a leaver did better.
        spans = [self.span(number) for number in range(len(self._numbers))]
        lines = [line[span.start : span.stop] for line, span in zip(self.timeline.lines, spans, strict=True)]
        feats = self._traits.feats(Timeline(lines, self.timeline.events))
        return feats + common_feats(self._throws, places, len(self._numbers) - len(places))
