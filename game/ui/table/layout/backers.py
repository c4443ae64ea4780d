"""Where it says how many back each finalist."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.storage.work import Work
from game.ui.art.theme import Look

from .ring import Place

_WIDTHS = (176, 108)
"""With a word, and with the number alone."""
_HEIGHT = 44
_STEP = 10


def backers_tags(look: Look, places: Sequence[Place], taken: Sequence[Rect]) -> Work[tuple[Rect, ...]]:
    """Each right beside its finalist, or else over them."""
    screen, step = Rect((0, 0), look.size), look.px(_STEP)
    tags: list[Rect] = []
    for place in places:
        yield
        things = [*taken, *tags]
        own = [part.inflate(4 * step, 4 * step) for part in (place.plate, place.figure)]
        sizes = [Rect(0, 0, look.px(width), look.px(_HEIGHT)) for width in _WIDTHS]
        near = place.box.inflate(sizes[0].width + 4 * step, sizes[0].height + 4 * step)
        spots = [(x, y) for x in range(near.left, near.right, step) for y in range(near.top, near.bottom, step)]
        spots.sort(key=lambda spot: math.dist(spot, place.plate.center))
        boxes = (size.move_to(center=spot) for size in sizes for spot in spots)
        free = (box for box in boxes if screen.contains(box) and box.collidelist(things) < 0)
        beside = (box for box in free if box.collidelist(own) >= 0)
        tags.append(next(beside, sizes[-1].move_to(center=place.figure.center)))
    return tuple(tags)
