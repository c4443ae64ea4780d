"""Opening the window on the right scene, and keeping it open when something goes wrong."""

import contextlib
import signal
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pygame

from game.play.players import FIRST_TABLE, Player
from game.play.setup import Setup
from game.storage.files import cause
from game.ui import flow
from game.ui.art.theme import Size
from game.ui.shell.app import App
from game.workers.adviser import Adviser


@dataclass(frozen=True)
class Launch:
    folder: Path
    game: str | None = None
    players: Sequence[Player] | None = None
    notes: Sequence[str] = ()
    resume: str | None = None
    """A file, or empty for the last unfinished game."""
    seed: int | None = None
    size: Size | None = None
    flags: Mapping[str, Any] = field(default_factory=dict)


def open_app(request: Launch, adviser: Adviser) -> App:
    pygame.display.init()
    pygame.font.init()
    return App(request.folder, request.size, request.flags, request.seed, adviser)


def first_scene(app: App, request: Launch) -> None:
    if request.game:
        setup = Setup(request.game, tuple(request.players or app.settings.table.players))
        if setup.problem():
            app.notices.add(f"{setup.problem()}, so this is a new table.")
            setup = Setup(request.game, FIRST_TABLE)
        if request.players:
            app.change(table=setup)
        flow.start(app, setup, ready=True)
        for note in request.notes[:3]:
            app.notices.add(note)
    elif request.resume is not None:
        flow.resume_last(app, request.resume)
    else:
        flow.menu(app)
        if request.players:
            from game.storage.guests import GuestList
            from game.ui.scenes.guests import GuestPreview

            app.push(GuestPreview(app, GuestList(tuple(request.players), list(request.notes))))


def launch(request: Launch) -> int:
    try:
        app = open_app(request, Adviser())
    except pygame.error as error:
        print(f"dice-circle: no window could be opened: {error}", file=sys.stderr)
        return 2
    # SDL would turn this into a request to close, which the child lock refuses.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        return play(app, request)
    finally:
        app.close()
        pygame.quit()


def play(app: App, request: Launch) -> int:
    try:
        first_scene(app, request)
        app.step((), 0)
        app.step((), 0)
        # Sound and gamepads are slow to find, and the first picture needn't wait for them.
        app.sounds.open()
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
    except Exception as error:
        if not _apologise(app, error):
            return 1
    while True:
        try:
            app.run()
        except Exception as error:
            if not _apologise(app, error):
                return 1
        else:
            return 0


def _apologise(app: App, error: Exception) -> bool:
    """Logs the error and tells the player. False if even that can't be shown."""
    from game.storage.keepsakes import save_log
    from game.ui.scenes.message import Trouble

    try:
        where = f"The details are in {save_log(app.folder, error)}"
    except OSError as failure:
        where = f"The details ({error!r}) couldn’t be written down: {cause(failure)}."
    print(f"dice-circle: something went wrong. {where}\nTo carry on, run: dice-circle --resume", file=sys.stderr)
    if app.scenes and isinstance(app.scene, Trouble):
        return False
    try:
        app.show(Trouble(app, where))
        app.step((), 0)
    except Exception:
        return False
    return True
