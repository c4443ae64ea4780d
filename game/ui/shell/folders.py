"""Showing a folder in the system's own file manager."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from game.storage.files import as_text, cause
from game.words.language import _

_LINUX_OPENERS = (("xdg-open",), ("gio", "open"))
_SECONDS_TO_FAIL = 10
"""An opener that runs for longer has become the file manager."""


def show_folder(folder: Path, tell: Callable[[str], object]) -> Iterator[None]:
    """Starts at once. The iterator watches how that goes, without ever waiting."""

    def fail(why: str) -> None:
        words = _("The folder couldn’t be opened: {cause}. It is {folder}")
        tell(words.format(cause=why, folder=as_text(str(folder))))

    try:
        # A file manager would be silent about a folder that has gone.
        folder = folder.resolve(strict=True)
        opener = _start(folder)
    except LookupError:
        fail(_("no file manager was found"))
    except OSError as error:
        fail(cause(error))
    else:
        tell(_("Opening {folder}").format(folder=as_text(str(folder))))
        if opener:
            return _watching(opener, fail)
    return iter(())


def _start(folder: Path) -> "subprocess.Popen[bytes] | None":
    """Raises LookupError if there is nothing to start."""
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    for program, *arguments in (("open",),) if sys.platform == "darwin" else _LINUX_OPENERS:
        found = shutil.which(program)
        if found:
            quiet = subprocess.DEVNULL
            command = [found, *arguments, str(folder)]
            return subprocess.Popen(
                command, stdin=quiet, stdout=quiet, stderr=quiet, env=_environment(), start_new_session=True
            )
    raise LookupError


def _environment() -> dict[str, str]:
    """A frozen build points the linker at its own libraries, which would break the system's programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in environment:
            environment["LD_LIBRARY_PATH"] = environment["LD_LIBRARY_PATH_ORIG"]
    return environment


def _watching(opener: "subprocess.Popen[bytes]", fail: Callable[[str], None]) -> Iterator[None]:
    until = time.monotonic() + _SECONDS_TO_FAIL
    while opener.poll() is None and time.monotonic() < until:
        yield
    if opener.returncode:
        fail(_("the file manager didn’t start"))
