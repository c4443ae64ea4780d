"""One scene giving way to the next."""

from pygame import Surface

from game.ui.art.shapes import veil

SECONDS = 0.25


class Fade:
    """The old scene's last picture, thinning out over the new scene."""

    def __init__(self, screen: Surface) -> None:
        self._old = screen.copy()
        self._elapsed = 0.0

    @property
    def over(self) -> bool:
        return self._elapsed >= SECONDS

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds

    def draw(self, screen: Surface) -> None:
        """Over the new scene."""
        screen.blit(veil(self._old, max(0.0, 1 - self._elapsed / SECONDS) ** 1.5))
