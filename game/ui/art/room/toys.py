"""Toys that have been found, which stay in every room.

Each is assets/art/toys/NAME.svg: square, standing on its bottom edge, with no shadow of its own. Its root's
`data-sound` names the effect that a poke plays.
"""

import re
from collections.abc import Sequence
from functools import cache

from game.folders import ASSETS

from .things import Answer, Motion, Thing

_USUAL_SOUND = "boing"
_SIZE = (116, 116)
_SPOTS = ((-90, 520), (90, 540), (-430, -8), (470, -8), (-90, -330), (90, -330), (-560, 260), (540, 260))
_REACH = (36, 36)
_ANSWERS = ((Motion.HOP, "star"), (Motion.TUMBLE, ""), (Motion.ROCK, "note"), (Motion.TWIRL, "heart"))


def sound_of(toy: str) -> str:
    named = re.search(r'data-sound="(\w+)"', (ASSETS / "art" / "toys" / f"{toy}.svg").read_text(encoding="utf-8"))
    return named[1] if named else _USUAL_SOUND


@cache
def _toy(name: str, spot: tuple[int, int]) -> Thing:
    answers = tuple(Answer(motion, sound_of(name), bits) for motion, bits in _ANSWERS)
    return Thing(f"toys/{name}", _SIZE, spot, answers, climbs=True, reach=_REACH)


def toys(names: Sequence[str]) -> list[Thing]:
    """Each keeps its spot as more are found. The newest comes first, in case there isn't space for all."""
    return [_toy(name, _SPOTS[index % len(_SPOTS)]) for index, name in enumerate(names)][::-1]
