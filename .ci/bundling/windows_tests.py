"""`.ci/test-windows`, once it has its libraries."""

import os
import subprocess
import sys
import threading

from .machine import CHECKOUT, Stop, project
from .runtime import WineRuntime
from .trial.screen import Screen

_NAME_A_HANG = ("-o", "faulthandler_timeout=600")
_LAST_WORDS_SECONDS = 2
_CHUNK = 4096


def _copy_out(pipe: int) -> None:
    while printed := os.read(pipe, _CHUNK):
        sys.stdout.buffer.write(printed)
        sys.stdout.buffer.flush()


def main() -> int:
    runtime = WineRuntime("windows-tests", [*project()["optional-dependencies"]["test"], "colorama", "tzdata"])
    command = ["wine", str(runtime.python), "-u", "-m", "pytest", *_NAME_A_HANG, *sys.argv[1:]]
    with Screen() as screen:
        runtime.wine.environment["DISPLAY"] = screen.display
        with runtime.wine as wine:
            # Under Wine 8, Python can't start with a Unix file for a stream.
            pipe = subprocess.PIPE
            tests = subprocess.Popen(
                command, env=wine.environment, cwd=CHECKOUT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
            )
            assert tests.stdin and tests.stdout
            tests.stdin.close()
            # Wine's own programs keep the pipe open after the tests have ended, so its end can't be waited for.
            copier = threading.Thread(target=_copy_out, args=(tests.stdout.fileno(),), daemon=True)
            copier.start()
            status = tests.wait()
            copier.join(_LAST_WORDS_SECONDS)
            return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Stop as stop:
        sys.exit(f".ci/test-windows: {stop}")
