"""The part of a trial that needs no screen of our own, which is all of it on a Mac or on Windows itself."""

import os
from pathlib import Path

from ..machine import emptied
from .commands import try_commands
from .computer import OWNER, Computer, on_trial
from .games import play_by_phone
from .upgrade import open_an_older_folder


def try_anywhere(computer: Computer) -> None:
    try_commands(computer)
    open_an_older_folder(computer)
    play_by_phone(computer)


def this_computer(program: Path, console: Path, work: Path) -> Computer:
    """With a data folder of its own, so that the builder's games are left alone."""
    home = emptied(work / OWNER)
    heard = work / "heard.raw"
    return Computer(
        double_click=[program, "--data-dir", home / "data"],
        command_line=[console],
        environment=os.environ | on_trial(str(heard)),
        home=home,
        data=home / "data",
        heard=heard,
    )
