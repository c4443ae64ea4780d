"""Where a clicker's light stops on a page. It moves only one way, so there must be few stops."""

from collections.abc import Sequence

from pygame import Rect

from .boxes import Control

_CROWDS = (
    "player", "seat", "gap", "guest", "member", "known", "team", "free", "host", "animal", "hat", "colour", "tick",
    "untick", "prize", "remove",
)  # fmt: skip
"""The first words of the keys of people, their looks and their prizes."""
_FEWEST_IN_A_CROWD = 4


def stops(controls: Sequence[Control]) -> list[list[Control]]:
    """The controls of each stop: a row of choices, a crowd, or one alone. A minus and its plus are a small crowd."""
    kinds = [control.key.partition(" ")[0] if " " in control.key and not control.row else "" for control in controls]
    found: dict[tuple[str, str], dict[str, Control]] = {}
    for control, kind in zip(controls, kinds, strict=True):
        many = kind in _CROWDS and kinds.count(kind) >= _FEWEST_IN_A_CROWD
        steps = kind and control.key in (f"{kind} less", f"{kind} more")
        name = ("crowd", kind) if many or steps else ("row", control.row) if control.row else ("key", control.key)
        found.setdefault(name, {})[control.key] = control
    return [list(stop.values()) for stop in found.values()]


def is_crowd(stop: Sequence[Control]) -> bool:
    return len(stop) > 1 and not stop[0].row


def first_lit(stop: Sequence[Control]) -> Control:
    """In a row, the value after the chosen one, so that Forward alone goes through them all."""
    chosen = next((index for index, control in enumerate(stop) if control.row and control.chosen), -1)
    return stop[(chosen + 1) % len(stop)]


def rings_round(boxes: Sequence[Rect], gap: int) -> list[Rect]:
    """Each, or all together if their rings would cover one another's names."""
    shown = [box for box in boxes if box]
    close = any(len(box.inflate(2 * gap, 2 * gap).collidelistall(shown)) > 1 for box in shown)
    return [shown[0].unionall(shown)] if close else shown
