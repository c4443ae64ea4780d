"""Reading files that may be anything, and writing them whole or not at all."""

import codecs
import contextlib
import json
import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Any

MEGABYTE = 1024 * 1024
_DEEPEST = 32


class BadFile(Exception):
    """The message is the cause, in words for a player. The caller names the file."""


class NewerFormat(BadFile):
    pass


def data_folder(chosen: str | None = None) -> Path:
    if chosen:
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("dice-circle", appauthor=False)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadFile("it is a folder, not a file")
        with path.open("rb") as file:
            # Most files are tiny, and asking for the limit at once would allocate all of it.
            data = file.read(65536)
            if len(data) == 65536:
                data += file.read(megabytes * MEGABYTE + 1 - len(data))
    except OSError as error:
        raise BadFile(f"it can't be read: {cause(error)}") from error
    except ValueError as error:
        raise BadFile("that is not a file name") from error
    if len(data) > megabytes * MEGABYTE:
        raise BadFile(f"it is too large (over {megabytes} MB)")
    return data


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    data = read_bytes(path, 5)
    if not data.removeprefix(codecs.BOM_UTF8).strip():
        raise BadFile("it is empty")
    try:
        value = json.loads(data)
    except RecursionError as error:
        raise BadFile("it is nested too deeply") from error
    except json.JSONDecodeError as error:
        raise BadFile(f"it is damaged: not valid JSON at line {error.lineno}, column {error.colno}") from error
    except UnicodeError as error:
        raise BadFile("it is damaged: not UTF-8 text") from error
    except ValueError as error:
        raise BadFile("it is damaged: a number is too long") from error
    _check_depth(value)
    if not isinstance(value, dict):
        raise BadFile("it is not a JSON object")
    version = value.get("format")
    if type(version) is not int or version < 1:
        raise BadFile('its "format" is missing or is not a whole number from 1')
    if version > newest_format:
        raise NewerFormat(f"it has format {str(version)[:12]}, from a newer Dice Circle; update to open it")
    return value


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(_DEEPEST):
        boxes = [box.values() if isinstance(box, dict) else box for box in level if isinstance(box, dict | list)]
        level = [item for box in boxes for item in box if not isinstance(item, str)]
        if not level:
            return
    raise BadFile("it is nested too deeply")


def write_json(path: Path, value: Mapping[str, object]) -> None:
    """Raises OSError, and then the old file is as it was."""
    text = json.dumps(value, ensure_ascii=False) + "\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not *.json, so that a half-written file is never taken for a game.
    draft = path.with_name(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode("utf-8", "backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def unused(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
