"""How to play: a few turns on the real table, with a tip before each."""

from pygame import Surface

from game.language import _
from game.play.players import first_table
from game.play.script import Script
from game.play.setup import Setup
from game.ui.art.frame import Frame
from game.ui.games.registry import VIEWS
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Navigator
from game.ui.shell.scene import LONGEST_STEP
from game.ui.shell.services import Services
from game.ui.table.buttons import Spec, button_row
from game.ui.table.stage import Stage
from game.ui.table.stage_scene import StageScene
from game.ui.widgets.boxes import Control, Sheet
from game.words.games.registry import TEXTS
from game.workers.adviser import Adviser
from game.workers.announcer import Announcer

_PLAYERS = 3
_LETTERS_A_SECOND = 22
_SECONDS_TO_NOTICE = 0.5
_SECONDS_AT_THE_END = 2
_SKIP = "skip"
_RULES = "rules"


class Demonstration(StageScene):
    def __init__(self, services: Services, go: Navigator, game: str, adviser: Adviser, announcer: Announcer) -> None:
        super().__init__(services, go)
        lesson = TEXTS[game].lesson
        self._game = game
        self._announcer = announcer
        self._tips = [_(tip) if tip else "" for _move, tip in lesson.script] + [_(lesson.closing)]
        moves = [move for move, _tip in lesson.script]
        pauses = [_SECONDS_TO_NOTICE + len(tip) / _LETTERS_A_SECOND for tip in self._tips]
        self._script = Script(Setup(game, first_table()[:_PLAYERS]), 0, moves, pauses)
        self.stage = Stage(services, self._script, VIEWS[game], adviser, announcer, buttons=True)
        self.tip = ""
        self._focus = _SKIP
        self._lingered = 0.0
        self.enter()
        self.stage.open(ready=False, seating=False)

    def enter(self) -> None:
        self.stage.adopt("normal", speaks=False)

    def _next_tip(self) -> bool:
        """True if there is a new one. A tip stays up while its move is shown."""
        tip = self._tips[self._script.made]
        if tip in ("", self.tip) or (self.tip and not self.stage.presenter.resting):
            return False
        self.tip = tip
        if self.settings.announcer:
            self._announcer.say(tip)
        return True

    def update(self, seconds: float) -> bool:
        changed = self.stage.update(seconds)
        if self.stage.presenter.resting and self._script.over:
            self._lingered += min(seconds, LONGEST_STEP)
            if self._lingered > _SECONDS_AT_THE_END + 1.5 * len(self.tip) / _LETTERS_A_SECOND:
                self._leave()
        return self._next_tip() or changed

    def _leave(self) -> None:
        self.stage.presenter.odds.stop()
        self.go.back()

    def _read(self) -> None:
        self._leave()
        self.go.rules(self._game)

    def _buttons(self) -> Sheet:
        sheet = Sheet(self.look)
        specs = [Spec(_RULES, _("Read the rules"), "list", self._read), Spec(_SKIP, _("Skip"), "right", self._leave)]
        button_row(sheet, self.stage.board.layout.buttons, specs, self._focus, 360)
        return sheet

    @property
    def controls(self) -> list[Control]:
        return self._buttons().controls

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.LEFT, Do.RIGHT, Do.NEXT, Do.PREVIOUS):
            self._focus = _RULES if self._focus == _SKIP else _SKIP
        elif intent.do is Do.BACK:
            self._leave()
        elif intent.do in (Do.TAP, Do.CONFIRM) and self.gate.accept():
            self._press(intent)

    def _press(self, intent: Intent) -> None:
        for control in self.controls:
            hit = control.rect.collidepoint(intent.at) if intent.do is Do.TAP else control.key == self._focus
            if hit:
                control.action()
                return
        self.stage.presenter.playback.skip()

    def draw(self) -> tuple[Surface, Frame]:
        self._next_tip()
        background, frame = self.stage.draw(self.stage.picture(), self.tip, Frame())
        frame += self._buttons().frame
        return background, frame
