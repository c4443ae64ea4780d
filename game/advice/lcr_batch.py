"""Many games of Left Center Right at once.

Every game in a batch has the same seat on turn, so a step is a few passes over rows of small
integers. A seat with no chips rolls no dice, and so does every seat of a finished game.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.rules import RULE_SETS, Kind, LcrState
from game.rules.core import dice_move
from game.rules.lcr import MOST_DICE

from .results import Results

Counts = NDArray[np.int8 | np.int16 | np.int32]
THROWS = list(product(range(6), repeat=MOST_DICE))
MOST_LAPS = 3000
# An outcome is packed into two bits each of (left, right, pot, wilds).
_RIGHT, _POT, _WILDS = 2, 4, 6
_THREE_WILDS = MOST_DICE << _WILDS


@cache
def _outcomes(wild: str) -> NDArray[np.uint8]:
    """What each throw of 0 to 3 dice does, found by asking the rules."""
    rules = RULE_SETS["lcr"]
    table = np.zeros((MOST_DICE + 1, len(THROWS)), np.uint8)
    for dice in range(1, MOST_DICE + 1):
        before = rules.start(3, 1, {"wild": wild}, (9, dice, 9))
        for index, throw in enumerate(THROWS):
            after, events = rules.apply(before, dice_move([before.die[face] for face in throw[:dice]]))
            right, left = after.chips[0] - 9, after.chips[2] - 9
            wilds = MOST_DICE if any(event.kind is Kind.THREE_WILDS for event in events) else len(after.wilds)
            table[dice, index] = left | right << _RIGHT | after.pot << _POT | wilds << _WILDS
    return table.ravel()


def _grows(state: LcrState) -> bool:
    """Each refill adds chips, which three wilds bring back from the pot, so a game may all but never end."""
    return state.ending == "dot" and state.wild == "pot"


class Batch:
    """`games` games from one position, in which each wild takes from the richest other player."""

    def __init__(self, state: LcrState, games: int, rng: np.random.Generator) -> None:
        self._state, self._rng = state, rng
        self._table = _outcomes(state.wild)
        most = max(sum(state.chips) + state.pot, sum(state.stakes))
        kind = np.int32 if _grows(state) else np.int8 if most < 128 else np.int16
        self._chips: Counts = np.repeat(np.array(state.chips, kind)[:, None], games, axis=1)
        self._pot: Counts = np.full(games, state.pot if state.wild == "pot" else 0, kind)
        self._holders = np.full(games, len(state.holders), np.int8)
        self.live = games
        self.results = Results([0.0] * len(state.chips), games)

    @classmethod
    def seeded(cls, state: LcrState, games: int, seed: int) -> "Batch":
        return cls(state, games, np.random.default_rng(seed))

    def share_out(self, weights: Sequence[float]) -> None:
        """Gives up the games that are left, and splits them between the seats."""
        shares = [self.live * weight / sum(weights) for weight in weights]
        self.results.merge(Results(shares, unfinished=self.live))
        self.live = 0

    def play(self) -> Iterator[None]:
        """Plays every game out, pausing after each lap of the table."""
        seats, seat = len(self._state.chips), self._state.turn
        if self._state.faces:
            self._steal(seat, np.full(self.live, len(self._state.wilds), np.uint8))
            self._check_end(seat, self._holders > 0)
            seat = (seat + 1) % seats
        while self.live:
            self._roll(seat)
            seat = (seat + 1) % seats
            if self.live * 4 < len(self._holders) * 3:
                keep = np.flatnonzero(self._holders)
                self._chips = self._chips.take(keep, axis=1)
                self._pot, self._holders = self._pot.take(keep), self._holders.take(keep)
            if seat == 0:
                yield

    def _throw(self, seat: int, games: int) -> NDArray[np.uint16]:
        return self._rng.integers(0, len(THROWS), games, np.uint16)

    def _roll(self, seat: int) -> None:
        state, mine = self._state, self._chips[seat]
        rolling = mine > 0
        rolls = int(np.count_nonzero(rolling))
        if not rolls:
            return
        self.results.rolls += rolls
        # Three comparisons are several times quicker than np.minimum on small integers.
        dice = rolling.view(np.uint8) + (mine > 1).view(np.uint8) + (mine > 2).view(np.uint8)
        index = dice.astype(np.uint16)
        index *= len(THROWS)
        index += self._throw(seat, len(mine))
        outcome = self._table.take(index, mode="wrap")
        won = rolling & (self._holders == 1) & (outcome == 0) if state.ending == "dot" else None
        for step, shift in ((1, 0), (-1, _RIGHT)):
            given = (outcome >> shift & 3).view(np.int8)
            theirs = self._chips[(seat + step) % len(self._chips)]
            self._holders += ((theirs == 0) & (given > 0)).view(np.int8)
            theirs += given
            mine -= given
        potted = (outcome >> _POT & 3).view(np.int8)
        mine -= potted
        self._holders -= (rolling & (mine == 0)).view(np.int8)
        if state.wild != "off":
            three = outcome == _THREE_WILDS
            self._steal(seat, (outcome >> _WILDS) * ~three)
            if state.wild == "win":
                won = three if won is None else won | three
            else:
                self._pot += potted
                mine += self._pot * three
                self._pot *= ~three
        if won is not None:
            self._finish(np.flatnonzero(won), seat)
            rolling &= ~won
        self._check_end(seat, rolling)

    def _steal(self, seat: int, wilds: NDArray[np.uint8]) -> None:
        seats = len(self._chips)
        # Ties go to whoever rolls soonest; folding that into the key lets max() stand in for argmax().
        rank = ((seat - np.arange(seats)) % seats).astype(np.int32)[:, None]
        for count in range(1, MOST_DICE):
            games = np.flatnonzero((wilds >= count) & (self._holders > 1))
            if not len(games):
                return
            keys = self._chips.take(games, axis=1).astype(np.int32, copy=False)
            keys <<= 5
            keys |= rank
            keys[seat] = 0
            best = keys.max(axis=0)
            victims = (seat - np.arange(32)) % seats * len(wilds)
            self._chips.reshape(-1)[victims.take(best & 31) + games] -= 1
            self._chips[seat][games] += 1
            self._holders[games[best < 2 << 5]] -= 1

    def _check_end(self, seat: int, rolled: NDArray[np.bool_]) -> None:
        if self._state.ending == "last-holder":
            self._finish(np.flatnonzero(self._holders == 1), None)
            return
        empty = np.flatnonzero(rolled & (self._holders == 0))
        if self._state.ending == "last-chip":
            self._finish(empty, seat)
        else:
            self._chips[:, empty] = np.array(self._state.stakes)[:, None]
            self._holders[empty] = len(self._chips)

    def _finish(self, games: NDArray[np.intp], winner: int | None) -> None:
        """Ends these games; with no `winner`, the last holder of each wins it."""
        if not len(games):
            return
        if winner is None:
            for seat, wins in enumerate(np.count_nonzero(self._chips.take(games, axis=1), axis=1)):
                self.results.wins[seat] += int(wins)
        else:
            self.results.wins[winner] += len(games)
        self._chips[:, games] = 0
        self._holders[games] = 0
        self.live -= len(games)


def play_out(state: LcrState, games: int, seed: int, unfinished: int = 0) -> Results:
    """Stops once no more than `unfinished` games are left: the last few take as long as all the rest."""
    batch = Batch.seeded(state, games, seed)
    for lap, _ in enumerate(batch.play()):
        if batch.live <= unfinished or (_grows(state) and lap > MOST_LAPS):
            break
    batch.share_out([1] * len(state.chips))
    return batch.results
