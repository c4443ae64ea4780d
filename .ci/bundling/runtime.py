"""The Python that goes into a build. It is conda-forge's, which runs on older systems than the one that builds."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from .machine import CACHE, check, made_once, project, remove, run
from .wine import Wine, unix_path, windows_path

VERSION = "3.13"
_WINDOWS_WHEELS = ("--platform", "win_amd64", "--python-version", VERSION)


class Runtime:
    """For the system that it runs on."""

    def __init__(self, system: str, name: str, extras: Sequence[str]) -> None:
        self.system = system
        self.folder = CACHE / name
        if system == "windows":
            self.python = self.folder / "python.exe"
            self.packages = self.folder / "Lib" / "site-packages"
        else:
            self.python = self.folder / "bin" / "python"
            self.packages = self.folder / "lib" / f"python{VERSION}" / "site-packages"
        self._libraries = (self.folder, self.folder / "Library" / "bin")
        """On Windows."""
        self._wanted = [*project()["dependencies"], *extras]
        made_once(self.folder, [VERSION, *self._wanted], self._install)

    def _install(self) -> None:
        _conda(self.folder, f"python={VERSION}", "pip")
        self.run("-m", "pip", "install", "-q", "--only-binary", ":all:", *self._wanted)

    def run(self, *arguments: str) -> None:
        environment = dict(os.environ)
        if self.system == "windows":
            # PyInstaller takes libraries from the PATH, where other programs have their own copies.
            system = Path(os.environ["SYSTEMROOT"], "System32")
            environment["PATH"] = ";".join(map(str, (*self._libraries, system)))
        run(self.python, "-I", *arguments, env=environment)

    def their_path(self, path: Path) -> str:
        return str(path)

    def our_path(self, path: str) -> Path:
        return Path(path)


class WineRuntime(Runtime):
    """For Windows, on Linux."""

    def __init__(self, name: str, extras: Sequence[str]) -> None:
        """This computer's pip judges markers by this computer, so `extras` must name what only Windows needs."""
        super().__init__("windows", name, extras)
        self.c_library = self.folder / "ucrtbase.dll"
        path = ";".join(map(windows_path, self._libraries))
        self.wine = Wine(CACHE / f"{name}-wine", WINEPATH=path)
        made_once(self.wine.folder, [run("wine", "--version")], lambda: self.wine.set_up(self.c_library))

    def _install(self) -> None:
        _conda(self.folder, "--platform", "win-64", f"python={VERSION}")
        # These are in Unix's layout, and Windows can't tell lib from Lib.
        remove(self.folder / "lib")
        remove(self.folder / "bin")
        # Asking it about the system aborts Wine 8. Python does without it.
        (self.folder / "DLLs" / "_wmi.pyd").unlink()
        pip = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--only-binary", ":all:"]
        run(*pip, *_WINDOWS_WHEELS, "--target", self.packages, *self._wanted)
        # Wine 8 has no CopyFile2, which shutil would use. This line doesn't reach a built program.
        (self.packages / "wine.pth").write_text('import _winapi; vars(_winapi).pop("CopyFile2", None)\n')

    def run(self, *arguments: str) -> None:
        with self.wine:
            self.wine.run(self.python, "-I", *arguments)

    def their_path(self, path: Path) -> str:
        return windows_path(path)

    def our_path(self, path: str) -> Path:
        return unix_path(path)


def _conda(folder: Path, *arguments: str) -> None:
    check(shutil.which("micromamba"), "micromamba is missing. Put it on the PATH, and run this again.")
    # Its packages are kept in the cache, since their licences are read from there.
    root = ["--root-prefix", str(CACHE / "conda")]
    run("micromamba", "create", "-y", *root, "-p", folder, "--override-channels", "-c", "conda-forge", *arguments)
