"""Toys that have been found, which stay in every room.

Each is assets/art/toys/NAME.svg: square, standing on its bottom edge, with no shadow of its own. Its root's
`data-sound` names the effect that a poke plays.
"""

import re

from game.folders import ASSETS

_USUAL_SOUND = "boing"


def sound_of(toy: str) -> str:
    named = re.search(r'data-sound="(\w+)"', (ASSETS / "art" / "toys" / f"{toy}.svg").read_text(encoding="utf-8"))
    return named[1] if named else _USUAL_SOUND
