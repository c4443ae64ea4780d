"""Writes Ogg Vorbis, with oggenc."""

import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_QUALITY = 2


def write_ogg(path: Path, sound: NDArray[Any], rate: int) -> None:
    """`sound` has a column for each channel. The serial number is fixed, so that the same sound gives the same file."""
    raw = ["--raw", f"--raw-chan={sound.shape[1]}", f"--raw-rate={rate}"]
    command = ["oggenc", "--quiet", *raw, f"--quality={_QUALITY}", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(sound * 32767).astype("<i2").tobytes(), check=True)
