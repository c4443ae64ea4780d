"""Rough odds and hasty experts, for tests that play a lot and don't judge the advice."""

from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def rough_advice():
    """Use it in a `with`, or as the decorator `@rough_advice()`. It doesn't reach a worker process."""
    with (
        patch.multiple("game.advice.strategy", FIRST_FUTURES=4, MORE_FUTURES=4, EXPERT_FUTURES=6),
        patch.multiple("game.advice.games.lcr", GLIMPSE=50, SURE=10, WILD_EFFORT=0),
        patch("game.advice.games.lama_race.HEAT", 3),
        patch("game.advice.games.pile.PileStrategy.most_futures", 6),
        patch("game.advice.games.row.RowStrategy.most_futures", 6),
    ):
        yield


@contextmanager
def unpainted():
    """Scenes are laid out and worded, but no room is painted, no frame put on the screen and no disk waited for."""

    def no_frame(app, _seconds):
        app.end_fade()
        app._stale = False

    with (
        patch("game.ui.shell.app.App._draw", no_frame),
        patch("game.ui.table.backdrop.paint_room", lambda *_: iter(())),
        patch("game.ui.table.backdrop.Backdrop.paint_dimmed", lambda _: iter(())),
        patch("game.ui.table.backdrop.Backdrop.draw", lambda backdrop, *_: backdrop._lit),
        patch("game.ui.table.tray.Tray.knocks", lambda *_: []),
        patch("os.fsync", lambda _: None),
    ):
        yield
