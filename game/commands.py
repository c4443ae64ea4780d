"""The subcommands. They need no display and don't import pygame."""

import json
import math
import sys
import time
from argparse import Namespace
from pathlib import Path

from game import chance
from game.advice.odds import odds
from game.advice.results import Results
from game.play.match import Match
from game.play.simulation import Simulation
from game.rules import RULE_SETS, BadSetup, Choose, LcrState, PileState, Roll, Shuffle
from game.storage.files import BadFile
from game.storage.guests import read_guests
from game.storage.records import read_record, replay
from game.words import captions, terms

BAD_INPUT = 2


def complain(message: str) -> int:
    print("dice-circle:", " ".join(message.splitlines()), file=sys.stderr)
    return BAD_INPUT


def run_replay(args: Namespace) -> int:
    status = 0
    for file in args.files:
        try:
            match = replay(read_record(Path(file)))
        except BadFile as error:
            status = complain(f"{file}: {error}")
            continue
        chances = odds(match.rules.view(match.state)) if args.odds else None
        if args.json:
            print(json.dumps(position(match) | ({"odds": chances} if chances else {})))
        else:
            _tell(file, match, chances)
    return status


def position(match: Match) -> dict[str, object]:
    state, prompt = match.state, match.prompt
    found: dict[str, object] = {"winners": list(state.winners), "turn": None, "next": None}
    if isinstance(prompt, Roll | Choose):
        found |= {"turn": prompt.seat, "next": "dice" if isinstance(prompt, Roll) else list(prompt.moves)}
    elif isinstance(prompt, Shuffle):
        found["next"] = "deal"
    if isinstance(state, LcrState):
        return found | {"chips": list(state.chips), "pot": state.pot}
    found["scores"] = list(state.scores)
    if state.playing:
        found["hands"] = list(state.hands)
        found |= {"top": state.top} if isinstance(state, PileState) else {"row": state.row}
    return found


def _tell(file: str, match: Match, chances: tuple[float, ...] | None) -> None:
    names, state, prompt = [player.name for player in match.setup.players], match.state, match.prompt
    print(f"{file}: {terms.game_name(match.setup.game)}, with {terms.listed(names)}")
    for number, turn in enumerate(captions.turns(match.steps()), 1):
        print(f"{number:4}. {captions.told(turn, names)}")
    label, counts = ("Chips", state.chips) if isinstance(state, LcrState) else ("Points", state.scores)
    pot = f"; pot {state.pot}" if isinstance(state, LcrState) else ""
    print(f"{label}: " + ", ".join(f"{name} {count}" for name, count in zip(names, counts, strict=True)) + pot)
    if not state.winners:
        print("Unfinished:", "the deal is next" if isinstance(prompt, Shuffle) else f"{names[state.turn]} is next")
    if chances:
        pairs = zip(names, chances, strict=True)
        print("Chance to win: " + ", ".join(f"{name} {terms.percent(share)}" for name, share in pairs))


def run_guests(args: Namespace) -> int:
    try:
        found = read_guests(Path(args.file))
    except BadFile as error:
        return complain(f"{args.file}: {error}")
    for guest in found.guests:
        print(guest.name)
    for note in found.notes:
        print(note, file=sys.stderr)
    return 0


def run_simulate(args: Namespace) -> int:
    seats = args.seats if args.seats is not None else len(args.bots) or (len(args.chips) if args.chips[1:] else 4)
    options = {key: value for key in ("ending", "wild") if (value := getattr(args, key))}
    if (options or args.chips) and not RULE_SETS[args.game].options:
        return complain("--ending, --wild and --chips are options of lcr alone")
    if args.bots and len(args.bots) != seats:
        return complain(f"--bots needs one level for each of the {seats} seats, not {len(args.bots)}")
    if len(args.chips) not in (0, 1, seats):
        return complain(f"--chips needs one number, or one for each of the {seats} seats")
    stakes = args.chips * min(seats, 100) if len(args.chips) == 1 else args.chips or None
    simulation = Simulation(args.game, seats, options, stakes, args.bots)
    try:
        simulation.start()
    except BadSetup as error:
        return complain(str(error))
    results = _with_progress(simulation, args.games, chance.new_seed() if args.seed is None else args.seed)
    if results.unfinished:
        print(f"{results.unfinished:,} games would not end, and count as shared by all.", file=sys.stderr)
    if args.json:
        wins = [int(won) if won.is_integer() else round(won, 6) for won in results.wins]
        print(json.dumps({"games": results.games, "wins": wins, "mean_rolls": results.rolls / results.games}))
        return 0
    print(f"{terms.game_name(args.game)}, {seats} seats, {results.games:,} games")
    print(f"{'Seat':>4}  {'Player':<8}{'Games won':>14}{'Win %':>9}  95% margin")
    for seat, won in enumerate(results.wins):
        level = args.bots[seat] if args.bots else "steady"
        print(f"{seat:4}  {level:<8}{won:14,.1f}{100 * won / results.games:9.2f}  ± {_margin(won, results.games):.2f}")
    print(f"Mean rolls a game: {results.rolls / results.games:.2f}")
    return 0


def _margin(wins: float, games: int) -> float:
    """In points, by Agresti and Coull, which stays honest for few games or no wins."""
    share = (wins + 2) / (games + 4)
    return 196 * math.sqrt(share * (1 - share) / (games + 4))


def _with_progress(simulation: Simulation, games: int, seed: int) -> Results:
    live = sys.stderr.isatty()
    due, shown = time.monotonic() + 1, False
    for results in simulation.run(games, seed):
        if time.monotonic() > due or (shown and results.games == games):
            bar = "#" * (30 * results.games // games)
            print(f"[{bar:.<30}] {results.games:,} of {games:,} games", end="\r" if live else "\n", file=sys.stderr)
            due, shown = time.monotonic() + (0.2 if live else 5), True
    if shown and live:
        print(file=sys.stderr)
    return results
