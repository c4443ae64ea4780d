"""What the main loop asks of a scene, and what a scene is given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Concatenate, ParamSpec, Protocol

from pygame import Rect, Surface

from game.evening.evening import Evening
from game.evening.showing import Phase
from game.play.session import Session
from game.storage.settings import Settings
from game.storage.work import Work
from game.ui.art.frame import Frame
from game.ui.art.theme import Look
from game.ui.input.clicker import Clicker
from game.ui.input.gate import Gate
from game.ui.input.intents import Intent
from game.workers.adviser import Adviser
from game.workers.announcer import Announcer

from .companion import Companion, Showing
from .corners import right_corner
from .notices import Notices
from .preferences import Preferences
from .saving import Saving
from .scenery import Scenery
from .sound import Sounds
from .window import Window

LONGEST_STEP = 0.1
"""No timer counts more of one frame than this, however long the frame took."""

P = ParamSpec("P")
Action = Callable[[], object]


class Navigator(Protocol):
    """A page opens the next by itself, with `Scene.open`. The rest is the way round a game, which starts afresh."""

    def push(self, scene: "Scene") -> None: ...

    def back(self, then: Action | None = None) -> None:
        """Closes the page on top, and `then` hands something back to the one beneath."""

    def back_to_table(self) -> None:
        """Closes every page over it."""

    def carry_out(self, work: Work[object]) -> None:
        """At once if it is short, and else between the frames of a page that says so."""

    def confirm_undo(self, undo: Action) -> None: ...

    def phones(self) -> None:
        """Turns them on, if they are off."""

    def menu(self, guarded: bool = True) -> None:
        """Not `guarded` for someone who is already past the child lock."""

    def leave(self) -> None:
        """From a game to the menu, past the child lock, with a warning first if play can't be saved."""

    def play(self, after: Session | None = None) -> None:
        """At the next table. `after` a game of a series, that goes on."""

    def resume(self, path: Path | None = None) -> None:
        """Without a path, the game that is waiting."""

    def scoreboard(self, session: Session, guarded: bool = True, just_won: bool = False) -> None:
        """A game that a crowd has `just_won` leads there by way of the show."""

    def title(self, session: Session, guarded: bool = True) -> None:
        """After a series or for prizes: the roll-off while there is a tie, and then the show."""

    def undo_the_end(self, session: Session) -> None:
        """Back to the table, before a person's last move."""


@dataclass
class Services:
    look: Look
    """The main loop replaces it when the window or the theme changes."""
    folder: Path
    preferences: Preferences
    evening: Evening
    saving: Saving
    notices: Notices
    sounds: Sounds
    gate: Gate
    window: Window
    adviser: Adviser
    announcer: Announcer
    clicker: Clicker = field(default_factory=Clicker)
    scenery: Scenery = field(default_factory=Scenery)
    companion: Companion | None = None
    errand: Iterator[object] | None = None
    """Slow work of no scene's, done a step at a time while nothing else goes on."""
    toys: Callable[[], tuple[str, ...]] = tuple
    """Gives the names of those that have been found, the oldest first."""
    go: Navigator = field(init=False)


class Scene:
    keeps_awake = False
    """The screen may not sleep."""
    has_own_room = False
    """The pages' picture of it can be dropped."""
    typing = False
    """Letters are text here, not shortcuts."""
    learning = False
    """Any button may be a clicker's here, and arrives by its name."""
    guarded = False
    """The child lock applies here."""
    closing = False
    """It stands in the way of closing the window, so a second request goes through."""

    def __init__(self, services: Services) -> None:
        self.go = services.go
        self.evening = services.evening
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

    def open(self, page: Callable[Concatenate[Services, P], "Scene"], *args: P.args, **kwargs: P.kwargs) -> None:
        """Lays a page over this one."""
        self.go.push(page(self._services, *args, **kwargs))

    def opener(self, page: Callable[Concatenate[Services, P], "Scene"], *args: P.args, **kwargs: P.kwargs) -> Action:
        """For a button."""
        return lambda: self.open(page, *args, **kwargs)

    def tell(self, words: str) -> None:
        """Answers a press, if there is anything to say."""
        if words:
            self.notices.add(words, urgent=True)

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

    def showing(self, beneath: Showing) -> Showing:
        """For the companion. A page that has nothing to add only holds up the play beneath it."""
        is_live = beneath.phase in (Phase.RESTING, Phase.MOVING)
        return beneath._replace(phase=Phase.PAUSED, ask=None) if is_live else beneath

    def draw_companion(self, companion: Companion, frame: Frame) -> None:
        companion.draw(frame, {}, None)

    @property
    def ready(self) -> bool:
        """Until it is, the last picture stays on the screen while its chore goes on."""
        return True

    @property
    def in_motion(self) -> bool:
        """Its chore waits, so that the motion stays smooth."""
        return False

    @property
    def tune(self) -> str:
        """The music. A page that has none leaves on that of the scene beneath it, or else the menu's."""
        return ""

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
