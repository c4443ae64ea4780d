"""A family's first start after an update: the folder of an earlier release opens whole, and the music plays."""

import json
import shutil
from typing import Any

from ..machine import CHECKOUT, check, files_in, remove, say, wait_for
from .computer import Computer

_SAMPLE = CHECKOUT / "tests" / "samples" / "folders" / "ba85596-debts"
"""The file beside it has what its release showed of it."""
_A_SECOND = 44100 * 2 * 2
"""Bytes of sound."""
_SECONDS_LISTENED = 15
_SECONDS_OF_MUSIC = 6
"""Longer than a tune's lead-in, which is a file of its own."""


def open_an_older_folder(computer: Computer) -> None:
    say("Upgrading an earlier release's folder, and listening to the menu")
    remove(computer.data)
    shutil.copytree(_SAMPLE, computer.data)
    heard = computer.heard
    heard.unlink(missing_ok=True)
    with computer.opened():
        wait_for("the database", (computer.data / "circle.db").exists)
        wait_for("the music", lambda: heard.exists() and heard.stat().st_size > _SECONDS_LISTENED * _A_SECOND)
        computer.photograph("upgraded")

    sound = heard.read_bytes()
    audible = sum(any(sound[start : start + _A_SECOND]) for start in range(0, len(sound), _A_SECOND))
    check(audible >= _SECONDS_OF_MUSIC, f"The menu's music played for only {audible} s.")

    games = computer.data / "games"
    for file in files_in(_SAMPLE / "games"):
        check((games / file).read_bytes() == (_SAMPLE / "games" / file).read_bytes(), f"The upgrade changed {file}.")
    # With all else gone, only the database that the window wrote can answer.
    for file in files_in(_SAMPLE):
        (computer.data / file).unlink()
    then = json.loads(_SAMPLE.with_suffix(".json").read_bytes())
    now = history(computer)
    check(results(now) == results(then), f"The upgrade made the games and wins {results(now)}.")
    owed = [line for evening in now["evenings"] for line in evening["owed"]]
    check(_debts(owed) == _debts(then["owed"]), f"The upgrade made the debts {owed}.")


def history(computer: Computer) -> Any:
    return json.loads(computer.console("history", "--json", "--data-dir", computer.data.relative_to(computer.home)))


def results(told: Any) -> dict[str, tuple[int, int]]:
    """Each person's games and wins."""
    return {person["name"]: (person["games"], person["wins"]) for person in told["people"]}


def _debts(lines: Any) -> list[tuple[str, str, float]]:
    return sorted((line["name"], line["unit"], float(line["amount"])) for line in lines)
