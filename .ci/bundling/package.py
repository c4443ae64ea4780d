"""`.ci/package`, once it has its libraries."""

import argparse
import sys
from pathlib import Path

from . import linux, macos, windows
from .machine import CACHE, Stop, emptied, say

_BUILDS = {"windows": windows.build, "linux": linux.build, "macos": macos.build}


def main() -> None:
    parser = argparse.ArgumentParser(prog=".ci/package", description="Builds the game for one system, and plays it.")
    parser.add_argument("system", choices=_BUILDS)
    parser.add_argument("folder", type=Path, help="where the downloads and the screenshots go")
    asked = parser.parse_args()
    out = asked.folder.resolve()
    try:
        out.mkdir(parents=True, exist_ok=True)
        made = _BUILDS[asked.system](emptied(CACHE / f"{asked.system}-work"), out)
    except (Stop, OSError) as stop:
        sys.exit(f"{parser.prog}: {stop}")
    for file in made:
        say(f"{file}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
