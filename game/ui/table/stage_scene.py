"""A scene that is a table: live, watched or taught."""

from game.ui.shell.scene import Scene
from game.ui.widgets.boxes import Control

from .stage import Stage


class StageScene(Scene):
    keeps_awake = True
    stage: Stage

    @property
    def controls(self) -> list[Control]:
        return []

    def lay_out(self) -> None:
        self.stage.lay_out_again = self.lay_out
        self.chore = self.stage.lay_out() or self.chore

    @property
    def ready(self) -> bool:
        return self.stage.ready

    @property
    def in_motion(self) -> bool:
        return self.stage.in_motion

    @property
    def notice_spot(self) -> tuple[int, int]:
        return self.stage.board.layout.caption.center
