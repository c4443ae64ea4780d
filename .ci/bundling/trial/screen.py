"""A screen of our own, with a window manager, a keyboard and a mouse."""

import os
import subprocess
import time

from PIL import Image, ImageGrab

from ..machine import need, run, wait_for

_SIZE = "1440x900x24"
_BETWEEN_PRESSES = 0.4
"""Seconds. The game takes a closer press for a bounce."""


class Screen:
    def __enter__(self) -> "Screen":
        need({"Xvfb": "xvfb", "xdotool": "xdotool", "openbox": "openbox"})
        reader, writer = os.pipe()
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", _SIZE, "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.display = ":" + pipe.readline().strip()
        self._environment = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        nowhere = subprocess.DEVNULL
        self._manager = subprocess.Popen(["openbox"], env=self._environment, stdout=nowhere, stderr=nowhere)
        return self

    def __exit__(self, *_error: object) -> None:
        for process in (self._manager, self._server):
            process.terminate()
            process.wait()

    def windows(self) -> list[str]:
        """The numbers of those that can be seen and have a title."""
        search = ["xdotool", "search", "--onlyvisible", "--name", "."]
        found = subprocess.run(search, env=self._environment, capture_output=True, text=True)
        return found.stdout.split()

    def window(self) -> str:
        return wait_for("a window", self.windows)[-1]

    def place_of(self, window: str) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        size = self._fields("getwindowgeometry", "--shell", window)
        # That command miscounts a window manager's frame, and the mouse doesn't.
        corner = self._fields("mousemove", "--window", window, "0", "0", "getmouselocation", "--shell")
        return corner["X"], corner["Y"], size["WIDTH"], size["HEIGHT"]

    def key(self, name: str) -> None:
        self._do("key", name)
        time.sleep(_BETWEEN_PRESSES)

    def click(self, at: tuple[int, int]) -> None:
        self._do("mousemove", *map(str, at), "sleep", "0.1", "click", "1")
        time.sleep(_BETWEEN_PRESSES)

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)

    def _fields(self, *orders: str) -> dict[str, int]:
        pairs = [line.split("=") for line in self._do(*orders).split()]
        return {name: int(value) for name, value in pairs}

    def _do(self, *orders: str) -> str:
        return run("xdotool", *orders, env=self._environment)
