"""The game's end of one second process. Threads tend its pipes, so that it can never hold up a frame.

This is lighter than `multiprocessing`, whose spawn keeps a third process running to track resources.
"""

import contextlib
import os
import pickle
import subprocess
import threading
from collections import deque
from pathlib import Path
from queue import SimpleQueue

from game.workers.entry import command

_LAST_LINES = 60
"""How much of what a worker printed is kept for the log."""
_LAST_WORDS_WAIT = 0.2
"""Seconds. They come at once, unless a program that the worker started holds the pipe open."""


class Sidecar:
    def __init__(self, role: str) -> None:
        """Raises OSError if no process can be started."""
        self.inbox: SimpleQueue[object] = SimpleQueue()
        """None is the last message."""
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._printed: deque[bytes] = deque(maxlen=_LAST_LINES)
        self._process = subprocess.Popen(
            command(role),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=_environment(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        threading.Thread(target=self._tell, daemon=True).start()
        threading.Thread(target=self._listen, daemon=True).start()
        self._overhearing = threading.Thread(target=self._overhear, daemon=True)
        self._overhearing.start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def close(self) -> None:
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()

    def last_words(self) -> str:
        """For the log, once it is closed: its exit status and what it last printed."""
        self._overhearing.join(_LAST_WORDS_WAIT)
        printed = b"".join(self._printed).decode("utf-8", "backslashreplace")
        return f"Exit status {self._process.returncode}.\n{printed}"

    def _tell(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (message := self._outbox.get()) is not None:
                pipe.write(pickle.dumps(message))
                pipe.flush()

    def _listen(self) -> None:
        assert self._process.stdout
        # A message that was cut short can raise nearly anything.
        with contextlib.suppress(Exception), self._process.stdout as pipe:
            while True:
                self.inbox.put(pickle.load(pipe))
        self.inbox.put(None)

    def _overhear(self) -> None:
        assert self._process.stderr
        with contextlib.suppress(OSError), self._process.stderr as pipe:
            for line in pipe:
                self._printed.append(line)


def _environment() -> dict[str, str]:
    # The folder that holds this very copy of the game, which may not be installed.
    paths = [str(Path(__file__).resolve().parents[2])]
    if os.environ.get("PYTHONPATH"):
        paths.append(os.environ["PYTHONPATH"])
    # numpy would start a thread for each core, and the odds have no use for them.
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"}
