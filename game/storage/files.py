"""Reading files that may be anything, and writing them whole or not at all."""

import codecs
import contextlib
import json
import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.language import _

MEGABYTE = 1024 * 1024
_JSON_MEGABYTES = 5
_FIRST_READ = 65536
_FORMAT_DIGITS_SHOWN = 12
_DEEPEST = 32


class BadFile(Exception):
    """The message is the cause, in words for a player. The caller names the file."""


class NewerFormat(BadFile):
    pass


def data_folder(chosen: str | None = None) -> Path:
    if chosen:
        return Path(chosen).expanduser()
    # Imported here for start-up time.
    from platformdirs import user_data_path

    return user_data_path("dice-circle", appauthor=False)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path, megabytes: int) -> bytes:
    limit = megabytes * MEGABYTE
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadFile(_("it is a folder, not a file"))
        with path.open("rb") as file:
            # Most files are tiny, and asking for the limit at once would allocate all of it.
            data = file.read(_FIRST_READ)
            if len(data) == _FIRST_READ:
                data += file.read(limit + 1 - len(data))
    except OSError as error:
        raise BadFile(_("it can't be read: {cause}").format(cause=cause(error))) from error
    except ValueError as error:
        raise BadFile(_("that is not a file name")) from error
    if len(data) > limit:
        raise BadFile(_("it is too large (over {megabytes} MB)").format(megabytes=megabytes))
    return data


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    value = _parse(read_bytes(path, _JSON_MEGABYTES))
    if _is_too_deep(value):
        raise BadFile(_("it is nested too deeply"))
    if not isinstance(value, dict):
        raise BadFile(_("it is not a JSON object"))
    version = value.get("format")
    if type(version) is not int or version < 1:
        raise BadFile(_('its "format" is missing or is not a whole number from 1'))
    if version > newest_format:
        words = _("it has format {number}, from a newer Dice Circle; update to open it")
        raise NewerFormat(words.format(number=str(version)[:_FORMAT_DIGITS_SHOWN]))
    return value


def _parse(data: bytes) -> object:
    if not data.removeprefix(codecs.BOM_UTF8).strip():
        raise BadFile(_("it is empty"))
    try:
        return json.loads(data)
    except RecursionError as error:
        raise BadFile(_("it is nested too deeply")) from error
    except json.JSONDecodeError as error:
        words = _("it is damaged: not valid JSON at line {line}, column {column}")
        raise BadFile(words.format(line=error.lineno, column=error.colno)) from error
    except UnicodeError as error:
        raise BadFile(_("it is damaged: not UTF-8 text")) from error
    except ValueError as error:
        raise BadFile(_("it is damaged: a number is too long")) from error


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _depth in range(_DEEPEST):
        inside: list[object] = []
        for box in level:
            if isinstance(box, dict):
                inside += box.values()
            elif isinstance(box, list):
                inside += box
        level = [item for item in inside if not isinstance(item, str)]
        if not level:
            return False
    return True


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
    path = folder / f"{stem}{suffix}"
    number = 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
