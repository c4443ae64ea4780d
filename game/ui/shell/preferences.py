"""The settings as they hold just now: the saved ones, with this run's flags on top."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from game.storage.settings import SettingsFile
from game.storage.writer import Writer
from game.words import language


class Preferences:
    def __init__(
        self,
        file: SettingsFile,
        flags: Mapping[str, Any],
        on_change: Callable[[], None],
        writer: Writer,
    ) -> None:
        """`flags` are settings from the command line: they hold for this run, and aren't remembered."""
        self._file = file
        self._flags = dict(flags)
        self._on_change = on_change
        self._writer = writer
        self.settings = replace(file.settings, **self._flags)

    def change(self, **changes: Any) -> None:
        """At once and for good."""
        self._flags = {key: value for key, value in self._flags.items() if key not in changes}
        if "language" in changes:
            language.use(language.for_the_window(changes["language"]))
        self._file.note(**changes)
        self._writer.submit(self._file, self._file.write)
        self.settings = replace(self._file.settings, **self._flags)
        self._on_change()

    def toggle(self, key: str) -> None:
        self.change(**{key: not getattr(self.settings, key)})

    def override(self, **flags: Any) -> None:
        """For this run alone."""
        self._flags |= flags
        self.settings = replace(self.settings, **flags)
