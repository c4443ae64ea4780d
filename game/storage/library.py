"""The folder of records. One that waits for the disk is read as it stands, and not as the disk last heard of it."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.people.person import new_id
from game.storage.upgrades.records import read_record

from .files import record_names, write_json
from .records import GameRecord, parse_record
from .writer import Writer


class RecordFile:
    """The file of one game. It is also the key by which the writer knows its save."""

    def __init__(self, path: Path, data: Mapping[str, Any]) -> None:
        self.path = path
        self.data = data
        """It is replaced and never altered, so that the writer's thread always has a whole one."""

    def write(self) -> None:
        write_json(self.path, self.data)


class Library:
    def __init__(self, data_folder: Path, writer: Writer) -> None:
        self.folder = data_folder / "games"
        self._writer = writer

    def new_file(self, game: str, data: Mapping[str, Any]) -> RecordFile:
        return RecordFile(self.folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{game}-{new_id()[:6]}.json", data)

    def file_of(self, path: Path, data: Mapping[str, Any]) -> RecordFile:
        return self.unsaved.get(path) or RecordFile(path, data)

    def save(self, file: RecordFile) -> None:
        """Returns at once."""
        self._writer.submit(file, file.write)

    @property
    def unsaved(self) -> dict[Path, RecordFile]:
        return {key.path: key for key in self._writer.unsaved if isinstance(key, RecordFile)}

    def names(self) -> set[str]:
        """Of every record."""
        # In this order, so that one whose first save ends meanwhile is not missed.
        return {path.name for path in self.unsaved} | record_names(self.folder)

    def read(self, path: Path) -> GameRecord:
        """Raises BadFile."""
        file = self.unsaved.get(path)
        return parse_record(file.data) if file else read_record(path)

    def delete(self, path: Path) -> None:
        """Raises OSError."""
        path.unlink(missing_ok=True)
        self._writer.cancel(self.unsaved.get(path))
