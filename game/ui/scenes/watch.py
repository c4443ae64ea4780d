"""A past game, played again on the table."""

from pygame import Surface

from game.language import _
from game.play.match import Match
from game.play.script import Script
from game.ui.art.frame import Frame
from game.ui.games.registry import VIEWS
from game.ui.input.intents import Do, Intent
from game.ui.shell.corners import draw_corner_button
from game.ui.shell.navigator import Navigator
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.table.stage import Stage
from game.workers.adviser import Adviser
from game.workers.announcer import Announcer


class Watch(Scene):
    keeps_awake = True

    def __init__(self, services: Services, go: Navigator, match: Match, adviser: Adviser, announcer: Announcer) -> None:
        super().__init__(services, go)
        self._script = Script(match.setup, match.seed, match.moves)
        self.stage = Stage(services, self._script, VIEWS[match.setup.game], adviser, announcer)
        self.enter()
        self.stage.open(ready=False)
        self.notices.add(_("A past game. Tap to hurry it; Esc leaves."))

    def enter(self) -> None:
        # At instant pace there would be nothing to see.
        self.stage.adopt("fast" if self.settings.pace == "instant" else None)

    def lay_out(self) -> None:
        self.chore = self.stage.lay_out() or self.chore

    @property
    def notice_spot(self) -> tuple[int, int]:
        return self.stage.board.caption.center

    def update(self, seconds: float) -> bool:
        presenter = self.stage.presenter
        if presenter.resting and presenter.round_ended:
            presenter.round_ended = False
            self.gate.close()
            self.go.round_scores(self._script.session.match, True, self._leave)
            return True
        if presenter.resting and self._script.over:
            self._leave()
            return True
        return self.stage.update(seconds)

    def _leave(self) -> None:
        self.stage.presenter.odds.stop()
        self.go.back()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.BACK or (intent.do is Do.TAP and self.corner.collidepoint(intent.at)):
            self._leave()
        elif intent.do in (Do.TAP, Do.CONFIRM) and self.gate.accept():
            self.stage.presenter.playback.finish()

    def draw(self) -> tuple[Surface, Frame]:
        buttons = Frame()
        draw_corner_button(buttons, self.look, self.corner, "cross")
        return self.stage.draw(self.stage.picture(), None, buttons)
