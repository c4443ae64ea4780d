"""The one package that knows every scene, and hands each what it needs.

Scenes are imported as they are first opened, for start-up time alone: the menu must not wait for the others.
"""

import importlib
from collections.abc import Iterator

from game.ui.shell.app import App

from .games import GameRoutes
from .pages import PageRoutes
from .people import PeopleRoutes

_ON_THE_WAY = (
    "table.board", "table.stage", "scenes.table.scene", "scenes.table.pause",
    "scenes.scoreboard.result_tabs", "scenes.scoreboard.scene",
)  # fmt: skip


def _loading_ahead() -> Iterator[None]:
    """What every game needs is imported once the first picture is up, so that Play needn't wait for it."""
    for module in _ON_THE_WAY:
        importlib.import_module(f"game.ui.{module}")
        yield


class Routes(GameRoutes, PeopleRoutes, PageRoutes):
    def __init__(self, app: App, seed: int | None) -> None:
        super().__init__(app, seed)
        app.on_close = self._close
        app.errand = _loading_ahead()
