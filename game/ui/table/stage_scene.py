"""A scene that is a table: live, watched or taught."""

from pygame import Rect

from game.ui.art.frame import Frame
from game.ui.input.intents import Do, Intent
from game.ui.shell.companion import Companion
from game.ui.shell.corners import LOCK_WORD, left_corner
from game.ui.shell.scene import Scene
from game.ui.table.layout.hint_spot import HintSpot
from game.ui.widgets.boxes import Control

from .stage import Stage

_NOTICE_OVERHANG = 40
"""Below the signs. Any further, and it would cover cards."""


class StageScene(Scene):
    keeps_awake = True
    has_own_room = True
    stage: Stage
    _hint_spot: HintSpot | None = None

    @property
    def controls(self) -> list[Control]:
        return []

    def pokes(self, intent: Intent) -> bool:
        """True if the press was a poke, and so is nothing else. Whatever there is to press comes first."""
        if intent.do is not Do.TAP or not self.ready:
            return False
        buttons = [self.corner, left_corner(self.look), *(control.rect for control in self.controls)]
        return not any(button.collidepoint(intent.at) for button in buttons) and self.stage.poke(intent.at)

    def draw_clicker_hint(self, frame: Frame, forward: str, back: str) -> None:
        """Only once a clicker is in use. The words have yet to be translated."""
        if not self.clicker.in_use or self.locked:
            return
        layout = self.stage.board.layout
        if self._hint_spot is None or self._hint_spot.layout is not layout:
            self._hint_spot = HintSpot(self.look, layout)
        self._hint_spot.draw(frame, forward, back)

    def lay_out(self) -> None:
        self.stage.lay_out_again = self.lay_out
        self.chore = self.stage.lay_out() or self.chore

    @property
    def ready(self) -> bool:
        return self.stage.ready

    @property
    def tune(self) -> str:
        return self.stage.soundtrack.tune

    @property
    def in_motion(self) -> bool:
        return self.stage.in_motion

    @property
    def notice_spot(self) -> tuple[int, int]:
        return self.stage.board.layout.caption.center

    @property
    def notice_room(self) -> Rect:
        """Between the corners' buttons, since a notice may say to hold the lock, and clear of whose turn it is."""
        margin = self.look.size[0] - self.corner.left
        if self.locked:
            margin += self.look.px(LOCK_WORD)
        room = super().notice_room.inflate(-2 * margin, 0)
        layout = self.stage.board.layout
        if layout.caption.left >= layout.banner.right:
            bottom = layout.banner.bottom + self.look.px(_NOTICE_OVERHANG)
            return room.clip(layout.banner.right, 0, room.width, bottom)
        return room

    def draw_companion(self, companion: Companion, frame: Frame) -> None:
        """The live table has its stage do that, behind the dice. A replay or a lesson has no cheers."""
