"""The way in: from the command line to a subcommand, or to the window.

Imports inside functions are for start-up time: the window needs no subcommand, and a subcommand needs no pygame.
"""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.evening.seating import in_game_seats
from game.people.seat import MOST_PEOPLE
from game.play.setup import Setup
from game.rules import RULE_SETS
from game.storage.files import BadFile, data_folder
from game.storage.settings import saved_language
from game.words import language
from game.words.language import _
from game.words.problems import setup_cause
from game.workers.entry import run_if_worker

from . import flags, terminal
from .terminal import complain, complain_of

_INTERRUPTED = 130
"""The exit status that shells give after Ctrl+C."""


def main(argv: Sequence[str] | None = None) -> int:
    run_if_worker()
    terminal.prepare()
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run(argv: Sequence[str] | None) -> int:
    language.use(flags.language_asked(argv) or language.ENGLISH)
    try:
        args = flags.parser().parse_args(argv)
        if args.command:
            return _run_command(args)
    except OSError as error:
        # A file that can't be read raises BadFile, so this is the output.
        return terminal.output_failed(error)
    return _play(args)


def _run_command(args: Namespace) -> int:
    from .commands import COMMANDS

    status = COMMANDS[args.command](args)
    terminal.flush()
    return status


def _play(args: Namespace) -> int:
    if args.game and args.resume is not None:
        return complain(_("--game starts a new game and --resume carries on an old one; give one of them"))
    if args.options:
        if not args.game:
            return complain(_("--option is for a new game, so it needs --game"))
        cause = flags.options_cause(args.game, args.options)
        if cause:
            return complain(cause)
    options = dict(args.options)
    try:
        folder = data_folder(args.data_dir)
    except BadFile as error:
        return complain_of(args.data_dir, error)
    overrides = _overrides(args)
    # Before the guest list is read, since its notes are for the window.
    problem = _prepare_the_window(overrides.get("language") or saved_language(folder))
    if problem:
        return complain(problem)
    players = args.players
    notes: Sequence[str] = []
    reading = None
    if args.players_file:
        from game.guest_lists import read_guests

        try:
            found = read_guests(Path(args.players_file), args.column)
        except BadFile as error:
            return complain_of(args.players_file, error)
        players = found.guests
        notes = found.notes
        reading = found.reading
        if args.game and reading:
            seats = RULE_SETS[args.game].seats
            teams = reading.in_teams(players, seats)
            if teams and reading.prefers_teams(seats):
                players = teams.table
                notes = [*teams.notes, *notes]
    elif args.column is not None:
        return complain(_("--column says where the names are in a guest list; give --players-file too"))
    if args.game and players is not None:
        cause = setup_cause(in_game_seats(Setup(args.game, players, options)))
        if cause:
            return complain_of(args.players_file or "--players", cause)
    if players and len(players) > MOST_PEOPLE:
        words = _("a table seats {most} at most, in teams of four, not {count}")
        return complain_of("--players", words.format(most=MOST_PEOPLE, count=len(players)))

    if args.game:
        # There is no preview, and the table shows only the first few.
        for note in notes:
            terminal.note(note)

    from game.ui.launch import Launch, launch

    start = Launch(folder, args.game, players, notes, args.resume, args.seed, args.size, overrides, reading, options)
    return launch(replace(start, phones=args.phones))


def _prepare_the_window(chosen: str) -> str:
    """Takes up the chosen language, or else the system's. Gives what is wrong with pygame, or nothing."""
    from game.ui.shell.environment import pygame_problem

    language.use(language.for_the_window(chosen))
    problem = pygame_problem()
    if problem and terminal.is_built():
        return _("Part of the game is missing or damaged. Install Dice Circle again.")
    if problem:
        return _("{problem} To mend it, run: {command}").format(problem=problem, command=_mend_pygame())

    from game.ui.input.locales import follow_the_system

    follow_the_system()
    language.use(language.for_the_window(chosen))
    return ""


def _mend_pygame() -> str:
    pip = f'"{sys.executable}" -m pip'
    return f"{pip} uninstall -y pygame pygame-ce && {pip} install pygame-ce"


def _overrides(args: Namespace) -> dict[str, Any]:
    """The settings that flags change for this run."""
    overrides: dict[str, Any] = {}
    if "language" in args:
        overrides["language"] = args.language
    if args.pace:
        overrides["pace"] = args.pace
    if args.mute:
        overrides["mute"] = True
    if args.display is not None:
        overrides["display"] = args.display
    # A size asks for a window, even if the settings say full screen.
    if args.fullscreen or args.size:
        overrides["fullscreen"] = args.fullscreen
    return overrides
