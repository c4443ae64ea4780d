"""The computer that builds: its programs, and a cache of what has been installed."""

import os
import shutil
import subprocess
import time
import tomllib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
CACHE = Path(os.environ.get("DICE_CIRCLE_CACHE") or Path.home() / ".cache" / "dice-circle-builds").resolve()
PATIENCE = 180
"""Seconds. A virus scanner, Wine or a busy computer can make any one step slow."""
_LAST_WORDS = 4000


class Stop(Exception):
    """Says why the work can't go on."""


def say(words: str) -> None:
    print(words, flush=True)


def check(holds: object, otherwise: str) -> None:
    if not holds:
        raise Stop(otherwise)


def project() -> dict[str, Any]:
    return dict(tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"])


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    """Gives what it printed. All three streams are pipes, since Python under Wine can't start with a Unix file."""
    done = subprocess.run(command, input=b"", capture_output=True, env=env, cwd=cwd)
    printed = done.stdout.decode("utf-8", "replace")
    if done.returncode:
        words = (printed + done.stderr.decode("utf-8", "replace"))[-_LAST_WORDS:]
        raise Stop(f"{' '.join(map(str, command))}\nended with status {done.returncode}:\n{words}")
    return printed


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    end = time.monotonic() + PATIENCE
    while not (found := look()):
        check(time.monotonic() < end, f"Gave up waiting for {what}.")
        time.sleep(0.2)
    return found


def need(packages: Mapping[str, str]) -> None:
    """`packages` has the Debian package of each program or file. Those that are missing are installed."""
    missing = [package for thing, package in packages.items() if not (shutil.which(thing) or Path(thing).is_file())]
    if not missing:
        return
    check(shutil.which("apt-get"), f"Install these first: {', '.join(missing)}.")
    say(f"Installing {', '.join(missing)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=600"]
    if os.geteuid():
        apt.insert(0, "sudo")
    run(*apt, "update")
    run(*apt, "install", "-y", "--no-install-recommends", *" ".join(missing).split())


def made_once(folder: Path, ingredients: Sequence[str], make: Callable[[], object]) -> None:
    """Makes the folder afresh, unless it was last made whole from the same ingredients."""
    stamp = folder / ".made-from"
    recipe = "\n".join(ingredients)
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == recipe:
        return
    say(f"Making {folder}")
    remove(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    make()
    stamp.write_text(recipe, encoding="utf-8")


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def emptied(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder


def files_in(folder: Path) -> list[Path]:
    """Relative to the folder."""
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir())
