"""Reading files that may be anything, and writing them whole or not at all."""

import codecs
import contextlib
import errno
import json
import math
import os
import re
import stat
import sys
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from game.words.language import ENGLISH, N_, _, current

T = TypeVar("T")
MEGABYTE = 1024 * 1024
_JSON_MEGABYTES = 20
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)
"""Between tries at a file that another program holds."""
_READERS_ARE_LOCKED_OUT = sys.platform == "win32"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Control codes, marks that break or reverse a line, and bytes of a file's name that are no letters."""
_FIRST_READ = 65536
_FORMAT_DIGITS_SHOWN = 12
_CAUSES = {
    errno.EACCES: N_("permission denied"),
    errno.EFBIG: N_("file too large"),
    errno.ENOENT: N_("no such file or directory"),
    errno.ENOSPC: N_("no space left on device"),
    errno.EROFS: N_("read-only file system"),
    errno.EPERM: N_("operation not permitted"),
    errno.EIO: N_("input/output error"),
    errno.EBUSY: N_("device or resource busy"),
    errno.EEXIST: N_("file exists"),
    errno.ENOTDIR: N_("not a directory"),
    errno.EISDIR: N_("is a directory"),
    errno.ENAMETOOLONG: N_("file name too long"),
    errno.EDQUOT: N_("disk quota exceeded"),
    errno.EMFILE: N_("too many open files"),
    errno.EADDRINUSE: N_("address already in use"),
    errno.EADDRNOTAVAIL: N_("cannot assign requested address"),
}
"""The usual ones, which the system may word in another language than the player's."""


class BadFile(Exception):
    """The message is the cause, in words for a player. The caller names the file."""


class NewerFormat(BadFile):
    pass


def data_folder(chosen: str | None = None) -> Path:
    """Raises BadFile."""
    if chosen:
        return _with_home(Path(chosen))
    # Imported here for start-up time.
    from platformdirs import user_data_path

    return user_data_path("dice-circle", appauthor=False)


def _with_home(path: Path) -> Path:
    first = path.parts[0] if path.parts else ""
    is_someone_elses = first.startswith("~") and first != "~"
    with contextlib.suppress(RuntimeError):
        # Windows guesses where another user's home is, and doesn't look.
        if not is_someone_elses or Path(first).expanduser().is_dir():
            return path.expanduser()
    raise BadFile(_("there is no such home folder"))


def room_file(folder: Path) -> Path:
    """Where the phones' room is kept."""
    return folder / "phones" / "room.json"


def cause(error: OSError) -> str:
    if error.errno in _CAUSES:
        return _(_CAUSES[error.errno])
    if not error.strerror:
        return str(error)
    # German nouns keep their capitals.
    return error.strerror.lower() if current() == ENGLISH else error.strerror


def as_text(name: str) -> str:
    """With control codes spelled out, so that a terminal shows them and doesn't obey them."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), name)


def patiently(action: Callable[[], T]) -> T:
    """On Windows a virus scanner holds each new file for a moment, and nobody else may touch it."""
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def _open(path: Path) -> BinaryIO:
    if _READERS_ARE_LOCKED_OUT:
        return patiently(lambda: path.open("rb"))
    return path.open("rb")


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            # Translators: here and below, "it" is a file. The words follow its name and a colon.
            raise BadFile(_("it is a folder, not a file"))
        with _open(path) as file:
            # Most files are tiny, and asking for the limit at once would allocate all of it.
            data = file.read(_FIRST_READ)
            if len(data) == _FIRST_READ:
                data += file.read(megabytes * MEGABYTE + 1 - len(data))
    except OSError as error:
        raise BadFile(_("it can't be read: {cause}").format(cause=cause(error))) from error
    except ValueError as error:
        raise BadFile(_("that is not a file name")) from error
    if len(data) > megabytes * MEGABYTE:
        raise BadFile(_("it is too large (over {megabytes} MB)").format(megabytes=megabytes))
    return data


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    value = _parse(read_bytes(path, _JSON_MEGABYTES))
    if not isinstance(value, dict):
        raise BadFile(_("it is not a JSON object"))
    version = value.get("format")
    if type(version) is not int or version < 1:
        raise BadFile(_('its "format" is missing or is not a whole number from 1'))
    if version > newest_format:
        words = _("it has format {number}, from a newer Dice Circle; update to open it")
        raise NewerFormat(words.format(number=str(version)[:_FORMAT_DIGITS_SHOWN]))
    return value


def _finite(number: str) -> float | None:
    """The others could not be written back as JSON."""
    return float(number) if math.isfinite(float(number)) else None


def _parse(data: bytes) -> object:
    if not data.removeprefix(codecs.BOM_UTF8).strip():
        raise BadFile(_("it is empty"))
    try:
        return json.loads(data, parse_constant=_finite, parse_float=_finite)
    except RecursionError as error:
        raise BadFile(_("it is nested too deeply")) from error
    except json.JSONDecodeError as error:
        words = _("it is damaged: not valid JSON at line {line}, column {column}")
        raise BadFile(words.format(line=error.lineno, column=error.colno)) from error
    except UnicodeError as error:
        raise BadFile(_("it is damaged: not UTF-8 text")) from error
    except ValueError as error:
        raise BadFile(_("it is damaged: a number is too long")) from error


def write_json(path: Path, value: Mapping[str, object]) -> None:
    """Whatever this writes, `read_json` reads. Raises OSError, and then the old file is as it was."""
    data = (json.dumps(value, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")
    if len(data) > _JSON_MEGABYTES * MEGABYTE:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    write_whole(path, data)


def write_whole(path: Path, data: bytes, durable: bool = True) -> None:
    """Raises OSError, and then nothing has changed. A `durable` file outlasts a power cut too, which takes time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not *.json, so that a half-written file is never taken for a game.
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        patiently(partial(draft.replace, path))
    except BaseException:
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


def move_aside(path: Path) -> None:
    """Keeps a damaged file under another name. Raises OSError."""
    patiently(partial(path.rename, unused(path.parent, f"{path.stem}-damaged", path.suffix)))


def complaint(path: Path, problem: object) -> str:
    return _("{file} can’t be opened: {cause}.").format(file=as_text(path.name), cause=problem)


def record_names(folder: Path) -> set[str]:
    """A folder that can't be read has none."""
    try:
        with os.scandir(folder) as entries:
            return {entry.name for entry in entries if entry.name.endswith(".json") and entry.is_file()}
    except OSError:
        return set()
