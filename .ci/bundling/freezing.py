"""From the checkout to a folder that runs without Python."""

import json
import re
import sys
from pathlib import Path

from game.ui.scenes.settings.licences import LIST

from . import licensing
from .machine import HERE, check, say
from .names import FOLDER, INSIDE, LICENCES
from .runtime import Runtime

PYINSTALLER = "pyinstaller>=6.10,<7"
_NOT_FOUND = re.compile(r"^(missing|excluded) module named '?([\w.]+)'? - imported by (.*)", re.MULTILINE)


def freeze(runtime: Runtime, work: Path) -> Path:
    """Gives the folder, with its licences."""
    say("Freezing")
    # The list can be made only from what has been bundled, but it needs its place.
    (work / LIST).write_text("[]")
    places = ["--distpath", runtime.their_path(work / "dist"), "--workpath", runtime.their_path(work / "build")]
    runtime.run("-m", "PyInstaller", "-y", *places, runtime.their_path(HERE / "dice-circle.spec"))
    _check_imports(next(work.glob("build/*/warn-*.txt")))

    folder = work / "dist" / FOLDER
    licences = licensing.gather(runtime, folder, json.loads((work / "sources.json").read_bytes()))
    (folder / INSIDE / "game" / "assets" / LIST).write_text(json.dumps(licences), encoding="utf-8")
    (folder / LICENCES).write_text(licensing.as_text(licences), encoding="utf-8")
    say(f"{len(licences)} licences: {', '.join(licence.name for licence in licences)}")
    return folder


def _check_imports(warnings: Path) -> None:
    """The game imports much late, so a module that was left out might not be missed until someone needs it."""
    for why, module, importers in _NOT_FOUND.findall(warnings.read_text(encoding="utf-8")):
        # Names inside a package, and other systems' parts of Python, are listed as missing too.
        harmless = why == "missing" and ("." in module or module in sys.stdlib_module_names)
        check(harmless or not re.search(r"(^|, )game\.", importers), f"The game imports {module}, which is {why}.")
