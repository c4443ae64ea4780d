"""Which language a phone asks for."""

import re

from game.words import language

_MOST_WISHES = 12
_WISH = re.compile(r"\s*([A-Za-z0-9-]{1,35})\s*(?:;\s*q=([01](?:\.\d{0,3})?))?\s*")


def asked_for(wishes: str) -> str:
    """From a list such as "de-AT,de;q=0.9,en;q=0.5". Empty if the game has none of them."""
    weights: dict[str, float] = {}
    for wish in wishes.split(",")[:_MOST_WISHES]:
        found = _WISH.fullmatch(wish)
        if found:
            weights.setdefault(found[1], float(found[2] or 1))
    wanted = [tag for tag in weights if weights[tag] > 0]
    return language.best_of(sorted(wanted, key=lambda tag: -weights[tag]))
