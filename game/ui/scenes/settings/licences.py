"""The licences of what the game is made with.

A built program carries a list, made when it was built. From source, the installed packages are asked.
"""

import json
import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath
from typing import NamedTuple

LIST = "licences.json"
"""In the assets of a built program."""
_PROJECT = "dice-circle"
_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors|^l?gpl", re.IGNORECASE)
_NOT_PROSE = (".py", ".pyc", ".pyi", ".html", ".rtf", ".docx")
_LONGEST_KIND = 60
"""Some packages put their whole licence where its name belongs."""


class Licence(NamedTuple):
    name: str
    version: str
    kind: str
    """Such as MIT."""
    text: str

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()


def carried(assets: Path) -> list[Licence]:
    """By name. Raises OSError or ValueError if a built program's list is damaged."""
    if getattr(sys, "frozen", False):
        found = [Licence(*entry) for entry in json.loads((assets / LIST).read_bytes())]
    else:
        found = [_of_python(), of_font(assets), *map(of_package, _installed_packages())]
    return sorted(found, key=lambda licence: licence.name.lower())


def of_font(assets: Path) -> Licence:
    return Licence("Nunito", "", "OFL-1.1", joined([assets / "fonts" / "OFL.txt"]))


def of_package(package: metadata.Distribution) -> Licence:
    notices = [file for file in package.files or () if is_notice(file)]
    # The package's own licence lies nearest the top, before those of the code that it took in.
    notices.sort(key=lambda file: (".dist-info" not in file.parts[0], len(file.parts), file))
    text = joined(Path(str(file.locate())) for file in notices)
    return Licence(package.name, package.version, _kind(package), text)


def is_notice(file: PurePath) -> bool:
    if file.suffix.lower() in _NOT_PROSE:
        return False
    return bool(_NOTICE.search(file.name)) or "licenses" in file.parts


def joined(files: Iterable[Path]) -> str:
    """Each different text once. A file that has been removed is passed over."""
    texts = [file.read_text(encoding="utf-8-sig", errors="replace").strip() for file in files if file.is_file()]
    return "\n\n* * *\n\n".join(dict.fromkeys(texts))


def _kind(package: metadata.Distribution) -> str:
    for field in ("License-Expression", "License"):
        for kind in package.metadata.get_all(field) or ():
            if field == "License-Expression" or len(kind) <= _LONGEST_KIND:
                return str(kind)
    classifiers = package.metadata.get_all("Classifier") or ()
    return ", ".join(line.split(" :: ")[-1] for line in classifiers if line.startswith("License ::"))


def _of_python() -> Licence:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    text = joined(file for place in places for file in place.glob("LICENSE*.txt"))
    return Licence("Python", platform.python_version(), "PSF-2.0", text)


def _installed_packages() -> list[metadata.Distribution]:
    """Those that the game needs, and those that they need."""
    found: dict[str, metadata.Distribution] = {}
    wanted = _requirements()
    while wanted:
        requirement = wanted.pop()
        if re.search(r"\bextra\s*==", requirement):
            continue
        try:
            package = metadata.distribution(re.split(r"[^\w.-]", requirement)[0])
        except metadata.PackageNotFoundError:
            continue  # it is for another system, or is the speech library
        if package.name not in found:
            found[package.name] = package
            wanted += package.requires or ()
    return list(found.values())


def _requirements() -> list[str]:
    """A clone may be played without being installed."""
    project_file = Path(__file__).resolve().parents[1] / "pyproject.toml"
    if project_file.is_file():
        project = tomllib.loads(project_file.read_text(encoding="utf-8")).get("project", {})
        if project.get("name") == _PROJECT:
            return list(project["dependencies"])
    try:
        return metadata.requires(_PROJECT) or []
    except metadata.PackageNotFoundError:
        return []
