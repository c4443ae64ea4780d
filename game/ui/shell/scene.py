"""What the main loop asks of a scene."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.ui.art.frame import Frame
from game.ui.input.intents import Intent

if TYPE_CHECKING:
    from game.ui.shell.app import App

LONGEST_STEP = 0.1
"""No timer counts more of one frame than this, however long the frame took."""


class Scene:
    keeps_awake = False
    """The screen may not sleep."""
    typing = False
    """Letters are text here, not shortcuts."""
    guarded = False
    """The child lock applies here."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.chore: Iterator[object] | None = None
        """Slow work, which the main loop runs a little of between frames."""

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def lay_out(self) -> None:
        """The window or the settings have changed."""

    def handle(self, intent: Intent) -> None:
        raise NotImplementedError

    def child_press(self, intent: Intent) -> None:
        """Any press at all, while the child lock is on."""

    def unlock(self) -> None:
        """A grown-up has held the lock."""
        self.guarded = False
        self.lay_out()

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        return False

    def draw(self) -> tuple[Surface, Frame]:
        raise NotImplementedError

    @property
    def takes_dots(self) -> bool:
        """The full stop enters a die just now, and doesn't blank the screen."""
        return False

    @property
    def locked(self) -> bool:
        return self.guarded and self.app.settings.child_lock

    @property
    def corner(self) -> Rect:
        """Where the pause button or the lock is."""
        look = self.app.look
        return Rect(look.size[0] - look.px(96), look.px(14), look.px(82), look.px(82))

    @property
    def notice_spot(self) -> tuple[int, int]:
        look = self.app.look
        return look.size[0] // 2, look.size[1] - look.px(200)
