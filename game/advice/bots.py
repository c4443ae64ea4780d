"""The three levels of computer player."""

from random import Random

from game.rules import RowState, State
from game.rules.lama_row import points

from .steady import steady_move

LEVELS = ("easy", "steady", "expert")


def bot_move(level: str, view: State, moves: tuple[str, ...], seed: int) -> str:
    """The move of a player who sees only `view`. The same arguments give the same move."""
    if level == "expert":
        from .expert import expert_move

        return expert_move(view, moves, seed)
    return _easy_move(view, moves, Random(seed)) if level == "easy" else steady_move(view, moves)


def _easy_move(view: State, moves: tuple[str, ...], rng: Random) -> str:
    """Plays as a young child does: any card that fits, often stopping early, and rolling for the fun of it."""
    if isinstance(view, RowState) and "roll" in moves:
        timid = points(view.hands[view.turn]) <= 3 or view.alone
        return "quit" if rng.random() < (0.6 if timid else 0.12) else "roll"
    if "done" in moves and rng.random() < 0.5:
        return "done"
    return rng.choice([move for move in moves if move not in ("pass", "done")] or moves)
