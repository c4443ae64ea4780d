"""A second Python process for slow work, so that it can never hold up a frame. No pygame here."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any


def _listen(pipe: IO[bytes], inbox: SimpleQueue[Any]) -> None:
    with contextlib.suppress(EOFError, OSError, ValueError, pickle.UnpicklingError), pipe:
        while True:
            inbox.put(pickle.load(pipe))
    inbox.put(None)


def _tell(pipe: IO[bytes], outbox: SimpleQueue[Any]) -> None:
    with contextlib.suppress(OSError), pipe:
        while (message := outbox.get()) is not None:
            pipe.write(pickle.dumps(message))
            pipe.flush()


class Sidecar:
    """Runs `module`, which ends by itself when this process does. None is the last message from either side."""

    def __init__(self, module: str) -> None:
        self.inbox: SimpleQueue[Any] = SimpleQueue()
        self.outbox: SimpleQueue[Any] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        # -P keeps a folder called "game" in the player's working directory from standing in for ours.
        root = str(Path(__file__).resolve().parents[2])
        paths = os.pathsep.join(filter(None, (root, os.environ.get("PYTHONPATH"))))
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
            )
        except OSError:
            self.inbox.put(None)
            return
        threading.Thread(target=_listen, args=(self._process.stdout, self.inbox), daemon=True).start()
        threading.Thread(target=_tell, args=(self._process.stdin, self.outbox), daemon=True).start()

    def close(self) -> None:
        self.outbox.put(None)
        if self._process:
            self._process.kill()
            self._process.wait()


def serve() -> tuple[SimpleQueue[Any], Callable[[object], None]]:
    """In the second process: its inbox, and a way to answer."""
    inbox: SimpleQueue[Any] = SimpleQueue()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the answers
    threading.Thread(target=_listen, args=(os.fdopen(os.dup(0), "rb"), inbox), daemon=True).start()

    def answer(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    return inbox, answer
