"""Reads the licences that come with the font, the instruments and with installed packages."""

import re
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from game.ui.scenes.settings.licences import Licence

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors|^l?gpl", re.IGNORECASE)
_NOT_PROSE = (".py", ".pyc", ".pyi", ".html", ".rtf", ".docx")
_LONGEST_KIND = 60
"""Some packages put their whole licence where its name belongs."""


def of_font(assets: Path) -> Licence:
    return Licence("Nunito", "", "OFL-1.1", joined([assets / "fonts" / "OFL.txt"]))


def of_instruments(assets: Path) -> Licence:
    return Licence("FluidR3", "", "MIT", joined([assets / "music" / "LICENSE.txt"]))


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
