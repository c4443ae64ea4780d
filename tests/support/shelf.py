"""Data folders with games in them, for tests and the benchmark."""

import json
import os
import time
from dataclasses import replace
from datetime import UTC, datetime

from game.people.looks import seat_for, told_apart
from game.people.person import UNKNOWN
from game.play.match import Match
from game.play.setup import Setup
from game.rules import Choose
from game.storage.records import record_json

AN_HOUR = 3600


def played(names=("Ana", "Ben", "Cy"), seed=1, moves=None, game="lcr", **setup):
    """To the end, or for so many moves. The record only names its people, so Ana is whichever Ana is known."""
    seats = [seat.recast(_only_named) for seat in told_apart(map(seat_for, names))]
    match = Match(Setup(game, tuple(seats), **setup), seed)
    while not match.state.winners and len(match.moves) != moves:
        prompt = match.prompt
        match.play(prompt.moves[0] if isinstance(prompt, Choose) else match.chance_move())
    return match


def _only_named(person):
    return replace(person, id=UNKNOWN + person.name.casefold())


def shelve(folder, name, match, hours_ago, released=False):
    """Writes a record by hand, with its name as the game's id. The first release's have no ids and no "played"."""
    when = time.time() - hours_ago * AN_HOUR
    record = record_json(match, {"started": datetime.fromtimestamp(when).isoformat(timespec="seconds")})
    if released:
        del record["played"]
        for entry in record["players"]:
            del entry["person_id"]
    else:
        record |= {"game_id": name, "played": datetime.fromtimestamp(when, UTC).isoformat()}
    path = folder / "games" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record))
    os.utime(path, (when, when))
    return path
