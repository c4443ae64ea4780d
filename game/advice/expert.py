"""The player who plays to win: it tries each plan in many futures and keeps the best."""

import math
from random import Random

from game.rules import RULE_SETS, LcrState, PileState, State
from game.rules.cards import hand_of, leaders

from .lama_futures import Futures, Lama, limit
from .pile_play import runs
from .steady import steady_move

# Plans are tried in heats of this many futures, until one is clearly best or the futures run out.
HEAT = 60
ROW_FUTURES, PILE_FUTURES = 1500, 420
CLEARLY = 2.5
"""In standard errors."""
# Chips times seats times games: roughly what one choice of a wild may cost.
WILD_EFFORT = 2_400_000
WILD_RIVALS = 4
# A round adds about this many points to the highest score, and a lead of SPREAD is worth e to 1 over it.
ROUND_POINTS = 13
SPREAD = 6.5


def expert_move(view: State, moves: tuple[str, ...], seed: int) -> str:
    steady = steady_move(view, moves)
    if len(moves) == 1:
        return steady
    if isinstance(view, LcrState):
        return _best_victim(view, steady, seed)
    plans = _pile_plans(view, moves) if isinstance(view, PileState) else _row_plans(moves, steady)
    plans.sort(key=lambda plan: plan[0] != steady)
    if all(plan[0] == steady for plan in plans):
        return steady
    futures = PILE_FUTURES if isinstance(view, PileState) else ROW_FUTURES
    return _race(view, plans, futures, seed)


def _pile_plans(view: PileState, moves: tuple[str, ...]) -> list[list[str]]:
    # Runs that shed the same cards and leave the same one on top are one plan.
    alike = {(hand_of(run), run[-1:]): run for run in runs(view.hands[view.turn], view.top, view.unspent, view.free)}
    return [[*(f"discard {card}" for card in run), "done" if run else moves[-1]] for run in alike.values()]


def _row_plans(moves: tuple[str, ...], steady: str) -> list[list[str]]:
    # After any first discard, steady play sheds the same cards; only stopping early differs.
    return [[move] for move in moves if move == steady or not move.startswith("discard")]


def _race(view: Lama, plans: list[list[str]], most: int, seed: int) -> str:
    rng, end = Random(), limit(view)
    runners = [(plan[0], Futures(view, plan), list[float]()) for plan in plans]
    for start in range(0, most, HEAT):
        for _, futures, results in runners:
            for future in range(start, start + HEAT):
                # Every plan meets the same luck, so that a difference is the plan's own.
                rng.seed(seed + future)
                results.append(_win_chance(futures.round(rng.random)[0], view.turn, end))
        move, _, best = max(runners, key=lambda runner: sum(runner[2]))
        runners = [runner for runner in runners if not _clearly_behind(runner[2], best)]
        if all(first == move for first, _, _ in runners):
            break
    return move


def _clearly_behind(results: list[float], best: list[float]) -> bool:
    gaps = [theirs - ours for ours, theirs in zip(results, best, strict=True)]
    return sum(gaps) > CLEARLY * math.sqrt(sum(gap * gap for gap in gaps))


def _win_chance(scores: list[int], seat: int, end: int) -> float:
    """An estimate from the scores between rounds; it is less noisy than playing on."""
    if max(scores) >= end:
        winners = leaders(scores)
        return (seat in winners) / len(winners)
    spread = SPREAD * math.sqrt(0.5 + (end - max(scores)) / ROUND_POINTS)
    return 1 / sum(math.exp((scores[seat] - score) / spread) for score in scores)


def _best_victim(view: LcrState, steady: str, seed: int) -> str:
    from .lcr_batch import play_out  # numpy is slow to load, and only this choice needs it

    seats = len(view.chips)
    others = [seat for seat in view.holders if seat != view.turn]
    # A neighbour's chips may come our way by themselves, so look across the table first.
    others.sort(key=lambda seat: ((seat - view.turn) % seats in (1, seats - 1), view.chips[seat]))
    plans = list(dict.fromkeys([steady, *(f"take {seat}" for seat in others)]))[:WILD_RIVALS]
    lasting = sum(view.chips) + (view.pot if view.wild == "pot" else 0)
    lasting += sum(view.stakes) if view.ending == "dot" else 0
    effort = WILD_EFFORT // (2 if view.wild == "pot" else 1)
    games = min(effort // (lasting * seats * len(plans)), 20_000)
    if games < 1500 or (view.wild == "pot" and lasting > 30):
        return steady  # too few futures to tell skill from luck
    wins = {}
    for move in plans:
        after = RULE_SETS["lcr"].apply(view, move)[0]
        if view.turn in after.winners:
            return move
        wins[move] = play_out(after, games, seed, games // 50).wins[view.turn]
    wins[steady] += math.sqrt(wins[steady])  # a lead smaller than the noise is no reason to stray
    return max(plans, key=wins.__getitem__)
