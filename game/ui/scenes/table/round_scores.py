"""Between rounds: how the last one added up, as the game's own view sets it out."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Rect, Surface

from game.evening.showing import Phase
from game.play.match import Match
from game.storage.settings import PACES
from game.ui.art.frame import Frame
from game.ui.art.theme import HEADING, SMALL
from game.ui.games.registry import VIEWS
from game.ui.input.intents import Do, Intent
from game.ui.shell.companion import Showing
from game.ui.shell.scene import LONGEST_STEP, Action, Services
from game.ui.widgets.boxes import Box, Row, Sheet, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _, pgettext

_UNATTENDED_SECONDS = 4
"""After the counting."""


class _Stage(Box):
    """All the room that the header and the footer leave."""

    stretches = 1.0

    def __init__(self) -> None:
        self.rect = Rect()

    def place(self, sheet: Sheet, rect: Rect) -> None:
        self.rect = rect


class RoundScores(Page):
    gated = True
    guarded = True
    widest = 1760

    def __init__(self, services: Services, match: Match, unattended: bool, on_unlock: Action) -> None:
        """An `unattended` one goes on by itself."""
        super().__init__(services)
        self._sums = VIEWS[match.setup.game].round_sums(match.setup, match.step(len(match.moves) - 1).events)
        self._last = bool(match.state.winners)
        self._unattended = unattended
        self._on_unlock = on_unlock
        self._waited = 0.0
        self._stage = _Stage()
        self._speed = PACES[self.settings.pace]
        self._clock = 0.0 if self._speed else self._sums.seconds
        self._rehearsed = False
        self.chore = self._rehearse()

    def _rehearse(self) -> Iterator[None]:
        """Draws each large picture once, so that no one frame has to."""
        yield
        self.background()
        yield from self._services.scenery.painting or ()
        for second in (0, self._sums.seconds):
            self._sums.draw(Frame(), self.look, self._stage.rect, second, self.settings.reduced_motion)
            yield
        self._rehearsed = True

    @property
    def ready(self) -> bool:
        return self._rehearsed

    @property
    def counting(self) -> bool:
        return self._clock < self._sums.seconds

    def showing(self, beneath: Showing) -> Showing:
        return beneath._replace(phase=Phase.ROUND_OVER, has_shown_all=self.ready and not self.counting)

    def header(self) -> Box:
        return Row(Text(self._sums.title, self.title_size), Text(self._sums.reason, SMALL, align="right", basis=400))

    def body(self) -> Box:
        return self._stage

    def footer(self) -> Box:
        label = _("Who wins?") if self._last else _("Next round")
        if self.counting:
            label = pgettext("the counting", "Skip")
        return Row(Button(label, self._go_on, "play", key=MAIN, primary=True, wide=420, tall=92, size=HEADING))

    def _go_on(self) -> None:
        if self.counting:
            self._clock = self._sums.seconds
        else:
            self.back()

    def draw(self) -> tuple[Surface, Frame]:
        background, frame = super().draw()
        self._sums.draw(frame, self.look, self._stage.rect, self._clock, self.settings.reduced_motion)
        return background, frame

    def _count(self, seconds: float) -> None:
        start = self._clock
        self._clock = min(self._sums.seconds, start + seconds * self._speed)
        for when, sound in self._sums.sounds:
            if start <= when < self._clock:
                self.sounds.play(sound)
        if not self.counting:
            self.gate.close()  # a press meant to skip mustn't dismiss the result unseen
            self.lay_out()

    def handle(self, intent: Intent) -> None:
        # There is nothing to choose here, so a clicker's Right goes on.
        if intent.do is Do.RIGHT and not intent.repeat:
            intent = replace(intent, do=Do.CONFIRM)
        super().handle(intent)

    def update(self, seconds: float) -> bool:
        if not self.ready:
            return False
        if self.counting:
            self._count(min(seconds, LONGEST_STEP))
            return True
        self._waited += min(seconds, LONGEST_STEP)
        if self._unattended and self._waited > _UNATTENDED_SECONDS:
            self.back()
            return True
        return False

    def child_press(self, intent: Intent) -> None:
        """Any press goes on, once the counting is over and there has been time to see the scores."""
        if self._waited > _UNATTENDED_SECONDS and self.gate.accept():
            self.back()

    def lock_opened(self) -> None:
        self.back()
        self._on_unlock()
