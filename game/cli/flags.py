"""What can be typed on the command line."""

import argparse
import glob
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from game import __version__
from game.people.looks import BOT_NAMES, computer, seat_for, told_apart
from game.people.names import clean_name
from game.people.seat import Seat
from game.rules import RULE_SETS
from game.rules.registry import DEFAULT_GAME
from game.storage.settings import PACES
from game.words import language
from game.words.language import _

from .terminal import PROGRAM, complain, flush

USUAL_SEATS = 4
_USUAL_GAMES = 100_000
_WIDTHS = range(640, 8193)
_HEIGHTS = range(480, 8193)
_PORTS = range(65536)
_BYTES = range(256)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        sys.exit(complain(message))

    def _print_message(self, message: str, file: object = None) -> None:
        # Only help and the version come this way. argparse would hide a failure to write them.
        print(message, end="")
        flush()


def language_asked(argv: Sequence[str] | None) -> str:
    """Looked for first, since the help and the complaints about other flags are to be in it. Empty if none is."""
    finder = argparse.ArgumentParser(add_help=False)
    finder.add_argument("--language", nargs="?")
    asked = finder.parse_known_args(argv)[0].language
    return asked if asked in language.codes() else ""


def parser() -> argparse.ArgumentParser:
    main = _Parser(prog=PROGRAM, description=_("Left Center Right and Lama Dice. With no flags, the menu."))
    _add_playing(main)
    commands = main.add_subparsers(dest="command", title=_("commands"))
    _add_replay(commands.add_parser("replay", help=_("tell a recorded game, turn by turn")))
    _add_guests(commands.add_parser("guests", help=_("print the names read from a guest list")))
    _add_history(commands.add_parser("history", help=_("print the hall of fame, and what is unpaid")))
    _add_simulate(commands.add_parser("simulate", help=_("play many games between computers")))
    for command in (main, *commands.choices.values()):
        about = _("the language for this run")
        command.add_argument("--language", choices=language.codes(), default=argparse.SUPPRESS, help=about)
    return main


def _add_playing(main: argparse.ArgumentParser) -> None:
    main.add_argument("--game", choices=RULE_SETS, help=_("go straight to the table"))
    _add_option(main, "options")
    who = main.add_mutually_exclusive_group()
    who.add_argument(
        # Translators: "bot" is typed in English. The name that comes first starts the game.
        "--players",
        type=_players,
        metavar="NAMES",
        help=_('"Ana,Ben,bot": first name first; "bot" is a computer'),
    )
    who.add_argument("--players-file", type=_path, metavar="FILE", help=_("a guest list"))
    who.add_argument(
        "--resume", nargs="?", const="", metavar="FILE", help=_("carry on with a game, by default the last unfinished")
    )
    main.add_argument("--column", help=_("the heading or number of the guest list's column of names"))
    main.add_argument("--seed", type=int, metavar="N", help=_("the same seed gives the same dice"))
    main.add_argument("--pace", choices=PACES)
    main.add_argument("--size", type=_size, metavar="WxH", help=_("the window's size"))
    main.add_argument("--fullscreen", action="store_true")
    main.add_argument("--display", type=_whole(0), metavar="N", help=_("0 is the main display"))
    main.add_argument("--mute", action="store_true")
    phones_help = _("let guests play from their phones, and print the link")
    main.add_argument("--phones", nargs="?", const=("", 0), type=_address, metavar="ADDRESS:PORT", help=phones_help)
    main.add_argument("--data-dir", type=_path, metavar="DIR", help=_("where games and settings are kept"))
    version_help = _("show program's version number and exit")
    main.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}", help=version_help)


def _add_option(command: argparse.ArgumentParser, name: str) -> None:
    about = _("one of the game’s options, such as length=short; may be repeated")
    command.add_argument(
        "--option", dest=name, action="append", default=[], type=_option, metavar="KEY=VALUE", help=about
    )


def _add_replay(command: argparse.ArgumentParser) -> None:
    command.add_argument("files", nargs="+", type=_path, metavar="FILE")
    command.add_argument("--json", action="store_true", help=_("one line a file, with the last position"))
    command.add_argument("--odds", action="store_true", help=_("each seat's chance to win"))


def _add_guests(command: argparse.ArgumentParser) -> None:
    command.add_argument("--column", default=argparse.SUPPRESS, help=_("the heading or number of the column of names"))
    command.add_argument("file", type=_path, metavar="FILE")


def _add_history(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help=_("one line, with the groups and the next table too"))
    about = _("where games and settings are kept")
    command.add_argument("--data-dir", type=_path, metavar="DIR", default=argparse.SUPPRESS, help=about)


