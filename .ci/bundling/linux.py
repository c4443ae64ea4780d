"""The .tar.gz."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from game import __version__

from . import icons
from .freezing import PYINSTALLER, freeze
from .machine import HERE, check, need, run, say
from .names import CONSOLE, FOLDER, INSIDE
from .runtime import Runtime
from .trial.on_linux import try_on_linux

_ICON_SIZE = 256


def build(work: Path, out: Path) -> list[Path]:
    check(sys.platform == "linux", "The Linux build is made on Linux.")
    need({"strip": "binutils"})
    folder = freeze(Runtime("linux", "linux", [PYINSTALLER]), work)

    say("Packing")
    # Only Python's own library: those of the wheels have been patched, and stripping can break them.
    run("strip", "--strip-unneeded", *(folder / INSIDE).glob("libpython3*.so*"))
    icons.drawn(_ICON_SIZE).save(folder / f"{CONSOLE}.png")
    shutil.copy(HERE / f"{CONSOLE}.desktop", folder)
    shutil.copy(HERE / "add-to-menu", folder)
    archive = out / f"DiceCircle-{__version__}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz") as packed:
        packed.add(folder, FOLDER, filter=_of_nobody)

    try_on_linux(archive, work, out)
    return [archive]


def _of_nobody(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)
