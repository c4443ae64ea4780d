"""Standard output and standard error, which may be full, closed or read by nobody."""

import contextlib
import errno
import io
import os
import sys
from typing import TextIO

from game.storage.files import as_text, cause
from game.words.language import _

PROGRAM = "dice-circle"
BAD_INPUT = 2


def is_built() -> bool:
    """Whether this is the program that a family downloads, whose messages must not tell them to type anything."""
    return hasattr(sys, "frozen")


def prepare() -> None:
    """A file or a pipe gets UTF-8 whatever the locale, so that every name comes through."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def note(words: str, end: str = "\n") -> None:
    """To standard error. If that can't be written, there is nobody left to tell."""
    if sys.stderr is None:
        return
    try:
        print(as_text(words), end=end, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def complain(message: str) -> int:
    """Prints one line, and gives the exit status that goes with it."""
    note(f"{PROGRAM}: " + " ".join(message.splitlines()))
    return BAD_INPUT


def complain_of(culprit: object, cause: object) -> int:
    """`culprit` is a file or a flag."""
    return complain(f"{culprit}: {cause}")


def flush() -> None:
    """Raises OSError, also if the program was started with its output closed."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, _("it is closed"))
    sys.stdout.flush()


def output_failed(error: OSError) -> int:
    """Gives the exit status."""
    if sys.stdout is not None:
        _abandon(sys.stdout)
    # The reader has gone, as with `| head`. Windows calls that an invalid argument.
    if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:
        return 0
    return complain(_("the output can't be written: {cause}").format(cause=cause(error)))


def _abandon(stream: TextIO) -> None:
    """Or Python would try what is left in it again as it exits, and print a traceback."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
