"""The game record: one JSON file a game."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from game.people.seat import Seat, Table, everyone
from game.play.match import History, Match, TeamChange
from game.rules import IllegalMove
from game.words.language import _
from game.words.problems import move_cause, setup_cause

from .files import BadFile
from .setups import COUNTS, optional, read_id, read_person, read_players, read_setup, required, seat_json, setup_json
from .work import Work, finish

FORMAT = 2
_OWN_PLAYER_KEYS = ("bot", "chips", "away", "mates", "gone", "stock", "team_colour", "team_name")
_OWN_KEYS = ("bet", "lot", "result", "newcomers", "team_changes", "same_press")
"""They are left out when there is nothing to say, so an earlier save's must go."""
_MOVE_LETTERS_SHOWN = 24
_LATEST = 2**34
"""Seconds since 1970. Some systems can't write a later date."""


@dataclass(frozen=True)
class GameRecord:
    id: str
    history: History
    data: Mapping[str, Any]
    evening: str = ""
    """The one that it was begun in. Like its series, that counts only until the database has the game."""
    played: float = 0
    """Zero if it doesn't say."""

    def winners_at(self, table: Table) -> tuple[int, ...]:
        """Its stored result, if that is sound. It is a fact: a later fix to the rules doesn't change who won."""
        winners: list[object] = optional(self.data.get("result"), "winners", [])
        seats = range(len(table))
        if all(type(seat) is int and seat in seats for seat in winners):
            return tuple(seat for seat in seats if seat in winners)
        return ()


def parse_record(data: Mapping[str, Any]) -> GameRecord:
    """Raises BadFile. Its moves are checked only by a replay."""
    setup = read_setup(data)
    moves = required(data, "moves", list)
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise BadFile(_("move {number} must be text").format(number=number))
    if setup.problem():
        raise BadFile(setup_cause(setup))
    # What a record from elsewhere lacks follows from its content, so that reopening it can't re-roll or count twice.
    names = [person.name for person in everyone(setup.players)]
    seed = data.get("seed")
    began = [setup.game, names, seed, optional(data, "started", "")]
    if type(seed) is not int or not began[-1]:
        began += [dict(setup.options), setup.first, [seat.chips for seat in setup.players], moves]
    digest = digest_of(began)
    newcomers = [_read_extra_seat(entry) for entry in optional(data, "newcomers", list[object]())]
    followers = frozenset(index for index in optional(data, "same_press", list[object]()) if type(index) is int)
    history = History(
        setup, seed if type(seed) is int else int(digest, 16), moves, newcomers, _read_team_changes(data), followers
    )
    played = time_played(data, "played", "started")
    return GameRecord(read_id(data, "game_id") or digest, history, data, read_id(data, "evening_id"), played)


def digest_of(value: object) -> str:
    """An id that is the same each time."""
    import hashlib  # for start-up time

    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def _read_extra_seat(entry: object) -> Seat | None:
    """None for one that can't be read: the game is whole without their name."""
    try:
        (seat,) = read_players([entry], staked=False)
    except BadFile:
        return None
    # Without a look of their own they get one when they sit down, unlike everyone else's.
    if not read_person(entry).avatar:
        seat = seat.recast(lambda person: replace(person, avatar=""))
    return seat


def _read_team_changes(data: Mapping[str, Any]) -> list[TeamChange]:
    changes = []
    for entry in optional(data, "team_changes", list[object]()):
        team = _read_extra_seat(optional(entry, "team", dict[str, Any]()))
        if team and team.is_guest and team.avatar:
            changes.append(TeamChange(optional(entry, "after", 0, COUNTS), optional(entry, "seat", 0, COUNTS), team))
    return changes


def time_played(data: object, *keys: str) -> float:
    """By the first of these keys that holds a date, or else zero."""
    for key in keys:
        with suppress(ValueError, OverflowError, OSError):
            return min(_LATEST, max(0.0, datetime.fromisoformat(optional(data, key, "")).timestamp()))
    return 0


def replay(record: GameRecord) -> Match:
    """The match that a record holds, with every move checked by the rules. Raises BadFile."""
    return finish(replaying(record))


def replaying(record: GameRecord) -> Work[Match]:
    history = record.history
    match = history.begin()
    for number, move in enumerate(history.moves, 1):
        try:
            history.play_next(match)
        except IllegalMove as error:
            words = _("move {number} ({move}) is illegal: {cause}")
            cause = move_cause(match, move, error)
            raise BadFile(words.format(number=number, move=ascii(move[:_MOVE_LETTERS_SHOWN]), cause=cause)) from error
        yield
    return match


def record_json(match: Match, earlier: Mapping[str, Any]) -> dict[str, Any]:
    """The record of `match`, with whatever else its `earlier` record held."""
    history = match.history
    record = {"format": FORMAT, **{key: value for key, value in earlier.items() if key not in _OWN_KEYS}}
    record |= {"format": FORMAT, **setup_json(history.setup), "seed": match.seed, "moves": list(history.moves)}
    record["options"] = optional(earlier, "options", dict[str, Any]()) | record["options"]
    for entry, old in zip(record["players"], earlier.get("players", ()), strict=False):
        for key in old.keys() - entry.keys() - set(_OWN_PLAYER_KEYS):
            entry[key] = old[key]
    record["started"] = optional(record, "started", "") or time.strftime("%Y-%m-%dT%H:%M:%S")
    record["played"] = datetime.fromtimestamp(time.time(), UTC).isoformat()
    teams = [{"after": after, "seat": seat, "team": seat_json(team)} for after, seat, team in history.team_changes]
    occasional = {
        "newcomers": [seat_json(seat) for seat in history.newcomers if seat],
        "team_changes": teams,
        "same_press": sorted(history.followers),
        "result": {"winners": list(match.state.winners)} if match.state.winners else None,
    }
    return record | {key: value for key, value in occasional.items() if value}
