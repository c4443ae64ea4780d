"""Error logs and scoreboard pictures."""

import platform
import time
import traceback
from pathlib import Path

from game import __version__

from .files import unused, write_whole


def _keep(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    path = unused(folder, f"{stem}-{time.strftime('%Y-%m-%d-%H%M%S')}", suffix)
    write_whole(path, data, durable=False)
    return path


def pictures_folder(data_folder: Path) -> Path:
    return data_folder / "pictures"


def has_pictures(data_folder: Path) -> bool:
    try:
        return pictures_folder(data_folder).is_dir()
    except OSError:
        return False


def save_picture(data_folder: Path, png: bytes) -> Path:
    return _keep(pictures_folder(data_folder), "scoreboard", ".png", png)


def save_log(data_folder: Path, error: BaseException) -> Path:
    about = f"Dice Circle {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    text = about + "".join(traceback.format_exception(error))
    return _keep(data_folder / "logs", "error", ".log", text.encode("utf-8", "backslashreplace"))
