"""Many games of Left Center Right at once.

Every game in a batch has the same seat on turn, so a step is a few passes over rows of small
integers. A seat with no chips rolls no dice, and so does every seat of a finished game.
Viewing an array of truths as integers counts each as 1, and copies nothing.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules import LcrState
from game.rules.lcr import MOST_DICE, Lcr

from .. import playouts
from ..results import WinCounts
from .lcr_outcomes import ALL_DOTS, COUNT_MASK, LEFT, POT, RIGHT, THREE_WILDS, THROWS, WILDS, outcomes

Counts = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]
"""A truth for each game."""
Bytes = NDArray[np.uint8]

_SWEEP_BELOW = 0.75
"""Finished games are swept out of the arrays once less than this share is live."""

# A victim's key is its chips, followed by enough bits to rank every seat.
_RANK_BITS = max(Lcr.seats).bit_length()
_RANKS = 1 << _RANK_BITS
_RANK_MASK = _RANKS - 1
_KEY_OF_TWO_CHIPS = 2 << _RANK_BITS

# In a forecast the last few games take as long as all the rest, and end much as those just before them did.
_STRAGGLERS = 0.04
_JUST_BEFORE = 0.25
_MOST_POT_LAPS = 600


def _smallest_integer(state: LcrState) -> type[np.signedinteger[Any]]:
    """The narrowest type, and so the quickest, that can hold all the chips."""
    if state.chips_can_grow:
        return np.int32
    most = max(sum(state.chips) + state.pot, sum(state.stakes))
    if most <= np.iinfo(np.int8).max:
        return np.int8
    return np.int16


def _count(outcome: Bytes, place: int) -> NDArray[np.int8]:
    return ((outcome >> place) & COUNT_MASK).view(np.int8)


class Batch:
    """`games` games from one position, in which each wild takes from the richest other player."""

    def __init__(self, state: LcrState, games: int, seed: int) -> None:
        self._state = state
        self._rng = np.random.default_rng(seed)
        self._outcomes = outcomes(state.wild)
        integer = _smallest_integer(state)
        # A row for each seat, and a column for each game.
        self._chips: Counts = np.repeat(np.array(state.chips, integer)[:, np.newaxis], games, axis=1)
        # The pot is counted only where wilds can win it back.
        self._pot: Counts = np.full(games, state.pot, integer)
        # How many seats have chips; none, once a game is finished.
        self._holders = np.full(games, len(state.holders), np.int8)
        self.live = games
        self.results = WinCounts([0.0] * state.seats, games)

    def share_out(self, weights: Sequence[float]) -> None:
        """Gives up the games that are left, and splits them between the seats."""
        shares = [self.live * weight / sum(weights) for weight in weights]
        self.results.merge(WinCounts(shares, unfinished=self.live))
        self.live = 0

    def play(self) -> Iterator[None]:
        """Plays every game out, pausing after each lap of the table."""
        seats = self._state.seats
        seat = self._state.turn
        if self._state.faces:
            self._steal(seat, np.full(self.live, len(self._state.wilds), np.int8))
            self._check_end(seat, self._holders > 0)
            seat = (seat + 1) % seats
        while self.live:
            self._roll(seat)
            seat = (seat + 1) % seats
            if self.live < len(self._holders) * _SWEEP_BELOW:
                self._sweep()
            if seat == 0:
                yield

    def _sweep(self) -> None:
        live = np.flatnonzero(self._holders)
        self._chips = self._chips.take(live, axis=1)
        self._pot = self._pot.take(live)
        self._holders = self._holders.take(live)

    def _throw(self, seat: int, games: int) -> NDArray[np.uint16]:
        return self._rng.integers(0, len(THROWS), games, np.uint16)

    def _roll(self, seat: int) -> None:
        rolling = self._chips[seat] > 0
        rolls = int(np.count_nonzero(rolling))
        if not rolls:
            return
        self.results.rolls += rolls
        outcome = self._roll_dice(seat, rolling)
        if self._state.ending == "dot":
            won = rolling & (self._holders == 1) & (outcome == ALL_DOTS)
            self._win(np.flatnonzero(won), seat)
            rolling &= ~won
        self._pass_chips(seat, outcome, rolling)
        if self._state.wild != "off":
            self._use_wilds(seat, outcome, rolling)
        self._check_end(seat, rolling)

    def _roll_dice(self, seat: int, rolling: Flags) -> Bytes:
        mine = self._chips[seat]
        # A comparison for each die is several times quicker than np.minimum on small integers.
        dice = rolling.view(np.uint8)
        for die in range(1, MOST_DICE):
            dice = dice + (mine > die).view(np.uint8)
        index = dice.astype(np.uint16)
        index *= len(THROWS)
        index += self._throw(seat, len(mine))
        # No index is out of range, and "wrap" is the quickest mode.
        return self._outcomes.take(index, mode="wrap")

    def _pass_chips(self, seat: int, outcome: Bytes, rolling: Flags) -> None:
        mine = self._chips[seat]
        for step, place in ((1, LEFT), (-1, RIGHT)):
            given = _count(outcome, place)
            theirs = self._chips[(seat + step) % len(self._chips)]
            back_in = (theirs == 0) & (given > 0)
            self._holders += back_in.view(np.int8)
            theirs += given
            mine -= given
        potted = _count(outcome, POT)
        mine -= potted
        if self._state.wild == "pot":
            self._pot += potted
        emptied = rolling & (mine == 0)
        self._holders -= emptied.view(np.int8)

    def _use_wilds(self, seat: int, outcome: Bytes, rolling: Flags) -> None:
        """Clears `rolling` in the games that three wilds win."""
        lucky = np.flatnonzero(outcome == THREE_WILDS)
        wilds = _count(outcome, WILDS)
        wilds[lucky] = 0  # three wilds steal nothing
        self._steal(seat, wilds)
        if self._state.wild == "win":
            self._win(lucky, seat)
            rolling[lucky] = False
        else:
            self._chips[seat][lucky] += self._pot[lucky]
            self._pot[lucky] = 0

    def _steal(self, seat: int, wilds: Counts) -> None:
        seats, columns = self._chips.shape
        # Ties go to whoever rolls soonest; folding that rank into the key lets max() stand in for the slow argmax().
        rank_of_seat = ((seat - np.arange(seats)) % seats).astype(np.int32)[:, np.newaxis]
        seat_of_rank = (seat - np.arange(_RANKS)) % seats
        row_start_of_rank = seat_of_rank * columns
        every_cell = self._chips.reshape(-1)
        for wild in range(1, MOST_DICE):
            games = np.flatnonzero((wilds >= wild) & (self._holders > 1))
            if not len(games):
                return
            keys = self._chips.take(games, axis=1).astype(np.int32, copy=False)
            keys <<= _RANK_BITS
            keys |= rank_of_seat
            keys[seat] = 0
            richest = keys.max(axis=0)
            every_cell[row_start_of_rank.take(richest & _RANK_MASK) + games] -= 1
            self._chips[seat][games] += 1
            emptied = games[richest < _KEY_OF_TWO_CHIPS]
            self._holders[emptied] -= 1

    def _check_end(self, seat: int, rolled: Flags) -> None:
        if self._state.ending == "last-holder":
            self._last_holders_win(np.flatnonzero(self._holders == 1))
            return
        empty = np.flatnonzero(rolled & (self._holders == 0))
        if self._state.ending == "last-chip":
            self._win(empty, seat)
        else:
            self._refill(empty)

    def _refill(self, games: NDArray[np.intp]) -> None:
        self._chips[:, games] = np.array(self._state.stakes)[:, np.newaxis]
        self._holders[games] = len(self._chips)

    def _win(self, games: NDArray[np.intp], winner: int) -> None:
        if len(games):
            self.results.wins[winner] += len(games)
            self._finish(games)

    def _last_holders_win(self, games: NDArray[np.intp]) -> None:
        if len(games):
            wins_by_seat = np.count_nonzero(self._chips.take(games, axis=1), axis=1)
            for seat, wins in enumerate(wins_by_seat):
                self.results.wins[seat] += int(wins)
            self._finish(games)

    def _finish(self, games: NDArray[np.intp]) -> None:
        self._chips[:, games] = 0
        self._holders[games] = 0
        self.live -= len(games)


def play_out(state: LcrState, games: int, seed: int, stragglers: int = 0) -> WinCounts:
    """Stops once no more than `stragglers` games are left, and shares those equally."""
    batch = Batch(state, games, seed)
    for lap, _ in enumerate(batch.play()):
        if batch.live <= stragglers:
            break
        if state.chips_can_grow and lap > playouts.MOST_LAPS:
            break
    batch.share_out([1] * state.seats)
    return batch.results


def sample(state: LcrState, games: int, seed: int, results: WinCounts) -> Iterator[None]:
    """Adds futures for a forecast to `results`, pausing after each lap."""
    batch = Batch(state, games, seed)
    earlier = list(batch.results.wins)
    for lap, _ in enumerate(batch.play()):
        if batch.live > games * _JUST_BEFORE:
            earlier = list(batch.results.wins)
        if batch.live <= games * _STRAGGLERS:
            break
        if state.wild == "pot" and lap > _MOST_POT_LAPS:
            break
        yield
    # One more for each seat, in case no game has ended lately.
    late_wins = [now - then + 1 for now, then in zip(batch.results.wins, earlier, strict=True)]
    batch.share_out(late_wins)
    results.merge(batch.results)
