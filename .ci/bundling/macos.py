"""A zip of the .app. This has never been run on a Mac."""

import json
import platform
import shutil
import sys
from pathlib import Path

from game import __version__
from game.ui.scenes.settings.licences import LIST
from game.words import language

from . import icons
from .freezing import PYINSTALLER, freeze
from .machine import check, emptied, run, say
from .names import CONSOLE, INSIDE, LICENCES, NAME
from .runtime import Runtime
from .trial.anywhere import this_computer, try_anywhere

_NETWORK_KEY = "NSLocalNetworkUsageDescription"
# What macOS shows when it asks whether the game may use the network. The translations are machine-made.
_NETWORK_REASONS = {
    "en": "So that guests can play from their phones.",
    "de": "Damit Gäste mit dem Handy mitspielen können.",
    "es": "Para que todo el mundo pueda jugar desde su móvil.",
    "fr": "Pour que tout le monde puisse jouer depuis son téléphone.",
}


def details() -> dict[str, object]:
    """For Info.plist."""
    return {
        "CFBundleIdentifier": "org.dice-circle.game",
        "CFBundleName": NAME,
        "CFBundleVersion": __version__,
        "CFBundleDevelopmentRegion": language.ENGLISH,
        "CFBundleLocalizations": list(language.codes()),
        "LSApplicationCategoryType": "public.app-category.dice-games",
        "LSMinimumSystemVersion": _this_macos(),
        "NSHighResolutionCapable": True,
        _NETWORK_KEY: _NETWORK_REASONS[language.ENGLISH],
    }


def _this_macos() -> str:
    """pip takes the newest wheels that the building Mac can run, so an older Mac can't be promised."""
    return platform.mac_ver()[0].partition(".")[0] + ".0"


def build(work: Path, out: Path) -> list[Path]:
    check(sys.platform == "darwin", "The macOS build can be made only on a Mac.")
    icons.for_macos(work)
    (work / "info.json").write_text(json.dumps(details()), encoding="utf-8")
    folder = freeze(Runtime("macos", "macos", [PYINSTALLER]), work)

    say("Packing")
    app = folder.with_name(f"{NAME}.app")
    resources = app / "Contents" / "Resources"
    shutil.copy(folder / INSIDE / "game" / "assets" / LIST, resources / "game" / "assets")
    shutil.copy(folder / LICENCES, resources)
    for code, reason in _NETWORK_REASONS.items():
        strings = resources / f"{code}.lproj" / "InfoPlist.strings"
        strings.parent.mkdir(exist_ok=True)
        strings.write_text(f'"{_NETWORK_KEY}" = "{reason}";\n', encoding="utf-16")
    # What was added has broken the seal, and a Mac calls such an app damaged. This signature names nobody.
    run("codesign", "--force", "--deep", "--sign", "-", app)
    archive = out / f"DiceCircle-{__version__}-macos-{platform.machine()}.zip"
    run("ditto", "-c", "-k", "--keepParent", app, archive)

    unpacked = emptied(work / "Applications") / app.name
    run("ditto", "-x", "-k", archive, unpacked.parent)
    run("codesign", "--verify", "--deep", unpacked)
    program = unpacked / "Contents" / "MacOS" / CONSOLE
    try_anywhere(this_computer(program, program, work))
    return [archive]
