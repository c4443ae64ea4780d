"""Scenes list their pictures; only what differs from the last frame is drawn."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.art.frame import Sprite

_MERGE_ABOVE = 4000


class Compositor:
    def __init__(self) -> None:
        self._background: Surface | None = None
        self._shown: set[Sprite] = set()

    def forget(self) -> None:
        self._background, self._shown = None, set()

    def draw(self, screen: Surface, background: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        """Gives the areas that changed."""
        before, self._shown = self._shown, set(sprites)
        if background is not self._background:
            self._background = background
            screen.blit(background)
            screen.fblits(sprites)
            return [screen.get_rect()]
        whole = screen.get_rect()
        changed = _merged([whole.clip(place, picture.size) for picture, place in before ^ self._shown])
        boxes = [Rect(place, picture.size) for picture, place in sprites] if changed else []
        for area in changed:
            screen.set_clip(area)
            screen.blit(background, area, area)
            screen.fblits([sprites[index] for index in area.collidelistall(boxes)])
        screen.set_clip(None)
        return changed


def _merged(areas: list[Rect]) -> list[Rect]:
    """Joins areas where that draws fewer pixels. Overlap does no harm: each is redrawn from the cloth up."""
    merged: list[Rect] = []
    for area in sorted(filter(None, areas), key=lambda area: -area.w * area.h):
        for index in area.collidelistall(merged):
            other = merged[index]
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + area.w * area.h + _MERGE_ABOVE:
                merged[index] = both
                break
        else:
            merged.append(area)
    return merged
