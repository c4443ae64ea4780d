"""Standard output and standard error."""

import io
import sys

PROGRAM = "dice-circle"
BAD_INPUT = 2


def prepare() -> None:
    """A file or a pipe gets UTF-8 whatever the locale, so that every name comes through."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def complain(message: str) -> int:
    """Prints one line, and gives the exit status that goes with it."""
    print(f"{PROGRAM}:", " ".join(message.splitlines()), file=sys.stderr)
    return BAD_INPUT


def complain_of(culprit: object, cause: object) -> int:
    """`culprit` is a file or a flag."""
    return complain(f"{culprit}: {cause}")
