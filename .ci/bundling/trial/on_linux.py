"""The archive, unpacked in a root that has only the C and C++ libraries and those of X."""

import re
import tarfile
from pathlib import Path

from ..machine import check, emptied, need, run
from ..names import CONSOLE, FOLDER, INSIDE, LICENCES
from .anywhere import try_anywhere
from .computer import LOCALE, OWNER, WatchedComputer, on_trial
from .games import play_by_key_and_phone
from .screen import Screen
from .tour import take_the_tour

_DESKTOP_LIBRARIES = (
    "libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libresolv.so.2",
    "libz.so.1", "libstdc++.so.6", "libX11.so.6", "libXext.so.6",
)  # fmt: skip


def try_on_linux(archive: Path, work: Path, out: Path) -> None:
    need({"bwrap": "bubblewrap", "desktop-file-validate": "desktop-file-utils"})
    home = emptied(work / OWNER)
    with tarfile.open(archive) as packed:
        packed.extractall(home, filter="data")
    folder = home / FOLDER
    for name in (CONSOLE, f"{CONSOLE}.png", LICENCES):
        check((folder / name).is_file(), f"The archive has no {name}.")
    _try_the_menu_entry(folder, home)

    program = [*_bare_root(home), str(folder / CONSOLE)]
    heard = home / "heard.raw"
    with Screen() as screen:
        computer = WatchedComputer(
            double_click=program,
            command_line=program,
            environment={"HOME": str(home), "DISPLAY": screen.display, "LANG": LOCALE, **on_trial(str(heard))},
            home=home,
            data=home / ".local" / "share" / CONSOLE,
            heard=heard,
            screen=screen,
            pictures=emptied(out / "screenshots-linux"),
        )
        take_the_tour(computer, folder / INSIDE / "game" / "assets")
        try_anywhere(computer)
        play_by_key_and_phone(computer)


def _try_the_menu_entry(folder: Path, home: Path) -> None:
    run(folder / "add-to-menu", env={"HOME": str(home)})
    entry = home / ".local" / "share" / "applications" / f"{CONSOLE}.desktop"
    run("desktop-file-validate", folder / entry.name, entry)
    check(f'Exec="{folder / CONSOLE}"' in entry.read_text(encoding="utf-8"), "The menu's entry starts something else.")


def _bare_root(home: Path) -> list[str]:
    """The start of a command that runs there."""
    known = run("/sbin/ldconfig", "-p")
    libraries = set()
    for name in _DESKTOP_LIBRARIES:
        path = re.findall(rf"{re.escape(name)} \(.*64.*\) => (.*)", known)[0]
        libraries |= {path, *re.findall(r"(/\S+) \(0x", run("ldd", path))}
    command = ["bwrap", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"]
    for path in (*sorted(libraries), "/tmp/.X11-unix", "/usr/share/X11/locale"):
        command += ["--ro-bind", path, path]
    return [*command, "--bind", str(home), str(home), "--chdir", str(home)]
