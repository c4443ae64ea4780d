"""Where it says how many back each finalist."""

import math

from pygame import Rect

from game.ui.art.theme import Look
from game.ui.shell import corners

from .layout import Layout

_TAG = (176, 44)
_STEP = 12


def backers_tags(look: Look, layout: Layout) -> tuple[Rect, ...]:
    """Each as near to its finalist's name as there is room."""
    screen = Rect((0, 0), look.size)
    tag, step = Rect(0, 0, look.px(_TAG[0]), look.px(_TAG[1])), look.px(_STEP)
    taken = [*layout.taken, *layout.asides, *corners.reserved(look), layout.banner, layout.caption, layout.buttons]
    taken += [layout.middle, layout.tray, *filter(None, (layout.hand, layout.bunting))]
    tags = []
    for place in layout.places:
        near = place.box.inflate(2 * tag.width, 4 * tag.height)
        spots = [(x, y) for x in range(near.left, near.right, step) for y in range(near.top, near.bottom, step)]
        spots.sort(key=lambda spot: math.dist(spot, place.plate.center))
        boxes = (tag.move_to(center=spot) for spot in spots)
        free = (box for box in boxes if screen.contains(box) and box.collidelist(taken) < 0)
        tags.append(next(free, tag.move_to(midtop=place.figure.midtop).clamp(screen)))
        taken.append(tags[-1])
    return tuple(tags)
