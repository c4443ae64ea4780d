"""A worker's end of the pipes to the game."""

import faulthandler
import os
import pickle
import signal
import sys
import threading
from queue import SimpleQueue
from typing import IO

from game.workers.messages import Alive

_STDIN = 0
_STDOUT = 1
_STDERR = 2


class Channel:
    """Takes over this process's standard streams, and ends the process when the game does."""

    def __init__(self) -> None:
        self.inbox: SimpleQueue[object] = SimpleQueue()
        from_game = os.fdopen(os.dup(_STDIN), "rb")
        self._to_game = os.fdopen(os.dup(_STDOUT), "wb")
        _redirect_standard_streams()
        faulthandler.enable()
        # Ctrl+C in a terminal reaches the workers too. It is for the game to act on.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        threading.Thread(target=self._listen, args=(from_game,), daemon=True).start()
        self.send(Alive())

    def send(self, message: object) -> None:
        self._to_game.write(pickle.dumps(message))
        self._to_game.flush()

    def _listen(self, from_game: IO[bytes]) -> None:
        try:
            while True:
                self.inbox.put(pickle.load(from_game))
        finally:
            # The game has gone. The work may be endless, so don't wait for it.
            os._exit(0)


def _redirect_standard_streams() -> None:
    # On Windows, loading numpy's libraries examines standard input, and hangs while a thread waits on that pipe.
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, _STDIN)
    os.close(nothing)
    # Whatever a library prints must not get among the answers.
    os.dup2(_STDERR, _STDOUT)
    # In a program with no console these two may be None.
    sys.stderr = os.fdopen(_STDERR, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False)
    sys.stdout = sys.stderr
