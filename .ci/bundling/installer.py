"""Windows' installer."""

import os
import re
import sys
from pathlib import Path, PureWindowsPath

from .machine import HERE, check, emptied, files_in, need, run


def make_installer(folder: Path, version: str, work: Path, out: Path) -> None:
    """`work` has the pictures."""
    lists = emptied(work / "lists")
    # The two programs are nearly the same 7 MB, and side by side they are packed as one.
    files = sorted(files_in(folder), key=lambda file: len(file.parts) > 1)
    install = [f'SetOutPath "{_installed(file.parent)}"\nFile "{folder / file}"' for file in files]
    deepest_first = sorted({parent for file in files for parent in file.parents[:-1]}, reverse=True)
    uninstall = [f'Delete "{_installed(file)}"' for file in files]
    uninstall += [f'RMDir "{_installed(parent)}"' for parent in deepest_first]
    (lists / "install.nsh").write_text("\n".join(install), encoding="utf-8")
    (lists / "uninstall.nsh").write_text("\n".join(uninstall), encoding="utf-8")
    given = {
        "VERSION": version,
        "NUMBERS": ".".join([*re.findall(r"\d+", version), "0", "0", "0"][:4]),
        "WORK": work,
        "LISTS": lists,
        # NSIS for Windows makes only 32-bit installers, and a 64-bit Wine can't run those.
        "STUB": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "OUT": out,
    }
    defines = [f"-D{name}={value}" for name, value in given.items()]
    run(_makensis(), "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")


def _makensis() -> Path:
    if sys.platform == "win32":
        program = Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
        check(program.is_file(), f"Install NSIS first: there is no {program}.")
        return program
    need({"makensis": "nsis"})
    return Path("makensis")


def _installed(path: Path) -> PureWindowsPath:
    return PureWindowsPath("$INSTDIR", path)
