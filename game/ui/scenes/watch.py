"""The real table, playing moves that are already written: a past game, or a demonstration."""

from typing import TYPE_CHECKING

from pygame import Surface

from game.play.match import Match
from game.play.players import FIRST_TABLE
from game.play.session import Rerun
from game.play.setup import Setup
from game.ui.art.frame import Frame
from game.ui.input.intents import Do, Intent
from game.ui.shell.scene import LONGEST_STEP
from game.ui.table.prompts import Spec, button_row
from game.ui.widgets.boxes import Control, Sheet
from game.words.lessons import LESSONS

from .reading import Rules
from .table import Table

if TYPE_CHECKING:
    from game.ui.shell.app import App

_LETTERS_A_SECOND = 22


class Watch(Table):
    guarded = False
    corner_icons: tuple[str, ...] = ("cross",)

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, Rerun(Match(match.setup, match.seed), match.moves), ready=False)
        self.host.pace = None if self.host.speed else "fast"

    def enter(self) -> None:
        super().enter()
        if self.corner_icons and len(self.host.match.moves) < 2:
            self.app.notices.add("A past game. Tap to hurry it; Esc leaves.")

    def unlock(self) -> None:
        self.app.adviser.drop("odds")
        self.app.pop()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.BACK or (intent.do is Do.TAP and self.corner.collidepoint(intent.at)):
            self.unlock()
        elif intent.do in (Do.TAP, Do.CONFIRM) and self.app.gate.accept():
            self.host.playback.finish()

    def finish_round(self) -> None:
        if self.host.between_rounds:
            super().finish_round()
        else:
            self.unlock()


class Demonstration(Watch):
    corner_icons = ()
    has_buttons = True

    def __init__(self, app: "App", game: str) -> None:
        self._game, self._lesson = game, LESSONS[game]
        match = Match(Setup(game, FIRST_TABLE[:3]), 0)
        match.moves = [move for move, _ in self._lesson.script]
        super().__init__(app, match)
        self.host.pace, self.host.speaks = "normal", False
        self._tip, self._tipped, self._focus, self._lingered = "", -1, "skip", 0.0

    def _next_tip(self) -> None:
        made = len(self.host.match.moves)
        if (self.host.resting or not self._tip) and made != self._tipped:
            tips = [*(tip for _, tip in self._lesson.script), self._lesson.closing]
            self._tipped, self._tip = made, tips[made] or self._tip
            self.host.wait(0.5 + len(tips[made]) / _LETTERS_A_SECOND)
            if tips[made] and self.app.settings.announcer:
                self.app.announcer.say(self._tip)

    def caption(self) -> str:
        self._next_tip()
        return self._tip

    def enter(self) -> None:
        super().enter()
        self._tipped = -1

    def update(self, seconds: float) -> bool:
        tip = self._tip
        self._next_tip()
        if self.host.resting and self.session.over:
            self._lingered += min(seconds, LONGEST_STEP)
            if self._lingered > 2 + len(self._tip) / _LETTERS_A_SECOND * 1.5:
                self.unlock()
            return tip != self._tip
        return self.host.update(seconds) or tip != self._tip

    def _buttons(self) -> Sheet:
        sheet = Sheet(self.app.look)
        specs: list[Spec] = [("rules", "Read the rules", "list", self._read), ("skip", "Skip", "right", self.unlock)]
        button_row(sheet, self.board.buttons, specs, self._focus, 360)
        return sheet

    @property
    def controls(self) -> list[Control]:
        return self._buttons().controls

    def _read(self) -> None:
        self.unlock()
        self.app.push(Rules(self.app, self._game))

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.LEFT, Do.RIGHT, Do.NEXT, Do.PREVIOUS):
            self._focus = "rules" if self._focus == "skip" else "skip"
        elif intent.do is Do.BACK:
            self.unlock()
        elif intent.do in (Do.TAP, Do.CONFIRM) and self.app.gate.accept():
            hit = [
                one
                for one in self.controls
                if (one.rect.collidepoint(intent.at) if intent.do is Do.TAP else one.key == self._focus)
            ]
            (hit[0].action if hit else self.host.playback.finish)()

    def draw(self) -> tuple[Surface, Frame]:
        background, frame = super().draw()
        return background, Frame([*frame, *self._buttons().frame])
