"""Gives the recipes a Python with the libraries that they use, and runs one there."""

import os
import subprocess
import sys

_TOOLS = ("pillow", "psutil")


def start(recipe: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  A Mac's own Python is older, and must be told so.
        sys.exit("This needs Python 3.11 or later.")

    from .machine import CACHE, CHECKOUT, Stop, made_once, project, run

    python = CACHE / "tools" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    wanted = [need for need in project()["dependencies"] if not need.startswith("prismatoid")] + list(_TOOLS)

    def install() -> None:
        run(sys.executable, "-m", "venv", CACHE / "tools")
        run(python, "-m", "pip", "install", "-q", *wanted)

    try:
        made_once(CACHE / "tools", [sys.version, *wanted], install)
    except Stop as stop:
        sys.exit(str(stop))
    paths = os.pathsep.join([str(CHECKOUT / ".ci"), str(CHECKOUT)])
    command = [str(python), "-P", "-X", "utf8", "-m", f"bundling.{recipe}", *sys.argv[1:]]
    return subprocess.call(command, env=os.environ | {"PYTHONPATH": paths, "PYGAME_HIDE_SUPPORT_PROMPT": "1"})
