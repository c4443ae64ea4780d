"""The count of many games."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass
class Results:
    wins: list[float]
    games: int = 0
    rolls: int = 0
    unfinished: int = 0
    """Games that were given up, and whose wins were shared out."""

    def add(self, winners: Sequence[int], rolls: int) -> None:
        self.games += 1
        self.rolls += rolls
        for seat in winners:
            self.wins[seat] += 1 / len(winners)

    def merge(self, other: "Results") -> None:
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.games += other.games
        self.rolls += other.rolls
        self.unfinished += other.unfinished
