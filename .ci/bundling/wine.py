"""A Windows of our own, under Wine."""

import os
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

from .machine import need, run

# No offers to install Mono or Gecko, no entries in this computer's menus, and a crash ends rather than asks.
_LIBRARIES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
_PASSED_ON = ("PATH", "HOME", "DISPLAY")


def windows_path(path: Path) -> str:
    return str(PureWindowsPath(f"Z:{path}"))


def unix_path(path: str) -> Path:
    return Path("/", *PureWindowsPath(path).parts[1:])


class Wine:
    def __init__(self, folder: Path, **variables: str) -> None:
        need({"wine": "wine wine64"})
        self.folder = folder
        self.drive = folder / "drive_c"
        self.environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        self.environment |= {"WINEPREFIX": str(folder), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _LIBRARIES}
        self.environment |= {"LC_ALL": "C.UTF-8", **variables}

    def set_up(self, c_library: Path) -> None:
        """`c_library` is Microsoft's ucrtbase.dll, which Windows 10 has. Wine 8's own lacks a function of numpy's."""
        self._run_unheard("wineboot", "-i")
        self._run_unheard("winecfg", "-v", "win10")
        self.stop()
        system = self.drive / "windows" / "system32" / c_library.name
        system.unlink()
        shutil.copy(c_library, system)
        # Wine would link Documents and the like to the builder's own.
        for link in (self.drive / "users").glob("*/*"):
            if link.is_symlink():
                link.unlink()
                link.mkdir()

    def __enter__(self) -> "Wine":
        """Starts Wine's own processes, or they would hold the first program's pipes open."""
        subprocess.run(["wineserver", "--persistent"], env=self.environment, check=True, stdout=subprocess.DEVNULL)
        self._run_unheard("wineboot")
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def run(self, *command: str | Path) -> str:
        return run("wine", *command, env=self.environment)

    def stop(self) -> None:
        """Ends the programs of this prefix, and no others."""
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self.environment)

    def _run_unheard(self, *command: str) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(["wine", *command], env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)
