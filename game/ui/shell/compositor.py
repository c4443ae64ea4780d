"""Scenes list their pictures; only what differs from the last frame is drawn."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.art.frame import Sprite

_COST_OF_AN_AREA = 4000
"""Drawing one more area costs about as much as this many more pixels."""


class Compositor:
    def __init__(self) -> None:
        self._background: Surface | None = None
        self._shown: set[Sprite] = set()

    def forget(self) -> None:
        """The next frame is drawn whole."""
        self._background = None
        self._shown = set()

    def draw(self, screen: Surface, background: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        """Gives the areas that changed."""
        before = self._shown
        self._shown = set(sprites)
        if background is not self._background:
            self._background = background
            screen.blit(background)
            screen.fblits(sprites)
            return [screen.get_rect()]
        whole = screen.get_rect()
        came_or_went = before ^ self._shown
        changed = _merged([whole.clip(place, picture.size) for picture, place in came_or_went])
        if not changed:
            return []
        boxes = [Rect(place, picture.size) for picture, place in sprites]
        for area in changed:
            screen.set_clip(area)
            screen.blit(background, area, area)
            screen.fblits([sprites[index] for index in area.collidelistall(boxes)])
        screen.set_clip(None)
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
