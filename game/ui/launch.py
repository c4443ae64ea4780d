"""Opening the window on the right scene, and keeping it open when something goes wrong."""

import contextlib
import gc
import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.cli import terminal
from game.evening.evening import Evening
from game.evening.seating import in_game_seats
from game.people.looks import first_table
from game.people.seat import Seat
from game.play.setup import Setup
from game.storage.database import claim_folder
from game.storage.files import cause
from game.storage.settings import saved_language
from game.storage.work import Work
from game.storage.writer import Writer
from game.words import language
from game.words.language import _
from game.words.problems import setup_problem
from game.words.terms import listed
from game.workers.adviser import Adviser

from .art.theme import Size
from .flow import Flow
from .shell.app import App
from .shell.saving import PATIENCE
from .shell.window import start_video

if TYPE_CHECKING:
    from game.guest_lists import Reading

_MOST_NOTES = 3
_FAILED = 1
_NO_WINDOW = 2


@dataclass(frozen=True)
class Launch:
    folder: Path
    game: str | None = None
    players: Sequence[Seat] | None = None
    notes: Sequence[str] = ()
    resume: str | None = None
    """A file, or empty for the last unfinished game."""
    seed: int | None = None
    size: Size | None = None
    flags: Mapping[str, Any] = field(default_factory=dict)
    reading: "Reading | None" = None
    """The guest list that `players` came from."""
    options: Mapping[str, str] = field(default_factory=dict)
    phones: tuple[str, int] | None = None
    """The address and port for phones. Either may be left to the game, by an empty one or zero."""


def open_app(request: Launch, adviser: Adviser, writer: Writer | None = None) -> App:
    language.use(language.for_the_window(request.flags.get("language") or saved_language(request.folder)))
    start_video()
    pygame.font.init()
    writer = writer or Writer()
    return App(request.folder, Evening(request.folder, writer), request.size, request.flags, adviser, writer)


def first_scene(app: App, flow: Flow, request: Launch) -> None:
    # An upgrade can't be done without, so to cancel it is to close the window.
    flow.carry_out(_opening(app, flow, request), cancel=app.quit)


def _opening(app: App, flow: Flow, request: Launch) -> Work[None]:
    yield from app.evening.load()
    if app.evening.notice:
        app.notices.add(app.evening.notice)
    if request.game or request.resume is not None:
        # The menu looks for itself, once it is up.
        yield from app.evening.archive.look_through(thorough=False)
    if request.phones:
        flow.phone_link.start(*request.phones)
    if request.game:
        _first_table(app, flow, request.game, request)
    elif request.resume is not None:
        yield from flow.resuming(Path(request.resume) if request.resume else None, or_menu=True)
    else:
        flow.menu()
        if request.players:
            from game.guest_lists import Reading

            from .scenes.seating.guest_preview import GuestPreview

            app.scene.open(GuestPreview, request.reading or Reading.of(request.players))


def _first_table(app: App, flow: Flow, game: str, request: Launch) -> None:
    evening = app.evening
    players = evening.guests.recognised(tuple(request.players)) if request.players else evening.table.setup.players
    setup = in_game_seats(Setup(game, players, request.options))
    problem = setup_problem(setup)
    if problem:
        # Translators: {problem} is a sentence without its full stop, such as "Lama Row needs 2 to 6 players, not 9".
        app.notices.add(_("{problem}, so this is a new table.").format(problem=problem))
        setup = Setup(game, evening.guests.recognised(first_table()), request.options)
    session = flow.begin(setup, is_own=False)
    if request.players:
        evening.table.remember_game(game)
    # The writer's thread would otherwise wait its turn behind the table's imports.
    app.saving.writer.wait(PATIENCE)
    flow.table(session, ready=True)
    # The first press must play, so there is a notice in place of the usual question.
    minded = [player.name for player in setup.players if player.away]
    if minded:
        words = _("The computer still plays for {names}. See Seats in the pause menu.")
        app.notices.add(words.format(names=listed(minded)))
    for note in request.notes[:_MOST_NOTES]:
        app.notices.add(note)


def launch(request: Launch) -> int:
    with claim_folder(request.folder) as is_ours:
        if is_ours:
            return _launch(request)
    return terminal.complain(_("Dice Circle is already open. Play in that window, or close it first."))


def _launch(request: Launch) -> int:
    try:
        app = open_app(request, Adviser(request.folder))
    except pygame.error as error:
        terminal.complain(_("no window could be opened: {cause}").format(cause=error))
        return _NO_WINDOW
    # SDL would turn this into a request to close, which the child lock refuses.
    signal.signal(signal.SIGTERM, lambda _signal, _frame: sys.exit(0))
    try:
        return play(app, request)
    finally:
        app.close()
        pygame.quit()


@contextlib.contextmanager
def _starting_up() -> Iterator[None]:
    """What has been imported lives for ever, and sweeping it would slow the start and each change of scene."""
    gc.freeze()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def play(app: App, request: Launch) -> int:
    flow = Flow(app, request.seed)
    try:
        with _starting_up():
            first_scene(app, flow, request)
            app.step((), 0)
            app.step((), 0)
        # Sound and gamepads are slow to find, and the first picture needn't wait for them.
        app.sounds.open()
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
    except Exception as error:
        if not _apologise(app, flow, error):
            return _FAILED
    while True:
        try:
            app.run()
        except Exception as error:
            if not _apologise(app, flow, error):
                return _FAILED
        else:
            return 0


def _apologise(app: App, flow: Flow, error: Exception) -> bool:
    """Logs the error and tells the player. False if even that can't be shown."""
    # For start-up time: most evenings need neither.
    from game.storage.exports import save_log
    from game.ui.scenes.shared.trouble import Trouble

    try:
        where = _("The details are in {file}").format(file=save_log(app.folder, error))
    except OSError as failure:
        where = _("The details ({error}) couldn’t be written down: {cause}.")
        where = where.format(error=repr(error), cause=cause(failure))
    terminal.complain(_("something went wrong.") + " " + where)
    if not terminal.is_built():
        terminal.note(_("To carry on, run: dice-circle --resume"))
    if app.scenes and isinstance(app.scene, Trouble):
        return False
    try:
        flow.trouble(where)
        app.step((), 0)
    except Exception:
        return False
    return True
