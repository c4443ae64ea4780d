"""What the main loop asks of a scene."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.storage.settings import Settings
from game.ui.art.frame import Frame
from game.ui.art.theme import Look
from game.ui.input.intents import Intent

from .corners import right_corner
from .navigator import Navigator
from .services import Services

LONGEST_STEP = 0.1
"""No timer counts more of one frame than this, however long the frame took."""


class Scene:
    keeps_awake = False
    """The screen may not sleep."""
    typing = False
    """Letters are text here, not shortcuts."""
    learning = False
    """Any button may be a clicker's here, and arrives by its name."""
    guarded = False
    """The child lock applies here."""
    closing = False
    """It stands in the way of closing the window, so a second request goes through."""

    def __init__(self, services: Services, go: Navigator) -> None:
        self.go = go
        self.preferences = services.preferences
        self.notices = services.notices
        self.sounds = services.sounds
        self.gate = services.gate
        self.clicker = services.clicker
        self.on_top = False
        self.chore: Iterator[object] | None = None
        """Slow work, which the main loop runs a little of between frames."""
        self._services = services

    @property
    def look(self) -> Look:
        return self._services.look

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def lay_out(self) -> None:
        """The window or the settings have changed."""

    def handle(self, intent: Intent) -> None:
        raise NotImplementedError

    def child_press(self, intent: Intent) -> None:
        """Any press at all, while the child lock is on."""

    def lock_opened(self) -> None:
        """A grown-up has held the lock."""
        self.guarded = False
        self.lay_out()

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        return False

    def draw(self) -> tuple[Surface, Frame]:
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        """Until it is, the last picture stays on the screen while its chore goes on."""
        return True

    @property
    def in_motion(self) -> bool:
        """Its chore waits, so that the motion stays smooth."""
        return False

    @property
    def takes_dots(self) -> bool:
        """The full stop enters a die just now, and doesn't blank the screen."""
        return False

    @property
    def locked(self) -> bool:
        return self.guarded and self.settings.child_lock

    @property
    def corner(self) -> Rect:
        """Where the pause button or the lock is."""
        return right_corner(self.look)

    @property
    def notice_room(self) -> Rect:
        return Rect((0, 0), self.look.size)

    @property
    def notice_spot(self) -> tuple[int, int]:
        width, height = self.look.size
        return width // 2, height - self.look.px(200)
