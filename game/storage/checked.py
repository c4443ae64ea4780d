"""Lines of JSON with a checksum, for files that only save time. A line that is not as it was written is ignored."""

import json
import zlib
from pathlib import Path
from typing import Any

from game import __version__

from .files import BadFile, read_bytes

_LAYOUT = 5
"""Raise it whenever the index or the bookmark changes shape."""
# Another version may read records differently, so its lines fail the check too.
_SALT = zlib.crc32(f"{__version__} {_LAYOUT}".encode())
_MOST_MEGABYTES = 100


def encode(value: object) -> bytes:
    text = json.dumps(value, separators=(",", ":")).encode()
    return _checksum(text) + b" " + text + b"\n"


def decode(line: bytes) -> Any:
    """None if the line is damaged."""
    checksum, _space, text = line.partition(b" ")
    if checksum != _checksum(text):
        return None
    return json.loads(text)


def read_lines(path: Path) -> list[bytes]:
    try:
        return read_bytes(path, _MOST_MEGABYTES).splitlines()
    except BadFile:
        return []


def _checksum(text: bytes) -> bytes:
    return b"%08x" % zlib.crc32(text, _SALT)
