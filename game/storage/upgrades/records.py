"""Records that were written before games and people had ids, read as today's. The files stay as they are."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from game.people.names import clean_name, name_key
from game.people.person import UNKNOWN
from game.rules import RULE_SETS
from game.rules.moves import Verb
from game.storage.files import read_json
from game.storage.records import FORMAT, GameRecord, parse_record
from game.storage.setups import optional, read_id, required

# Amounts were kept in the smallest coin as Babel defines it. These are its decimal places in version 2.19.
_PLACES = {
    0: """sweets ADP AFN ALL BIF BYR CLP COP DJF ESP GNF HUF IDR IQD IRR ISK ITL JPY KMF KPW KRW LAK LBP LUF MGA MGF MMK
          MRO PYG RWF SLL SOS STD SYP TMM TRL UGX UYI VND VUV XAF XOF XPF YER ZMK ZWD""",
    3: "BHD JOD KWD LYD OMR TND",
    4: "CLF UYW",
}
_USUAL_PLACES = 2
_SECOND_FORMATS_GAMES = ("lama-pile", "lama-row")
"""Their options have no effect in format 1."""


def read_record(path: Path) -> GameRecord:
    """Of any release. Raises BadFile."""
    return parse_record(upgraded(read_json(path, FORMAT)))


def upgraded(data: Mapping[str, Any]) -> Mapping[str, Any]:
    if read_id(data, "game_id"):
        return data
    record = upgraded_setup(data)
    if record.get("format") == 1 and record.get("game") in _SECOND_FORMATS_GAMES:
        ignored = RULE_SETS[record["game"]].options
        options = required(record, "options", dict, {})
        record["options"] = {key: value for key, value in options.items() if key not in ignored}
    if isinstance(record.get("newcomers"), list):
        record["newcomers"] = [upgraded_player(entry) for entry in record["newcomers"]]
    _note_team_changes(record)
    return record


def upgraded_setup(data: Mapping[str, Any]) -> dict[str, Any]:
    setup = dict(data)
    if isinstance(data.get("players"), list):
        setup["players"] = [upgraded_player(entry) for entry in data["players"]]
    bet = optional(data, "bet", dict[str, Any]())
    if bet and not isinstance(bet.get("worth"), str):
        worth = old_amount(optional(bet, "worth", 0), optional(bet, "unit", ""))
        free = [id_for(key) for key in optional(bet, "free", list[object]()) if isinstance(key, str)]
        setup["bet"] = {**bet, "worth": f"{worth:f}", "free": free, "host": upgraded_player(bet.get("host"))}
    return setup


def upgraded_player(entry: Any) -> Any:
    """A person went by their name in lower case, and after a new name by the key `person`."""
    if not isinstance(entry, dict) or "person_id" in entry:
        return entry
    player = {key: value for key, value in entry.items() if key != "person"}
    key = optional(entry, "person", "") or clean_name(optional(entry, "name", ""))
    if key:
        player["person_id"] = id_for(key)
    if isinstance(entry.get("mates"), list):
        player["mates"] = [upgraded_player(mate) for mate in entry["mates"]]
    return player


def id_for(key: str) -> str:
    return UNKNOWN + name_key(key)


def old_amount(count: int, unit: str) -> Decimal:
    places = next((places for places, units in _PLACES.items() if unit in units.split()), _USUAL_PLACES)
    return Decimal(count).scaleb(-places)


def _note_team_changes(record: dict[str, Any]) -> None:
    """A member had `since` and `until`: how many moves had been made when they joined, and when they went home."""
    seats = list(optional(record, "players", list[Any]()))
    newcomers = list(optional(record, "newcomers", list[Any]()))
    if not any(
        optional(member, "since", 0) or "until" in member for seat in seats + newcomers for member in _members(seat)
    ):
        return
    moves = optional(record, "moves", list[Any]())
    record["players"] = [_team_after(seat, 0) for seat in seats]
    record["newcomers"] = []
    record["team_changes"] = []
    for made, move in enumerate(moves, 1):
        verb, *numbers = str(move).split() or [""]
        number = int(numbers[0]) if numbers and re.fullmatch("[0-9]{1,2}", numbers[0]) else len(seats)
        if verb == Verb.LEAVE:
            del seats[number : number + 1]
        elif verb == Verb.ARRIVE:
            seats.insert(number, newcomers.pop(0) if newcomers else None)
            record["newcomers"].append(_team_after(seats[min(number, len(seats) - 1)], made))
        _add_changes(record, seats, made - 1, made)
    # Whoever joined before the first move was noted as joining after it.
    _add_changes(record, seats, len(moves), len(moves) + 1)


def _add_changes(record: dict[str, Any], seats: Sequence[Any], before: int, made: int) -> None:
    for number, seat in enumerate(seats):
        if _team_after(seat, made) != _team_after(seat, before):
            after = min(made, len(optional(record, "moves", list[Any]())))
            record["team_changes"].append({"after": after, "seat": number, "team": _team_after(seat, made)})


def _members(seat: object) -> list[dict[str, Any]]:
    return [member for member in (seat, *optional(seat, "mates", list[object]())) if isinstance(member, dict)]


def _team_after(seat: Any, moves: int) -> Any:
    members = []
    for place, member in enumerate(_members(seat)):
        if place == 0 or optional(member, "since", 0) <= moves:
            kept = {key: value for key, value in member.items() if key not in ("since", "until", "mates")}
            members.append({**kept, "gone": optional(member, "until", moves + 1) <= moves})
    return {**members[0], "mates": members[1:]} if members else seat
