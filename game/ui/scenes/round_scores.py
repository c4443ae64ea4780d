"""Between rounds: how the last one added up, as the game's own view sets it out."""

from dataclasses import replace

from game.language import _
from game.play.match import Match
from game.ui.art.theme import HEADING, SMALL
from game.ui.games.registry import VIEWS
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Action, Navigator
from game.ui.shell.scene import LONGEST_STEP
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page

_UNATTENDED_SECONDS = 6


class RoundScores(Page):
    gated = True
    guarded = True
    widest = 1760

    def __init__(self, services: Services, go: Navigator, match: Match, unattended: bool, on_unlock: Action) -> None:
        """An `unattended` one goes on by itself."""
        super().__init__(services, go)
        self._sums = VIEWS[match.setup.game].round_sums(match.setup, match.step(len(match.moves) - 1).events)
        self._last = bool(match.state.winners)
        self._unattended = unattended
        self._on_unlock = on_unlock
        self._waited = 0.0

    def header(self) -> Box:
        return Row(Text(self._sums.title, self.title_size), Text(self._sums.rule, SMALL, align="right", basis=400))

    def body(self) -> Box:
        return self._sums.rows(self.look)

    def footer(self) -> Box:
        label = _("Final scores") if self._last else _("Next round")
        return Row(Button(label, self.back, "play", key=MAIN, primary=True, wide=420, tall=92, size=HEADING))

    def handle(self, intent: Intent) -> None:
        # There is nothing to choose here, so a clicker's Right goes on.
        if intent.do is Do.RIGHT and not intent.repeat:
            intent = replace(intent, do=Do.CONFIRM)
        super().handle(intent)

    def update(self, seconds: float) -> bool:
        self._waited += min(seconds, LONGEST_STEP)
        if self._unattended and self._waited > _UNATTENDED_SECONDS:
            self.back()
            return True
        return False

    def child_press(self, intent: Intent) -> None:
        """Any press goes on, once there has been time to see the scores."""
        if self._waited > _UNATTENDED_SECONDS and self.gate.accept():
            self.back()

    def lock_opened(self) -> None:
        self.back()
        self._on_unlock()
