"""The subcommands. They need no display and don't import pygame."""

import json
import math
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game import chance
from game.advice.odds import odds
from game.advice.results import WinCounts
from game.people.looks import seat_for
from game.play.games.registry import TRAITS
from game.play.match import Match
from game.play.rotation import member_up
from game.play.setup import Setup
from game.play.simulation import Simulation
from game.rules import RULE_SETS, Choose, Roll, Shuffle
from game.rules.moves import Verb
from game.rules.registry import DEFAULT_GAME
from game.rules.views import view_of
from game.storage.files import BadFile, as_text
from game.storage.records import replay
from game.storage.upgrades.records import read_record
from game.words import formats, terms
from game.words.games.registry import TEXTS, game_name
from game.words.language import _, ngettext
from game.words.log import entries
from game.words.problems import seats_cause, setup_cause
from game.words.teams import seat_names

from .flags import USUAL_SEATS, expanded, options_cause
from .history import run_history
from .terminal import complain, complain_of, note

_DEVIATIONS_FOR_95_PERCENT = 1.96
_BAR_WIDTH = 30
# In seconds. A terminal redraws one line, and a log gets a new one each time.
_FIRST_PROGRESS = 1
_PROGRESS_ON_A_TERMINAL = 0.2
_PROGRESS_IN_A_LOG = 5


def run_replay(args: Namespace) -> int:
    status = 0
    for file in expanded(args.files):
        try:
            match = replay(read_record(Path(file)))
        except BadFile as error:
            status = complain_of(file, error)
            continue
        chances = odds(view_of(match.setup.game, match.state)) if args.odds else ()
        if args.json:
            print(json.dumps(_position(match, chances)))
        else:
            _tell(file, match, chances)
    return status


def _position(match: Match, chances: Sequence[float]) -> dict[str, object]:
    prompt = match.prompt
    found: dict[str, object] = {"winners": list(match.state.winners), "turn": None, "next": None}
    if isinstance(prompt, Roll):
        found.update(turn=prompt.seat, next=Verb.DICE)
    elif isinstance(prompt, Choose):
        found.update(turn=prompt.seat, next=list(prompt.moves))
    elif isinstance(prompt, Shuffle):
        found.update(next=Verb.DEAL)
    found.update(match.setup.traits.position(match.state))
    if chances:
        found["odds"] = chances
    return found


def _tell(file: str, match: Match, chances: Sequence[float]) -> None:
    game = match.setup.game
    seats = seat_names(match.setup.players)
    names = [seat.name for seat in seats]
    players = terms.listed([seat.in_full for seat in seat_names(match.players_at(0))])
    title = _("{file}: {game}, with {players}")
    print(title.format(file=as_text(file), game=game_name(game), players=players))
    for number, entry in enumerate(entries(match), 1):
        print(f"{number:4}. {entry.told(seat_names)}")
    print(TEXTS[game].standing(match.state, names))
    if isinstance(match.prompt, Shuffle):
        print(_("Unfinished: the deal is next"))
    elif not match.state.winners:
        seat = match.state.turn
        place = match.setup.players[seat].members.index(member_up(match, len(match.moves), seat))
        print(_("Unfinished: {name} is next").format(name=seats[seat].member(place)))
    if chances:
        shares = [f"{name} {terms.percent(share)}" for name, share in zip(names, chances, strict=True)]
        # Translators: {shares} is "Ana 40%, Ben 60%".
        print(_("Chance to win: {shares}").format(shares=formats.in_a_row(shares)))


def run_guests(args: Namespace) -> int:
    # For start-up time: the other commands need not wait for its patterns to compile.
    from game.guest_lists import read_guests

    try:
        found = read_guests(Path(args.file), args.column)
    except BadFile as error:
        return complain_of(args.file, error)
    for guest in found.guests:
        print(guest.name)
    for words in found.notes:
        note(words)
    return 0


def run_simulate(args: Namespace) -> int:
    args.game = args.game or DEFAULT_GAME
    seats = _seats(args)
    options = [*args.options, *args.later_options, *_options(args).items()]
    cause = _flags_cause(args, seats) or options_cause(args.game, options) or seats_cause(args.game, seats)
    if cause:
        return complain(cause)
    stakes = args.chips * seats if len(args.chips) == 1 else args.chips
    simulation = Simulation(args.game, seats, dict(options), stakes or None, args.bots)
    cause = setup_cause(_as_setup(simulation))
    if cause:
        return complain(cause)
    seed = chance.new_seed() if args.seed is None else args.seed
    results = _with_progress(simulation, args.games, seed)
    if results.unfinished:
        words = ngettext(
            "{count} game would not end, and counts as shared by all.",
            "{count} games would not end, and count as shared by all.",
            results.unfinished,
        )
        note(words.format(count=formats.number(results.unfinished)))
    if args.json:
        wins = [int(won) if won.is_integer() else round(won, 6) for won in results.wins]
        print(json.dumps({"games": results.games, "wins": wins, "mean_rolls": results.rolls / results.games}))
    else:
        _print_table(simulation, results)
    return 0


