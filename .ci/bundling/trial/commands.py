"""The subcommands."""

import json

import openpyxl

from game import __version__
from game.words import language

from ..machine import check, say
from .computer import Computer

GUESTS = ["Zoë", "Łucja", "奶奶"]
_RECORD = {"format": 1, "game": "lcr", "players": [{"name": name} for name in GUESTS], "moves": ["dice L C ."]}


def try_commands(computer: Computer) -> None:
    say("Trying the subcommands")
    console, folder = computer.console, computer.home
    check(__version__ in console("--version"), "--version gives another version.")

    workbook = openpyxl.Workbook()
    for name in ("Name", *GUESTS):
        workbook.worksheets[0].append([name])
    workbook.save(folder / "Gäste.xlsx")
    check(console("guests", "Gäste.xlsx").split() == GUESTS, "A workbook's guests were misread.")
    (folder / "Gäste.csv").write_text("Zoë\nJürgen", encoding="cp1252")
    check("Jürgen" in console("guests", "Gäste.csv"), "A list in Windows Western was misread.")

    (folder / "Würfel.json").write_text(json.dumps(_RECORD), encoding="utf-8")
    told = {console("replay", "--odds", "--language", code, "Würfel.json") for code in language.codes()}
    check(all(GUESTS[0] in story for story in told), "A replay lost a name.")
    check(len(told) == len(language.codes()), "A replay is the same in two languages.")

    for game in ("lcr", "lama-row"):
        check(json.loads(console("simulate", "--game", game, "--games", "20", "--json")), "simulate gave nothing.")
