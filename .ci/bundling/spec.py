"""What PyInstaller is to make. This runs in the Python that is being bundled."""

import importlib.util
import json
import re
import runpy
import sys
from pathlib import Path, PurePath
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from .machine import CHECKOUT, HERE
from .names import CONSOLE, FOLDER, NAME

VERSION = runpy.run_path(str(CHECKOUT / "game" / "__init__.py"))["__version__"]
_ASSETS = CHECKOUT / "assets"
_LANGUAGES = ["en", *sorted(path.stem for path in (_ASSETS / "languages").glob("*.po"))]
# Libraries mention these, and the game never gets there. Phones speak plain HTTP, so OpenSSL goes too.
_UNUSED = (
    "tkinter", "ssl", "_ssl", "_hashlib", "unittest", "pydoc", "pydoc_data", "doctest", "pdb", "curses",
    "readline", "xmlrpc", "setuptools", "pkg_resources", "distutils", "_distutils_hack", "cffi", "pycparser",
    "numpy.f2py", "numpy.testing", "pygame.examples", "pygame.tests", "pygame.docs",
)  # fmt: skip
# Every desktop has the first three, and its graphics drivers need its own. Windows 10 has the next two.
# The last is pygame's font, which the game never uses.
_LEFT_OUT = ("libstdc++.so", "libgcc_s.so", "libz.so", "ucrtbase.dll", "api-ms-win-", "freesansbold.ttf")
# Their licences let anyone replace them, so they stay files of their own.
_REPLACEABLE = {"pygame": "pyc", "prism": "pyc"}
_US_ENGLISH = 0x0409
_UNICODE = 1200


def build(work: Path) -> None:
    """Leaves the program in `work`/dist, and where each of its files came from in `work`/sources.json."""
    found = Analysis(
        [str(HERE / "entry.py")],
        pathex=[str(CHECKOUT)],
        binaries=_speech_libraries(),
        datas=[*_assets(), (str(work / "licences.json"), "game/assets")],
        # Scenes are imported by name, and the others from compiled code.
        hiddenimports=[*_modules(), "_cffi_backend", "secrets"],
        excludes=list(_UNUSED),
        module_collection_mode=_REPLACEABLE,
    )
    binaries = [entry for entry in found.binaries if _is_wanted(entry[0])]
    datas = [entry for entry in found.datas if _is_wanted(entry[0])]
    sources = {"files": binaries + datas, "modules": [*found.pure, *found.scripts]}
    (work / "sources.json").write_text(json.dumps(sources), encoding="utf-8")

    archive = PYZ(found.pure)

    def program(name: str, **details: Any) -> Any:
        return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **details)

    if sys.platform == "win32":
        icon = str(work / "icon.ico")
        programs = [
            program(NAME, console=False, icon=icon, version=_version_details(NAME)),
            program(CONSOLE, console=True, icon=icon, version=_version_details(CONSOLE)),
        ]
    else:
        programs = [program(CONSOLE, console=sys.platform != "darwin")]
    folder = COLLECT(*programs, binaries, datas, name=FOLDER, upx=False)
    if sys.platform == "darwin":
        details = json.loads((work / "info.json").read_bytes())
        identifier = details["CFBundleIdentifier"]
        icon = str(work / "icon.icns")
        BUNDLE(folder, name=f"{NAME}.app", icon=icon, version=VERSION, bundle_identifier=identifier, info_plist=details)


def _modules() -> list[str]:
    paths = [path.relative_to(CHECKOUT).with_suffix("") for path in CHECKOUT.glob("game/**/*.py")]
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def _assets() -> list[tuple[str, str]]:
    files = [path for path in _ASSETS.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
    return [(str(path), str("game" / path.parent.relative_to(CHECKOUT))) for path in files]


def _speech_libraries() -> list[tuple[str, str]]:
    """prism adds this folder to its path as it runs, which PyInstaller can't see."""
    prism = importlib.util.find_spec("prism")
    assert prism and prism.origin
    files = (Path(prism.origin).parent / "_native").iterdir()
    return [(str(path), "prism/_native") for path in files if path.suffix in (".so", ".dll", ".pyd", ".dylib")]


def _is_wanted(destination: str) -> bool:
    path = PurePath(destination)
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        # Babel's thousand locales take 30 MB. Each of our languages keeps its regions, and what they inherit from.
        return _language_of(path.stem) in ("root", *map(_language_of, _LANGUAGES))
    return not path.name.lower().startswith(_LEFT_OUT)


def _language_of(locale: str) -> str:
    return re.split("[-_]", locale)[0]


def _version_details(program: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info  # it can be imported only on Windows

    numbers = [*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0][:4]
    words = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
    }
    table = info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*pair) for pair in words.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])])]
    return info.VSVersionInfo(info.FixedFileInfo(filevers=tuple(numbers), prodvers=tuple(numbers)), parts)
