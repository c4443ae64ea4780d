"""The ceremony for the champion of a series."""

from collections.abc import Iterator

from pygame import Surface

from game.evening.showing import Phase, Title
from game.play.session import Session
from game.ui.art.frame import Frame
from game.ui.art.room.party import dusk
from game.ui.art.theme import HEADING, Look
from game.ui.input.gate import Lull
from game.ui.input.intents import PRESSES, Intent
from game.ui.shell.companion import Showing
from game.ui.shell.scene import LONGEST_STEP, Services
from game.ui.widgets.boxes import Box, Row, Spring
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _

from .crowning import REVEAL, STILL, Crowning
from .series_table import SeriesTable

_PROTECTED = REVEAL + 4
"""Seconds in which no press can cut it short, at any pace."""
_SOUNDS = (
    (0.0, "drumroll"),
    (REVEAL, "fanfare"),
    (REVEAL + 0.3, "applause"),
    (REVEAL + 0.7, "cheer"),
    (5.5, "applause"),
)


class Ceremony(Page):
    gated = True
    keeps_awake = True
    widest = 1860

    def __init__(self, services: Services, session: Session, guarded: bool) -> None:
        super().__init__(services)
        self.guarded = guarded
        self.session = session
        self._announcer = services.announcer
        self._series = SeriesTable(self.evening.series_after(session))
        self._crowning: Crowning | None = None
        self._prepared_for: Look | None = None
        self._seconds = 0.0
        self._lull = Lull(self.gate)

    @property
    def tune(self) -> str:
        return "podium"

    @property
    def ready(self) -> bool:
        return self._crowning is not None

    @property
    def revealed(self) -> bool:
        return self._seconds >= REVEAL

    def showing(self, beneath: Showing) -> Showing:
        champions = self.evening.series_after(self.session).champions if self.session.crowned else ()
        return Showing(Phase.OVER, self.session, title=Title(champions=champions))

    def lay_out(self) -> None:
        super().lay_out()
        if self._prepared_for != self.look:
            self._prepared_for = self.look
            self._crowning = None
            self.chore = self._prepare()

    def _prepare(self) -> Iterator[object]:
        crowning = Crowning(self._series, self.look, self.look.size[1] - self._buttons_top, self.settings.room)
        yield from crowning.prepare()
        self._crowning = crowning

    @property
    def _buttons_top(self) -> int:
        return min(control.rect.top for control in self.controls) - self.look.px(16)

    def header(self) -> Box:
        return Box()

    def body(self) -> Box:
        return Box()

    def footer(self) -> Box:
        on = Button(_("Scoreboard"), self.back, "list", key=MAIN, primary=True, wide=380, tall=92, size=HEADING)
        again = Button(_("Once more"), self._again, "again", key="again")
        return Row(None if self.locked else again, Spring(), on)

    def back(self) -> None:
        self.go.scoreboard(self.session, self.guarded)

    def _again(self) -> None:
        self._seconds = 0.0

    def _takes_press(self) -> bool:
        """A hand that is still mashing mustn't sweep the champion away."""
        if self._seconds < _PROTECTED:
            self._lull = Lull(self.gate)
            return False
        return self._lull.has_passed()

    def handle(self, intent: Intent) -> None:
        if intent.do not in PRESSES or self._takes_press():
            super().handle(intent)

    def child_press(self, intent: Intent) -> None:
        if self._takes_press():
            super().child_press(intent)

    def update(self, seconds: float) -> bool:
        before = self._seconds
        if not self.ready or before >= STILL:
            return False
        self._seconds += min(seconds, LONGEST_STEP)
        for when, sound in _SOUNDS:
            if before <= when < self._seconds:
                self.sounds.play(sound)
        if before < REVEAL <= self._seconds:
            self.session.crowned = True
            self.evening.note_ending_seen(self.session)
            if self.settings.announcer:
                self._announcer.say(self._series.headline)
            return True
        moving = self.revealed and not self.settings.reduced_motion
        return moving or before < _PROTECTED <= self._seconds

    def draw(self) -> tuple[Surface, Frame]:
        if self._crowning is None:
            return dusk(self.look.size, self.look.theme), Frame()
        background, frame = self._crowning.draw(self._seconds, self.settings.reduced_motion)
        if self._seconds >= _PROTECTED:
            frame += super().draw()[1]
        return background, frame

    def background(self) -> Surface:
        """The ceremony has its own."""
        return dusk(self.look.size, self.look.theme)
