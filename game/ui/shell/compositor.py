"""Scenes list their pictures; only what differs from the last frame is drawn."""

from collections.abc import Sequence
from itertools import compress, count, zip_longest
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
        """Gives those that came, went or changed their order."""
        before = self._shown
        self._shown = sprites
        differing = list(compress(count(), map(ne, before, sprites)))
        if len(before) == len(sprites):
            went = {before[index] for index in differing}
            came = {sprites[index] for index in differing}
            # In most frames a few have been swapped for others, and the rest have kept their places.
            if went.isdisjoint(came):
                for index in differing:
                    self._boxes[index] = _box(sprites[index])
                return went | came
        same = differing[0] if differing else min(len(before), len(sprites))
        before, sprites = before[same:], sprites[same:]
        # One more in the middle of a crowd's picture leaves hundreds at both ends as they were.
        from_the_end = compress(count(), map(ne, reversed(before), reversed(sprites)))
        kept = next(from_the_end, min(len(before), len(sprites)))
        before, sprites = before[: len(before) - kept], sprites[: len(sprites) - kept]
        self._boxes[same : same + len(before)] = map(_box, sprites)
        return _changes(before, sprites)


def _box(sprite: Sprite) -> Rect:
    picture, place = sprite
    return Rect(place, picture.size)


def _changes(before: Sequence[Sprite], now: Sequence[Sprite]) -> set[Sprite]:
    changed = set(before) ^ set(now)
    # A card that lands in a hand stays where it is, but goes behind its neighbour.
    stayed_before = [sprite for sprite in before if sprite not in changed]
    stayed_now = [sprite for sprite in now if sprite not in changed]
    if stayed_before != stayed_now:
        for one, other in zip_longest(stayed_before, stayed_now):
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
