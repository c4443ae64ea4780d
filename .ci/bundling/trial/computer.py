"""A family's computer, with the game on it."""

import contextlib
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from ..machine import Stop, check, run, wait_for
from ..names import CONSOLE, NAME
from .screen import Screen

OWNER = "Zoë 骰子"
"""The user's name, so that the program and the data folder both lie outside ASCII."""
LANGUAGE = "de"
LOCALE = "de_AT.UTF-8"
_MARK = "DICE_CIRCLE_TRIAL"
_TIME_TO_LEAVE = 10


def on_trial(heard: str) -> dict[str, str]:
    """For the game's environment. Its sound goes to that file, and its processes are known by a mark."""
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": heard, _MARK: uuid.uuid4().hex}


@dataclass(frozen=True, kw_only=True)
class Computer:
    double_click: Sequence[str | Path]
    """The command that does what a double-click does, and waits."""
    command_line: Sequence[str | Path]
    environment: Mapping[str, str]
    """Made with `on_trial`."""
    home: Path
    data: Path
    """Somewhere in `home`."""
    heard: Path

    def console(self, *flags: str | Path) -> str:
        """Runs a subcommand in `home`, and gives what it printed."""
        return run(*self.command_line, *flags, env=self.environment, cwd=self.home)

    def processes(self) -> list[psutil.Process]:
        """Those of the game. Wine's have no parent of ours to be known by."""
        found = []
        for process in psutil.process_iter(["environ", "cmdline"]):
            ours = (process.info["environ"] or {}).get(_MARK) == self.environment[_MARK]
            command = process.info["cmdline"] or [""]
            if ours and command[0].removesuffix(".exe").endswith((CONSOLE, NAME)):
                found.append(process)
        return found

    def worker(self, role: str) -> psutil.Process | None:
        return next((process for process in self.processes() if role in process.info["cmdline"]), None)

    def photograph(self, name: str) -> None:
        """Only a screen of our own is photographed."""

    def close_the_window(self, game: "subprocess.Popen[bytes]") -> None:
        if sys.platform == "win32":
            run("taskkill", "/PID", str(game.pid))  # without /F, it asks as the window's own button does
        else:
            game.terminate()

    @contextlib.contextmanager
    def opened(self, *flags: str) -> Iterator[None]:
        """Closes it afterwards, and sees that nothing is left."""
        with self.started(*flags) as game:
            yield
            self.close_the_window(game)
            wait_for("the game to close", lambda: game.poll() is not None)
            check(game.returncode == 0, f"The game ended with status {game.returncode}.")
            psutil.wait_procs(self.processes(), _TIME_TO_LEAVE)
            check(not self.processes(), f"Processes were left: {self.processes()}")
            self._check_logs()

    @contextlib.contextmanager
    def started(self, *flags: str) -> Iterator["subprocess.Popen[bytes]"]:
        nowhere = subprocess.DEVNULL
        command = [*self.double_click, *flags]
        game = subprocess.Popen(command, env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)
        try:
            yield game
        except Stop:
            self.photograph("failure")
            self._check_logs()
            raise
        finally:
            for process in self.processes():
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            game.kill()
            game.wait()
            time.sleep(0.5)  # for its window to go

    def _check_logs(self) -> None:
        logs = [log.read_text(encoding="utf-8") for log in self.data.glob("logs/*")]
        check(not logs, "The game logged an error:\n" + "\n".join(logs))


@dataclass(frozen=True, kw_only=True)
class WatchedComputer(Computer):
    """Its screen, keys and mouse are ours, which takes Linux."""

    screen: Screen
    pictures: Path
    """Where screenshots go."""

    def photograph(self, name: str) -> None:
        self.screen.picture().save(self.pictures / f"{name}.png")

    def close_the_window(self, game: "subprocess.Popen[bytes]") -> None:
        self.screen.window()
        check(len(self.screen.windows()) == 1, "There is a second window.")
        self.screen.key("alt+F4")