def _seats(args: Namespace) -> int:
    if args.seats is not None:
        return int(args.seats)
    if args.bots:
        return len(args.bots)
    if len(args.chips) > 1:
        return len(args.chips)
    return USUAL_SEATS


def _options(args: Namespace) -> dict[str, str]:
    """Those that have flags of their own."""
    given = vars(args)
    return {option: given[option] for option in RULE_SETS[DEFAULT_GAME].options if given[option]}


def _flags_cause(args: Namespace, seats: int) -> str:
    """Why these flags don't go together; empty if they do."""
    if args.players or args.players_file or args.resume is not None:
        return _("simulate plays new games between computers; give it --seats or --bots, not players or a saved game")
    foreign_options = _options(args).keys() - RULE_SETS[args.game].options.keys()
    if foreign_options or (args.chips and not TRAITS[args.game].staked):
        names = [f"--{option}" for option in (*RULE_SETS[DEFAULT_GAME].options, "chips")]
        return _("{flags} are options of {game} alone").format(flags=terms.listed(names), game=DEFAULT_GAME)
    if args.bots and len(args.bots) != seats:
        words = _("--bots needs one level for each of the {seats} seats, not {count}")
        return words.format(seats=seats, count=len(args.bots))
    if len(args.chips) not in (0, 1, seats):
        return _("--chips needs one number, or one for each of the {seats} seats").format(seats=seats)
    return ""


def _as_setup(simulation: Simulation) -> Setup:
    players = [seat_for("")] * simulation.seats
    if simulation.stakes:
        players = [seat_for("", stake) for stake in simulation.stakes]
    return Setup(simulation.game, tuple(players), simulation.options)


def _print_table(simulation: Simulation, results: WinCounts) -> None:
    games = results.games
    # Translators: there are always two seats or more.
    title = ngettext("{game}, {seats} seats, {count} game", "{game}, {seats} seats, {count} games", games)
    print(title.format(game=game_name(simulation.game), seats=simulation.seats, count=formats.number(games)))
    # Translators: the headings of a table's columns.
    headings = (_("Seat"), _("Player"), _("Games won"), _("Win %"), _("95% margin"))
    print(_row(headings, headings))
    for seat, won in enumerate(results.wins):
        level = simulation.bots[seat] if simulation.bots else "steady"
        share = formats.number(100 * won / games, 2)
        margin = formats.number(_margin(won, games), 2)
        print(_row((str(seat), level, formats.number(won, 1), share, f"± {margin}"), headings))
    print(_("Mean rolls a game: {rolls}").format(rolls=formats.number(results.rolls / games, 2, grouped=False)))


def _row(cells: Sequence[str], headings: Sequence[str]) -> str:
    """A column widens for a heading that is longer than the English."""
    seat = cells[0].rjust(max(4, len(headings[0])))
    player = cells[1].ljust(max(8, len(headings[1])))
    won = cells[2].rjust(max(14, len(headings[2]) + 2))
    share = cells[3].rjust(max(9, len(headings[3]) + 2))
    return f"{seat}  {player}{won}{share}  {cells[4]}"


def _margin(wins: float, games: int) -> float:
    """In points. Agresti and Coull add two wins and two losses, which keeps it honest for few games or no wins."""
    share = (wins + 2) / (games + 4)
    return 100 * _DEVIATIONS_FOR_95_PERCENT * math.sqrt(share * (1 - share) / (games + 4))


def _with_progress(simulation: Simulation, games: int, seed: int) -> WinCounts:
    live = sys.stderr is not None and sys.stderr.isatty()
    interval = _PROGRESS_ON_A_TERMINAL if live else _PROGRESS_IN_A_LOG
    due = time.monotonic() + _FIRST_PROGRESS
    shown = False
    for results in simulation.run(games, seed):
        if time.monotonic() > due or (shown and results.games == games):
            note(_progress(results.games, games), end="\r" if live else "\n")
            due = time.monotonic() + interval
            shown = True
    if shown and live:
        note("")
    return results


def _progress(done: int, games: int) -> str:
    bar = ("#" * (_BAR_WIDTH * done // games)).ljust(_BAR_WIDTH, ".")
    # Translators: a progress bar.
    words = ngettext("[{bar}] {done} of {count} game", "[{bar}] {done} of {count} games", games)
    return words.format(bar=bar, done=formats.number(done), count=formats.number(games))


COMMANDS = {"replay": run_replay, "guests": run_guests, "simulate": run_simulate, "history": run_history}