def _add_simulate(command: argparse.ArgumentParser) -> None:
    # With defaults of their own, --game and --seed would wipe out those given before the command's name.
    command.add_argument("--game", choices=RULE_SETS, default=argparse.SUPPRESS)
    seats_help = _("by default {seats}, or as many as --bots").format(seats=USUAL_SEATS)
    command.add_argument("--seats", type=_whole(1), metavar="N", help=seats_help)
    command.add_argument("--games", type=_whole(1), default=_USUAL_GAMES, metavar="N")
    command.add_argument(
        # Translators: the three levels are typed in English.
        "--bots",
        type=_levels,
        default=[],
        metavar="LEVELS",
        help=_("easy, steady or expert for each seat"),
    )
    # Under a name of their own, or they would wipe out those given before the command's name.
    _add_option(command, "later_options")
    # Each option of the default game has a flag of its own.
    for option, values in RULE_SETS[DEFAULT_GAME].options.items():
        command.add_argument(f"--{option}", choices=values)
    command.add_argument("--chips", type=_stakes, default=[], metavar="N[,N…]")
    command.add_argument("--seed", type=int, metavar="N", default=argparse.SUPPRESS)
    command.add_argument("--json", action="store_true")


def expanded(patterns: Sequence[str]) -> list[str]:
    """The files that * and ? stand for, since Windows' shells leave that to the program."""
    files = []
    for pattern in patterns:
        if os.path.lexists(pattern) or not re.search(r"[*?]", pattern):
            files.append(pattern)
        else:
            # Brackets are ordinary letters of a file's name there.
            matches = glob.glob(pattern.replace("[", "[[]"))  # noqa: PTH207
            files += sorted(matches) or [pattern]
    return files


def options_cause(game: str, given: Sequence[tuple[str, str]]) -> str:
    """Why the game can't have these options; empty if it can."""
    allowed = RULE_SETS[game].options
    chosen = dict(given)
    for key, value in given:
        if key not in allowed:
            words = _("{game} has no option {key}; it has: {choices}")
            return words.format(game=game, key=repr(key), choices=", ".join(allowed))
        if value not in allowed[key]:
            words = _("the option {key} must be one of {choices}, not {value}")
            return words.format(key=key, choices=", ".join(allowed[key]), value=repr(value))
        if value != chosen[key]:
            words = _("the option {key} is given as both {value} and {other}")
            return words.format(key=key, value=repr(value), other=repr(chosen[key]))
    return ""


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(_("{text} is not KEY=VALUE, such as length=short").format(text=repr(text)))
    return key.strip(), value.strip()


def _path(text: str) -> str:
    if not text:
        raise argparse.ArgumentTypeError(_("the name is empty"))
    return text


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if size and int(size[1]) in _WIDTHS and int(size[2]) in _HEIGHTS:
        return int(size[1]), int(size[2])
    smallest = f"{_WIDTHS[0]}x{_HEIGHTS[0]}"
    largest = f"{_WIDTHS[-1]}x{_HEIGHTS[-1]}"
    words = _("{text} is not a size from {smallest} to {largest}, such as 1920x1080")
    raise argparse.ArgumentTypeError(words.format(text=repr(text), smallest=smallest, largest=largest))


def _address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(localhost|\d{1,3}(?:\.\d{1,3}){3})?:(\d{1,5})", text, re.ASCII)
    if found:
        address = (found[1] or "").replace("localhost", "127.0.0.1")
        if int(found[2]) in _PORTS and all(int(part) in _BYTES for part in address.split(".") if part):
            return address, int(found[2])
    words = _("{text} is not an address and a port, such as 192.168.1.20:8420")
    raise argparse.ArgumentTypeError(words.format(text=repr(text)))


def _whole(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"\s*\d{1,15}\s*", text) and int(text) >= least:
            return int(text)
        words = _("{text} is not a whole number from {least}")
        raise argparse.ArgumentTypeError(words.format(text=repr(text), least=least))

    return read


def _stakes(text: str) -> list[int]:
    read = _whole(1)
    return [read(stake) for stake in text.split(",")]


def _levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in BOT_NAMES:
            words = _("{text} is not one of {choices}")
            raise argparse.ArgumentTypeError(words.format(text=repr(level), choices=", ".join(BOT_NAMES)))
    return levels


def _players(text: str) -> tuple[Seat, ...]:
    given = [name for name in text.split(",") if name.strip()]
    if not given:
        raise argparse.ArgumentTypeError(_("there are no names"))
    players = []
    for number, typed in enumerate(given, 1):
        name = clean_name(typed)
        if not name:
            raise argparse.ArgumentTypeError(_("name {number} has no visible letters").format(number=number))
        players.append(computer("steady") if name.lower() == "bot" else seat_for(name))
    return told_apart(players)
