"""Between rounds: the last one is scored on the table, as the game's own view sets it out."""

from collections.abc import Callable, Iterator
from typing import Any

from pygame import Surface

from game.evening.showing import Phase
from game.play.match import Match
from game.storage.settings import PACES
from game.ui.art.frame import Frame
from game.ui.input.intents import Do, Intent
from game.ui.shell.companion import Companion, Showing
from game.ui.shell.scene import LONGEST_STEP, Action, Services
from game.ui.table.board import Board
from game.ui.table.buttons import Spec, button_row
from game.ui.table.game_view import GO_ON_WIDTH
from game.ui.table.stage import Stage
from game.ui.table.stage_scene import StageScene
from game.ui.widgets.boxes import Control, Sheet
from game.ui.widgets.page import MAIN
from game.words.language import _, pgettext

_UNATTENDED_SECONDS = 4
"""After the counting."""


class RoundScores(StageScene):
    guarded = True

    def __init__(self, services: Services, stage: Stage, match: Match, unattended: bool, on_unlock: Action) -> None:
        """An `unattended` one goes on by itself."""
        super().__init__(services)
        self.stage = stage
        self._sums = stage.view.round_sums(match.step(len(match.moves) - 1).events)
        self._last = bool(match.state.winners)
        self._unattended = unattended
        self._on_unlock = on_unlock
        self._waited = 0.0
        self._speed = PACES[self.settings.pace]
        self._clock = 0.0 if self._speed else self._sums.seconds
        self._drawing: tuple[Board[Any], Callable[[Frame, float], None]] | None = None
        self._rehearsed = False
        self.chore = self._rehearse()

    def _rehearse(self) -> Iterator[None]:
        """Lays the piles out and draws them once, so that no one frame has to."""
        yield
        draw = self._scoring()
        for second in (0, self._sums.seconds):
            yield
            draw(Frame(), second)
        self._rehearsed = True

    def _scoring(self) -> Callable[[Frame, float], None]:
        board = self.stage.board
        if self._drawing is None or self._drawing[0] is not board:
            self._drawing = (board, self._sums.on(board))
        return self._drawing[1]

    @property
    def ready(self) -> bool:
        return (self._rehearsed and self.stage.ready) or self.chore is None

    @property
    def in_motion(self) -> bool:
        return self.ready and self.counting

    @property
    def tune(self) -> str:
        return ""

    @property
    def counting(self) -> bool:
        return self._clock < self._sums.seconds

    def showing(self, beneath: Showing) -> Showing:
        return beneath._replace(phase=Phase.ROUND_OVER, has_shown_all=self.ready and not self.counting)

    def draw_companion(self, companion: Companion, frame: Frame) -> None:
        companion.draw(frame, self.stage.board.places, self.stage.board.layout.tray)

    def _button(self) -> Sheet:
        label = _("Who wins?") if self._last else _("Next round")
        if self.counting:
            label = pgettext("the counting", "Skip")
        sheet = Sheet(self.look)
        button = Spec(MAIN, label, None, self._go_on)
        button_row(sheet, self.stage.board.layout.buttons, [button], "" if self.counting else MAIN, GO_ON_WIDTH)
        return sheet

    @property
    def controls(self) -> list[Control]:
        return self._button().controls

    def _go_on(self) -> None:
        if self.counting:
            self._clock = self._sums.seconds
        else:
            self.go.back()

    def draw(self) -> tuple[Surface, Frame]:
        background, frame = self.stage.draw_room(0)
        self._scoring()(frame, self._clock)
        frame += self._button().frame
        return background, frame

    def _count(self, seconds: float) -> None:
        start = self._clock
        self._clock = min(self._sums.seconds, start + seconds * self._speed)
        for when, sound in self._sums.sounds:
            if start <= when < self._clock:
                self.sounds.play(sound)
        if not self.counting:
            self.gate.close()  # a press meant to skip mustn't dismiss the result unseen

    def handle(self, intent: Intent) -> None:
        """There is nothing to choose here, so a clicker's Right goes on too."""
        tapped = intent.do is Do.TAP and any(control.rect.collidepoint(intent.at) for control in self.controls)
        if intent.do is Do.BACK:
            self.go.back()
        elif (tapped or intent.do in (Do.CONFIRM, Do.RIGHT)) and not intent.repeat and self.gate.accept():
            self._go_on()

    def update(self, seconds: float) -> bool:
        if not self.ready:
            return False
        if self.counting:
            self._count(min(seconds, LONGEST_STEP))
            return True
        self._waited += min(seconds, LONGEST_STEP)
        if self._unattended and self._waited > _UNATTENDED_SECONDS:
            self.go.back()
            return True
        return False

    def child_press(self, intent: Intent) -> None:
        """Any press goes on, once the counting is over and there has been time to see the scores."""
        if self._waited > _UNATTENDED_SECONDS and self.gate.accept():
            self.go.back()

    def lock_opened(self) -> None:
        self.go.back()
        self._on_unlock()
