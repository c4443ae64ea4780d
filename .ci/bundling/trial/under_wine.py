"""The installer and the zip, in a new Windows under Wine that speaks German."""

import struct
import subprocess
import zipfile
from functools import partial
from pathlib import Path

from game import __version__

from ..installer import make_installer
from ..machine import CACHE, check, emptied, files_in, made_once, need, run, say, wait_for
from ..names import CONSOLE, FOLDER, INSIDE, NAME
from ..wine import Wine, windows_path
from .anywhere import try_anywhere
from .computer import LOCALE, OWNER, WatchedComputer, on_trial
from .games import play_by_key_and_phone
from .screen import Screen
from .tour import take_the_tour

_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\DiceCircle"
_THEIR_OWN = Path(INSIDE) / "Einkaufsliste.txt"
"""A file that the family has put among the game's."""
_HEARD = "heard.raw"
_UNINSTALLER = Path("Uninstall.exe")
# Where a program's header says which kind it is.
_HEADER_AT = 0x3C
_SUBSYSTEM_AT = 92
_WINDOWED = 2
_CONSOLE = 3


def try_under_wine(installer: Path, archive: Path, c_library: Path, work: Path, out: Path) -> None:
    with Screen() as screen:
        variables = {"DISPLAY": screen.display, "USER": OWNER, "LC_ALL": LOCALE, "LOCPATH": str(_locales())}
        wine = Wine(emptied(work / "wine"), **variables, **on_trial(windows_path(work / _HEARD)))
        wine.set_up(c_library)
        with wine:
            _Trial(wine, screen, installer, work, emptied(out / "screenshots-windows")).run(archive)


def _locales() -> Path:
    """Wine takes its language from a locale, which this computer may not have."""
    need({"/usr/share/i18n/SUPPORTED": "locales"})
    folder = CACHE / "locales"
    name, encoding = LOCALE.split(".")
    made_once(folder, [LOCALE], lambda: run("localedef", "-i", name, "-f", encoding, emptied(folder) / LOCALE))
    return folder


