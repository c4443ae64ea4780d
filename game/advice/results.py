"""The count of many games."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass
class WinCounts:
    wins: list[float]
    games: int = 0
    rolls: int = 0
    unfinished: int = 0
    """Games that were given up, and whose wins were shared out."""

    @classmethod
    def empty(cls, seats: int) -> "WinCounts":
        return cls([0.0] * seats)

    def add(self, winners: Sequence[int], rolls: int) -> None:
        """Counts one game. One with no winners was given up, and every seat shares it."""
        if not winners:
            self.unfinished += 1
            winners = range(len(self.wins))
        self.games += 1
        self.rolls += rolls
        for seat in winners:
            self.wins[seat] += 1 / len(winners)

    def merge(self, other: "WinCounts") -> None:
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.games += other.games
        self.rolls += other.rolls
        self.unfinished += other.unfinished
