"""The installer, on the Windows that built it."""

import os
from pathlib import Path

from ..machine import check, run, say, wait_for
from ..names import CONSOLE, NAME
from .anywhere import this_computer, try_anywhere


def try_on_windows(installer: Path, work: Path) -> None:
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", NAME)
    check(not folder.exists(), f"The trial would replace the game in {folder}. Uninstall that first.")
    say("Installing")
    run(installer, "/S")
    try:
        try_anywhere(this_computer(folder / f"{NAME}.exe", folder / f"{CONSOLE}.exe", work))
    finally:
        say("Uninstalling")
        run(folder / "Uninstall.exe", "/S")
    # It carries on in a copy of itself.
    wait_for("the uninstaller", lambda: not folder.exists())