class _Trial:
    def __init__(self, wine: Wine, screen: Screen, installer: Path, work: Path, pictures: Path) -> None:
        self._wine = wine
        self._screen = screen
        self._installer = installer
        self._work = work
        self._built = work / "dist" / FOLDER
        self._home = wine.drive / "users" / OWNER
        self._folder = self._home / "AppData/Local/Programs" / NAME
        self._shortcut = self._home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"
        self._computer = WatchedComputer(
            double_click=["wine", "start", "/wait", "/unix", self._folder / f"{NAME}.exe"],
            command_line=["wine", self._folder / f"{CONSOLE}.exe"],
            environment=wine.environment,
            home=self._home,
            data=self._home / "AppData/Local" / CONSOLE,
            heard=work / _HEARD,
            screen=screen,
            pictures=pictures,
        )

    def run(self, archive: Path) -> None:
        self._install_an_older_version()
        self._install_through_its_pages()
        self._check_installed()
        take_the_tour(self._computer, self._folder / INSIDE / "game" / "assets")
        try_anywhere(self._computer)
        play_by_key_and_phone(self._computer)
        self._fail_to_start()
        self._install_under_the_game()
        # Only now, since an open game may write files of its own.
        saved = self._saved()
        self._install_again()
        self._check_kept(saved, "Installing again")
        self._uninstall()
        self._check_kept(saved, "Uninstalling")
        self._try_the_zip(archive)

    def _saved(self) -> dict[Path, bytes]:
        data = self._computer.data
        return {file: (data / file).read_bytes() for file in files_in(data)}

    def _check_kept(self, saved: dict[Path, bytes], doing: str) -> None:
        changed = sorted({str(file) for file, _contents in saved.items() ^ self._saved().items()})
        check(not changed, f"{doing} changed the saved files {changed}.")

    def _install_an_older_version(self) -> None:
        """It has files that this version doesn't, and others that differ."""
        say("Installing over an older version")
        older = emptied(self._work / "older")
        for file in (f"{NAME}.exe", f"{INSIDE}/python39.dll", f"{INSIDE}/gone/for/good.pyd"):
            (older / file).parent.mkdir(parents=True, exist_ok=True)
            (older / file).write_text("older")
        make_installer(older, "0.9", self._work, self._work / "older.exe")
        self._wine.run(self._work / "older.exe", "/S")
        (self._folder / _THEIR_OWN).write_text("Würfel", encoding="utf-8")

    def _install_through_its_pages(self) -> None:
        nowhere = subprocess.DEVNULL
        command = ["wine", str(self._installer)]
        installer = subprocess.Popen(command, env=self._wine.environment, stdout=nowhere, stderr=nowhere)
        self._screen.window()
        self._screen.key("shift")  # a pause, for it to be drawn
        self._computer.photograph("installer")

        def press_on() -> bool:
            if installer.poll() is None:
                self._screen.key("Return")
            return installer.poll() is not None

        wait_for("the installer to finish", press_on)
        check(installer.returncode == 0, f"The installer ended with status {installer.returncode}.")
        wait_for("its last page to start the game", self._computer.processes)
        self._screen.window()
        self._close_the_game()

    def _close_the_game(self) -> None:
        def closed() -> bool:
            self._screen.key("alt+F4")
            return not self._computer.processes()

        wait_for("the game to close", closed)

    def _check_installed(self) -> None:
        built = files_in(self._built)
        odd = set(files_in(self._folder)) ^ {*built, _UNINSTALLER, _THEIR_OWN}
        check(not odd, f"These are stale or missing: {sorted(map(str, odd))}")
        check(not (self._folder / INSIDE / "gone").exists(), "An older version's folder was left.")
        for file in built:
            check((self._folder / file).read_bytes() == (self._built / file).read_bytes(), f"{file} is stale.")
        check(
            __version__ in self._wine.run("reg", "query", _KEY, "/v", "DisplayVersion"), "Apps lists another version."
        )
        # Wine can't follow a shortcut to a folder outside its code page, so this one is only read.
        target = f"Programs\\{NAME}\\{NAME}.exe".encode()
        check(target in self._shortcut.read_bytes(), "The Start menu's entry leads elsewhere.")
        for name, kind in ((NAME, _WINDOWED), (CONSOLE, _CONSOLE)):
            program = (self._folder / f"{name}.exe").read_bytes()
            (header,) = struct.unpack_from("<I", program, _HEADER_AT)
            check(program[header + _SUBSYSTEM_AT] == kind, f"{name}.exe is the wrong kind of program.")
            check(f"ProductVersion\0{__version__}".encode("utf-16-le") in program, f"{name}.exe has no version.")

    def _fail_to_start(self) -> None:
        """The windowed program has nowhere to print, and must say so in a box."""
        with self._computer.started("--size", "tiny") as game:
            self._screen.window()
            self._screen.key("shift")
            self._computer.photograph("bad-flag")
            self._screen.key("Return")
            wait_for("the box to close", lambda: game.poll() is not None)
            check(game.returncode, "A bad flag counted as success.")

    def _install_under_the_game(self) -> None:
        say("Installing again, first with the game open")
        with self._computer.opened():
            self._screen.window()
            refused = subprocess.run(["wine", self._installer, "/S"], env=self._wine.environment).returncode
            check(refused, "The installer went on under a running game.")

    def _install_again(self) -> None:
        self._wine.run(self._installer, "/S")
        self._check_installed()

    def _uninstall(self) -> None:
        say("Uninstalling")
        # It carries on in a copy of itself, and the entry in Apps is the last thing that it removes.
        self._wine.run(self._folder / _UNINSTALLER, "/S")
        query = ["wine", "reg", "query", _KEY]
        asking = partial(subprocess.run, query, env=self._wine.environment, capture_output=True)
        wait_for("the uninstaller", lambda: asking().returncode)
        left = [path.relative_to(self._folder) for path in sorted(self._folder.rglob("*"))]
        check(left == [_THEIR_OWN.parent, _THEIR_OWN], f"The uninstaller should leave one file, and left {left}.")
        check(not self._shortcut.exists(), "The Start menu's entry was left.")

    def _try_the_zip(self, archive: Path) -> None:
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(self._home / "Downloads")
        folder = self._home / "Downloads" / NAME
        check(files_in(folder) == files_in(self._built), "The zip has other files than the installer.")
        check(__version__ in self._wine.run(folder / f"{CONSOLE}.exe", "--version"), "The zip's program doesn't run.")
