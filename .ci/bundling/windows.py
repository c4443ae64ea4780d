"""The installer and the zip."""

import sys
import zipfile
from pathlib import Path

from game import __version__

from . import icons
from .freezing import PYINSTALLER, freeze
from .installer import make_installer
from .machine import check, files_in, say
from .names import NAME
from .runtime import Runtime, WineRuntime
from .trial.on_windows import try_on_windows
from .trial.under_wine import try_under_wine

_LARGEST_INSTALLER = 35_000_000


def build(work: Path, out: Path) -> list[Path]:
    check(sys.platform in ("linux", "win32"), "The Windows build is made on Linux or on Windows.")
    if sys.platform == "win32":
        runtime = Runtime("windows", "windows", [PYINSTALLER])
    else:
        runtime = WineRuntime("windows", [PYINSTALLER, "pefile", "pywin32-ctypes"])
    icons.for_windows(work)
    folder = freeze(runtime, work)

    say("Packing")
    archive = out / f"DiceCircle-{__version__}-windows.zip"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as packed:
        for file in files_in(folder):
            packed.write(folder / file, NAME / file)
    installer = out / f"DiceCircle-{__version__}-setup.exe"
    make_installer(folder, __version__, work, installer)
    size = installer.stat().st_size
    check(size < _LARGEST_INSTALLER, f"The installer has {size:,} bytes, and must stay under {_LARGEST_INSTALLER:,}.")

    if isinstance(runtime, WineRuntime):
        try_under_wine(installer, archive, runtime.c_library, work, out)
    else:
        try_on_windows(installer, work)
    return [installer, archive]
