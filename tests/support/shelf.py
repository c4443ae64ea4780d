"""Data folders with games in them, for tests and the benchmark."""

import json
import os
import time
from datetime import UTC, datetime

from game.people.looks import Player, seat_all
from game.play.match import Match
from game.play.setup import Setup
from game.rules import Choose
from game.storage.records import record_json

AN_HOUR = 3600


def played(names=("Ana", "Ben", "Cy"), seed=1, moves=None, game="lcr", **setup):
    """To the end, or for so many moves."""
    match = Match(Setup(game, seat_all(map(Player, names)), **setup), seed)
    while not match.state.winners and len(match.moves) != moves:
        prompt = match.prompt
        match.play(prompt.moves[0] if isinstance(prompt, Choose) else match.chance_move())
    return match


def shelve(folder, name, match, hours_ago, released=False):
    """Writes a record by hand. Those of the first release have no "played"."""
    when = time.time() - hours_ago * AN_HOUR
    record = record_json(match, {"started": datetime.fromtimestamp(when).isoformat(timespec="seconds")})
    if not released:
        record["played"] = datetime.fromtimestamp(when, UTC).isoformat()
    path = folder / "games" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record))
    os.utime(path, (when, when))
    return path
