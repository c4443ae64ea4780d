"""What someone is allowed to know."""

from dataclasses import dataclass
from typing import Generic

from .core import S
from .registry import RULE_SETS


@dataclass(frozen=True, slots=True)
class View(Generic[S]):
    """A position without its secrets.

    It is a type of its own so that mypy refuses the true state wherever a view is due. Make one with `view_of`.
    """

    game: str
    state: S


def view_of(game: str, state: S, viewer: int | None = None) -> View[S]:
    """`viewer` is a seat, None for the room, or EVERYONE for open hands."""
    return View(game, RULE_SETS[game].view(state, viewer))
