"""Something that runs beside whichever scene is showing, as the phones do."""

from typing import Protocol

from game.ui.art.frame import Frame


class Companion(Protocol):
    def sleep(self, seconds: float) -> None:
        """Between two frames. It may wake early, for something that mustn't wait."""

    def update(self, seconds: float, blank: bool) -> bool:
        """True if there is something new to draw."""

    def draw(self, frame: Frame) -> None: ...

    def close(self) -> None: ...
