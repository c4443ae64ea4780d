"""Finds whose each bundled file is, and that owner's licence. A file with no owner stops the build."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from game.folders import ASSETS
from game.ui.scenes.settings.licences import Licence

from .libraries import INSTALLER, LIBRARIES, MICROSOFTS, WITH_THEIR_WHEEL, Library
from .licence_files import is_notice, joined, of_font, of_instruments, of_package
from .machine import CHECKOUT, HERE, Stop, check, files_in
from .names import CONSOLE, INSIDE, NAME
from .runtime import Runtime

Entry = Sequence[str]
"""As PyInstaller lists a file or a module: its name in the bundle, its source, and its kind."""

_NOTICES = HERE / "notices"
_PROGRAMS = (CONSOLE, f"{CONSOLE}.exe", f"{NAME}.exe")
_NATIVE = re.compile(r".*\.(dll|dylib)$|lib.*\.so(\.|$)", re.IGNORECASE)
_CONDA_NAMES = {"python": "Python", "libpython": "Python", "libsqlite": "SQLite", "vc14_runtime": "Visual C++ runtime"}
_SHORTEST_LICENCE = 300
"""Letters. A shorter text only points to a licence."""
_COPYLEFT = (
    "This is its makers' own build, unchanged, in files of its own in the game's folder. You may replace those with "
    "your own build, and study the game to make that work. Its source code is with its makers: {home}"
)


def gather(runtime: Runtime, folder: Path, sources: Mapping[str, list[Entry]]) -> list[Licence]:
    owners = _Owners(runtime)
    loader = owners.package("pyinstaller")._replace(kind="GPL-2.0-or-later WITH Bootloader-exception AND Apache-2.0")
    found = [of_font(ASSETS), of_instruments(ASSETS), loader]
    if runtime.system == "windows":
        found.append(_of_library(INSTALLER))
    for _name, source, _kind in sources["modules"]:
        if source not in (None, "-"):  # a package that is only a folder
            found += owners.of_source(runtime.our_path(source))
    came_from = {name.replace("\\", "/"): source for name, source, _kind in sources["files"]}
    for file in files_in(folder):
        if str(file) in _PROGRAMS or (folder / file).is_symlink():
            continue
        name = file.as_posix().removeprefix(f"{INSIDE}/")
        check(name in came_from, f"Nothing says where {file} came from.")
        found += owners.of_file(name, runtime.our_path(came_from[name]))
    by_name: dict[str, Licence] = {}
    for licence in found:
        check(len(licence.text) >= _SHORTEST_LICENCE, f"{licence.name} is bundled, and its licence was not found.")
        by_name.setdefault(licence.name.lower(), licence)
    return [by_name[name] for name in sorted(by_name)]


def as_text(licences: Sequence[Licence]) -> str:
    rule = "=" * 78
    contents = "".join(f"  {licence.title}: {licence.kind}\n" for licence in licences)
    texts = "".join(f"\n{rule}\n{licence.title}\n{rule}\n\n{licence.text}\n" for licence in licences)
    return f"{NAME} comes with these works of others, each under its own licence.\n\n{contents}{texts}"


class _Owners:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._packages: dict[str, Licence] = {}
        self._wheel_files: dict[str, Licence] = {}
        self._conda_files: dict[str, Licence] = {}
        self._conda_packages: dict[str, Licence] = {}
        for package in metadata.distributions(path=[str(runtime.packages)]):
            licence = _of_wheel(package)
            self._packages[package.name.lower()] = licence
            self._wheel_files |= {_key(runtime.packages / file): licence for file in package.files or ()}
        for path in runtime.folder.glob("conda-meta/*.json"):
            record = json.loads(path.read_bytes())
            licence = _of_conda_package(record)
            self._conda_packages[record["name"]] = licence
            self._conda_files |= {_key(runtime.folder / file): licence for file in record["files"]}

    def package(self, name: str) -> Licence:
        return self._packages[name]

    def of_source(self, source: Path) -> list[Licence]:
        """None for the game's own files."""
        for files in (self._wheel_files, self._conda_files):
            if _key(source) in files:
                return [files[_key(source)]]
        if any(source.is_relative_to(folder) for folder in (CHECKOUT / "game", ASSETS, HERE)):
            return []
        raise Stop(f"{source} is bundled, and belongs to no known package.")

    def of_file(self, name: str, source: Path) -> Iterator[Licence]:
        if name == "game/assets/licences.json":
            return
        if name == "base_library.zip":
            yield self._conda_packages["python"]
            return
        if name.endswith(".pyc"):
            source = self._runtime.packages / name.removesuffix("c")
        yield from self.of_source(source)
        bare = source.name.removeprefix("lib")
        is_library = _NATIVE.match(source.name)
        if not (is_library or source.suffix in (".so", ".pyd")):
            return
        inside = [library for library in LIBRARIES if re.match(library.files, bare)]
        yield from map(_of_library, inside)
        if re.match(MICROSOFTS, bare):
            yield self._conda_packages["vc14_runtime"]
        elif is_library and _key(source) in self._wheel_files and not re.match(WITH_THEIR_WHEEL, bare):
            check(inside, f"{name} is a library that {HERE / 'libraries.py'} doesn't list.")


def _key(path: Path) -> str:
    """Windows may spell a path in other capitals."""
    return str(path).lower()


def _of_wheel(package: metadata.Distribution) -> Licence:
    links = [link.split(", ", 1) for link in package.metadata.get_all("Project-URL") or ()]
    homes = [address for label, address in links if label.lower() in ("source", "repository", "homepage")]
    home = homes[0] if homes else f"the Python package {package.name}, version {package.version}"
    return _with_duties(of_package(package), home)


def _of_conda_package(record: Mapping[str, Any]) -> Licence:
    name = _CONDA_NAMES.get(record["name"], record["name"])
    info = Path(record["extracted_package_dir"]) / "info"
    files = sorted(path for path in (info / "licenses").rglob("*") if is_notice(path))
    # Python's package has only a part of its licence, and SQLite's has none.
    if name in ("Python", "SQLite"):
        files.append(_NOTICES / f"{name.lower()}.txt")
    home = json.loads((info / "about.json").read_bytes()).get("home") or f"the {name} project"
    return _with_duties(Licence(name, record["version"], record["license"], joined(files)), home)


def _of_library(library: Library) -> Licence:
    """It has no version, since the wheel doesn't say which it was built with."""
    text = joined(_NOTICES / f"{name}.txt" for name in library.notices.split())
    return _with_duties(Licence(library.name, "", library.kind, f"{library.credit}\n\n{text}".strip()), library.home)


def _with_duties(licence: Licence, home: str) -> Licence:
    if licence.text and re.search("LGPL|MPL", licence.kind):
        return licence._replace(text=_COPYLEFT.format(home=home) + "\n\n" + licence.text)
    return licence
