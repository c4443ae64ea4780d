"""The command line."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.play.names import clean_name
from game.play.players import BOT_NAMES, Player, computer, seat_all
from game.play.setup import Setup
from game.rules import RULE_SETS
from game.rules.lcr import OPTIONS
from game.storage.files import BadFile, data_folder
from game.storage.settings import PACES
from game.storage.setups import MOST_PLAYERS

MEND_PYGAME = "-m pip uninstall -y pygame pygame-ce", "-m pip install pygame-ce"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"dice-circle: {' '.join(message.splitlines())}\n")


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if not size or not (640 <= int(size[1]) <= 8192 and 480 <= int(size[2]) <= 8192):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size from 640x480 to 8192x8192, such as 1920x1080")
    return int(size[1]), int(size[2])


def _whole(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*\d{1,15}\s*", text) or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least}")
        return int(text)

    return read


def _levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in BOT_NAMES:
            raise argparse.ArgumentTypeError(f"{level!r} is not one of {', '.join(BOT_NAMES)}")
    return levels


def _players(text: str) -> tuple[Player, ...]:
    given = [name for name in text.split(",") if name.strip()]
    names = [clean_name(name) for name in given]
    if not all(names):
        raise argparse.ArgumentTypeError(f"name {names.index('') + 1} has no visible letters")
    return seat_all(computer("steady") if name.lower() == "bot" else Player(name) for name in names)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="dice-circle", description="Left Center Right and Lama Dice. With no flags, the menu.")
    add = parser.add_argument
    add("--game", choices=RULE_SETS, help="go straight to the table")
    who = parser.add_mutually_exclusive_group().add_argument
    who("--players", type=_players, metavar="NAMES", help='"Ana,Ben,bot": first name first; "bot" is a computer')
    who("--players-file", metavar="FILE", help="a guest list")
    who("--resume", nargs="?", const="", metavar="FILE", help="carry on with a game, by default the last unfinished")
    add("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    add("--pace", choices=PACES)
    add("--size", type=_size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true")
    add("--display", type=_whole(0), metavar="N", help="0 is the main display")
    add("--mute", action="store_true")
    add("--data-dir", metavar="DIR", help="where games and settings are kept")
    add("--version", action="version", version=f"dice-circle {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands")

    add = commands.add_parser("replay", help="tell a recorded game, turn by turn").add_argument
    add("files", nargs="+", metavar="FILE")
    add("--json", action="store_true", help="one line a file, with the last position")
    add("--odds", action="store_true", help="each seat's chance to win")

    commands.add_parser("guests", help="print the names read from a guest list").add_argument("file", metavar="FILE")

    add = commands.add_parser("simulate", help="play many games between computers").add_argument
    add("--game", choices=RULE_SETS, default="lcr")
    add("--seats", type=_whole(1), metavar="N", help="by default 4, or as many as --bots")
    add("--games", type=_whole(1), default=100_000, metavar="N")
    add("--bots", type=_levels, default=[], metavar="LEVELS", help="easy, steady or expert for each seat")
    add("--ending", choices=OPTIONS["ending"])
    add("--wild", choices=OPTIONS["wild"])
    add("--chips", type=lambda text: [_whole(1)(stake) for stake in text.split(",")], default=[], metavar="N[,N…]")
    add("--seed", type=int, metavar="N", default=argparse.SUPPRESS)
    add("--json", action="store_true")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8 whatever the locale, so that every name comes through.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    parser = _parser()
    args = parser.parse_args(argv)
    try:
        if not args.command:
            return _launch(parser, args)
        from game import commands

        run = {"replay": commands.run_replay, "guests": commands.run_guests, "simulate": commands.run_simulate}
        status = run[args.command](args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`; keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _launch(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    players, notes = args.players, []
    if args.game and args.resume is not None:
        parser.error("--game starts a new game and --resume carries on an old one; give one of them")
    if args.players_file:
        from game.storage.guests import read_guests

        try:
            found = read_guests(Path(args.players_file))
        except BadFile as error:
            parser.error(f"{args.players_file}: {error}")
        players, notes = found.guests, found.notes
    if args.game and players is not None and (problem := Setup(args.game, players).problem()):
        parser.error(f"{args.players_file or '--players'}: {problem}")
    if players and len(players) > MOST_PLAYERS:
        parser.error(f"--players: a table seats {MOST_PLAYERS} at most, not {len(players)}")

    from game.ui.shell.environment import pygame_problem

    if problem := pygame_problem():
        uninstall, install = (f'"{sys.executable}" {command}' for command in MEND_PYGAME)
        parser.error(f"{problem} To mend it, run: {uninstall} && {install}")

    from game.ui.launch import Launch, launch

    flags = {"pace": args.pace, "mute": args.mute or None, "display": args.display}
    flags["fullscreen"] = args.fullscreen or (False if args.size else None)
    overrides = {key: value for key, value in flags.items() if value is not None}
    folder = data_folder(args.data_dir)
    return launch(Launch(folder, args.game, players, notes, args.resume, args.seed, args.size, overrides))
