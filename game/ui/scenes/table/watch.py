"""A past game, played again on the table."""

from pygame import Surface

from game.play.match import Match
from game.play.script import Script
from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.theme import WHITE
from game.ui.games.registry import VIEWS
from game.ui.input.intents import Do, Intent
from game.ui.shell.corners import draw_corner_button, left_corner
from game.ui.shell.scene import Services
from game.ui.table.layout.hint_spot import HURRY
from game.ui.table.stage import Stage
from game.ui.table.stage_scene import StageScene
from game.ui.widgets.clicker_hint import DO_WHAT_IS_LIT, MOVE_THE_LIGHT
from game.words.language import _

from .round_scores import RoundScores


class Watch(StageScene):
    def __init__(
        self,
        services: Services,
        match: Match,
        ending: bool = False,
        game_id: str = "",
    ) -> None:
        """With `ending`, only the winning turn and the win."""
        super().__init__(services)
        self._script = Script(match.history, game_id)
        self._ending = ending
        self._paused = False
        self._leave_is_lit = False
        if ending:
            self._script.skip_to(match.last_turn_start())
        self.stage = Stage(services, self._script, VIEWS[match.setup.game])
        self.enter()
        self.stage.open(ready=ending)
        if not ending:
            self.notices.add(_("A past game. Tap to hurry it; P pauses, and Esc leaves."))

    def enter(self) -> None:
        # At instant pace there would be nothing to see.
        self.stage.adopt("fast" if self.settings.pace == "instant" else None)

    @property
    def in_motion(self) -> bool:
        return super().in_motion and not self._paused

    def update(self, seconds: float) -> bool:
        presenter = self.stage.presenter
        if self._paused:
            return False
        if presenter.scores_due:
            presenter.round_ended = False
            if not self._ending:
                self.gate.close()
                self.open(RoundScores, self.stage, self._script.session.match, True, self._leave)
            return True
        if presenter.resting and self._script.over:
            self._leave()
            return True
        changed = self.stage.update(seconds)
        if presenter.scores_due:
            return self.update(0)  # at once, or a frame would name the winner first
        return changed

    def _leave(self) -> None:
        self.stage.presenter.odds.stop()
        self.go.back()

    def handle(self, intent: Intent) -> None:
        tap = intent.do is Do.TAP
        press = tap or (intent.do in (Do.CONFIRM, Do.RIGHT) and not intent.repeat)
        if intent.do is Do.BACK or (tap and self.corner.collidepoint(intent.at)):
            self._leave()
        elif intent.do is Do.CYCLE:
            self._leave_is_lit = not self._leave_is_lit
        elif intent.do is Do.CONFIRM and self._leave_is_lit:
            self._leave()
        elif (intent.do is Do.KEY and intent.text == "p") or (tap and left_corner(self.look).collidepoint(intent.at)):
            self._paused = not self._paused
        elif press and self._paused:
            self._paused = False
        elif press and not self.pokes(intent) and self.gate.accept():
            self.stage.presenter.playback.skip()

    def draw(self) -> tuple[Surface, Frame]:
        buttons = Frame()
        draw_corner_button(buttons, self.look, self.corner, "cross")
        draw_corner_button(buttons, self.look, left_corner(self.look), "play" if self._paused else "pause")
        if self._leave_is_lit:
            ring = self.corner.inflate(self.look.px(20), self.look.px(20))
            buttons.put(shapes.ring(ring.size, ring.width // 2, self.look.px(6), WHITE), center=ring.center)
        self.draw_clicker_hint(buttons, DO_WHAT_IS_LIT if self._leave_is_lit else HURRY, MOVE_THE_LIGHT)
        return self.stage.draw(self.stage.picture(), _("Paused") if self._paused else None, buttons)
