"""Scenes list their pictures; only what differs from the last frame is drawn."""

from collections.abc import Sequence
from itertools import compress, count, filterfalse, zip_longest
from operator import ne

from pygame import Rect, Surface

from game.ui.art.frame import Sprite

_COST_OF_AN_AREA = 4000
"""Drawing one more area costs about as much as this many more pixels."""


class Compositor:
    def __init__(self) -> None:
        self._background: Surface | None = None
        self._shown: Sequence[Sprite] = ()
        self._boxes: list[Rect] = []

    def forget(self) -> None:
        """The next frame is drawn whole."""
        self._background = None
        self._shown = ()
        self._boxes = []

    def draw(self, screen: Surface, background: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        """Gives the areas that changed."""
        came_or_went = self._replace(sprites)
        whole = screen.get_rect()
        if background is not self._background:
            self._background = background
            screen.blit(background)
            screen.fblits(sprites)
            return [whole]
        changed = _merged([whole.clip(place, picture.size) for picture, place in came_or_went])
        for area in changed:
            screen.set_clip(area)
            screen.blit(background, area, area)
            screen.fblits([sprites[index] for index in area.collidelistall(self._boxes)])
        screen.set_clip(None)
        return changed

    def _replace(self, sprites: Sequence[Sprite]) -> set[Sprite]:
        """Gives those that came, went or changed their order. The back of the list rarely needs a look."""
        before = self._shown
        same = next(compress(count(), map(ne, before, sprites)), min(len(before), len(sprites)))
        self._shown = sprites
        self._boxes[same:] = [Rect(place, picture.size) for picture, place in sprites[same:]]
        changed = set(before[same:]) ^ set(sprites[same:])
        # A card that lands in a hand stays where it is, but goes behind its neighbour.
        was = list(filterfalse(changed.__contains__, before[same:]))
        now = list(filterfalse(changed.__contains__, sprites[same:]))
        if was != now:
            for one, other in zip_longest(was, now):
                if one != other:
                    changed.update(sprite for sprite in (one, other) if sprite)
        return changed


def _merged(areas: list[Rect]) -> list[Rect]:
    """Joins areas where that draws fewer pixels. Overlap does no harm: each is redrawn from the cloth up."""
    merged: list[Rect] = []
    on_screen = [area for area in areas if _pixels(area)]
    for area in sorted(on_screen, key=_pixels, reverse=True):
        for index in area.collidelistall(merged):
            other = merged[index]
            both = other.union(area)
            if _pixels(both) <= _pixels(other) + _pixels(area) + _COST_OF_AN_AREA:
                merged[index] = both
                break
        else:
            merged.append(area)
    return merged


def _pixels(area: Rect) -> int:
    return area.w * area.h
