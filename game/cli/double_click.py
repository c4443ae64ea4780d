"""The way into a built program. Whoever double-clicks it has no terminal, so a failure is told in a box."""

import contextlib
import io
import sys
import traceback
from typing import TextIO

from game.storage.files import data_folder
from game.words.language import _
from game.workers.entry import run_if_worker

from . import main as cli
from .terminal import PROGRAM

_FAILED = 1
_TITLE = "Dice Circle"
_MOST_LINES = 12
_WINDOWS_ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND


class _Transcript(io.StringIO):
    """Keeps what is written, and passes it on to the desktop's own log if there is one."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream

    def write(self, words: str) -> int:
        if self._stream is not None:
            with contextlib.suppress(OSError, ValueError):
                self._stream.write(words)
                self._stream.flush()
        return super().write(words)


def main() -> int:
    run_if_worker()
    if _has_terminal():
        return cli.main()
    complaints = _Transcript(sys.stderr)
    sys.stderr = complaints
    sys.stdout = sys.stdout or io.StringIO()
    try:
        status = cli.main()
    except SystemExit as leaving:
        status = _FAILED if leaving.code else 0
    except Exception as error:
        complaints.write(_apology(error))
        status = _FAILED
    if status:
        lines = complaints.getvalue().splitlines()[-_MOST_LINES:]
        _show_box("\n".join(line.removeprefix(f"{PROGRAM}: ") for line in lines))
    return status


def _has_terminal() -> bool:
    """Windows gives a windowed program no streams. Other desktops give it a log that nobody reads, and no flags."""
    if sys.stderr is None:
        return False
    return sys.platform == "win32" or len(sys.argv) > 1 or sys.stderr.isatty()


def _apology(error: Exception) -> str:
    try:
        from game.storage.exports import save_log  # for start-up time

        return _("The details are in {file}").format(file=save_log(data_folder(), error))
    except Exception:  # whatever broke the start may break this too
        return "".join(traceback.format_exception_only(error))


def _show_box(cause: str) -> None:
    words = _("Dice Circle had to stop.") + "\n\n" + cause
    if sys.platform == "win32":
        import ctypes

        # The system's own box, since pygame may be what is broken.
        ctypes.windll.user32.MessageBoxW(None, words, _TITLE, _WINDOWS_ERROR_IN_FRONT)
    else:
        with contextlib.suppress(Exception):  # with no display or no pygame, the desktop's log is all that there is
            import pygame

            # The font of SDL's own box has no curled apostrophe.
            pygame.display.message_box(_TITLE, words.replace("’", "'"), "error")
