"""Where the workers' errors are written down. Players never see them."""

import contextlib
from pathlib import Path

MOST_LOGS = 10
"""For each worker in one run, so that a fault on every move doesn't fill the folder."""


class WorkerError(Exception):
    pass


class ErrorLog:
    def __init__(self, data_folder: Path | None) -> None:
        self._data_folder = data_folder
        self._written: set[str] = set()

    def write(self, details: str) -> None:
        if self._data_folder is None or details in self._written or len(self._written) >= MOST_LOGS:
            return
        self._written.add(details)

        from game.storage.exports import save_log  # slow to import, and the first frame has no use for it

        with contextlib.suppress(OSError):  # a full disk must not turn a quiet fault into a loud one
            save_log(self._data_folder, WorkerError(details))
