"""The way to the rooms, from the menu and from Settings."""

from game.ui.art.pictures import drawing
from game.ui.shell.scene import Scene
from game.ui.widgets.buttons import Button
from game.words.language import pgettext


def room_button(scene: Scene, worded: bool, tall: int = Button.tall) -> Button:
    def choose() -> None:
        from .rooms import Rooms  # for start-up time

        scene.open(Rooms)

    badge = f"room/{scene.settings.room}/badge"
    label = pgettext("where the game is played", "Room") if worded else ""
    return Button(
        label, choose, lambda size: drawing(badge, size * 7 // 8, size * 7 // 8), key="room", tall=tall, wide=tall
    )
