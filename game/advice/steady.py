"""The player who looks one step ahead. Its move is also the one that the table highlights."""

from game.rules import LcrState, PileState, RowState, State

from .pile_play import best_run
from .row_play import worth_rolling


def steady_move(view: State, moves: tuple[str, ...]) -> str:
    match view:
        case LcrState():
            seats = len(view.chips)
            others = ((view.turn + step) % seats for step in range(1, seats))
            return f"take {max(others, key=view.chips.__getitem__)}"
        case PileState():
            run = best_run(view.hands[view.turn], view.top, view.unspent, view.free)
            return f"discard {run[0]}" if run else moves[-1]
        case RowState():
            if "roll" in moves:
                return "roll" if worth_rolling(view.hands[view.turn], view.row, view.alone) else "quit"
            # The rules list the cheapest card first.
            return next((move for move in reversed(moves) if move.startswith("discard")), moves[0])
