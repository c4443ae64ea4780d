"""A whole game: one person at the keys, one on a phone, and the expert."""

import json
import socket
import time
from functools import partial
from typing import Any

import psutil

from game.storage.files import room_file
from game.workers.entry import ADVISER, ANNOUNCER, PHONES

from ..machine import PATIENCE, Stop, check, say, wait_for
from .computer import Computer
from .phone import Phone

_ON_THE_PHONE = "Łucja"
_PHONES_LANGUAGE = "fr"
_PLAYERS = [{"name": "Zoë"}, {"name": _ON_THE_PHONE}, {"name": "Sage", "bot": "expert"}]
_SETTINGS = {
    "format": 1,
    "pace": "instant",
    "odds": True,
    "announcer": True,
    "table": {"game": "lama-row", "players": _PLAYERS},
    "options": {"lama-row": {"length": "short"}},
}
_PHOTOGRAPHED_MOVE = 8
_TIME_TO_DRAW = 4


def play_an_evening(computer: Computer) -> None:
    say("Playing a game")
    computer.data.mkdir(parents=True, exist_ok=True)
    (computer.data / "settings.json").write_text(json.dumps(_SETTINGS), encoding="utf-8")
    with computer.opened("--seed", "7", "--phones", f"127.0.0.1:{_free_port()}"):
        room = wait_for("the phones' room", lambda: _open_room(computer))
        with Phone(room["port"], _PHONES_LANGUAGE) as phone:
            check(f'lang="{_PHONES_LANGUAGE}"' in phone.page, "The phone's page is not in the phone's language.")
            phone.say(do="hello", code=room["code"])
            phone.claim(_ON_THE_PHONE)
            wait_for("the phone's seat", lambda: phone.look().get("you", {}).get("name") == _ON_THE_PHONE)
            computer.screen.key("space")
            time.sleep(_TIME_TO_DRAW)
            computer.screen.key("Left")  # from the offer of a practice to Skip
            computer.screen.key("space")
            wait_for("the game to begin", lambda: _record(computer))
            workers = {role: wait_for(f"the {role}", partial(computer.worker, role)) for role in (ADVISER, PHONES)}
            wait_for("the odds to reach the phone", lambda: '"prize"' in json.dumps(phone.look()))
            worked = _seconds_worked(workers[ADVISER])
            taps = _play(computer, phone)
        # The game does the adviser's work itself if it must, so a finished game doesn't show that there was one.
        for role, worker in workers.items():
            check(worker.is_running() and computer.worker(role) == worker, f"The {role} didn't last the game.")
        worked = _seconds_worked(workers[ADVISER]) - worked
        check(worked > 0, "The adviser did no work.")
        check(taps, "The phone never rolled.")
        check(any(name.endswith(".png") for name in phone.fetched), "The phone got no picture.")
        voice = "with" if computer.worker(ANNOUNCER) else "without"
        record = _record(computer)
        time.sleep(_TIME_TO_DRAW)
        computer.screen.key("space")  # past the last round's scores
        time.sleep(_TIME_TO_DRAW)
        computer.photograph("scoreboard")
    check(
        [player["name"] for player in record["players"]] == [player["name"] for player in _PLAYERS], "A name changed."
    )
    say(
        f"Played {len(record['moves'])} moves, {voice} a voice. The phone made {taps} and fetched "
        f"{len(phone.fetched)} files, and the adviser worked for {worked:.1f} s."
    )


def _play(computer: Computer, phone: Phone) -> int:
    """Gives the number of the phone's taps that made a move."""
    taps = 0
    photographed = False
    moves = 0
    last_move = time.monotonic()
    while "result" not in (record := _record(computer)):
        if len(record["moves"]) > moves:
            moves = len(record["moves"])
            last_move = time.monotonic()
        if time.monotonic() - last_move > PATIENCE:
            raise Stop("The game has stuck.")
        if moves >= _PHOTOGRAPHED_MOVE and not photographed:
            time.sleep(_TIME_TO_DRAW)
            computer.photograph("table")
            photographed = True
        ticket, offered = phone.moves()
        if ticket:
            taps += _tap(computer, phone, ticket, offered[0])
        else:
            computer.screen.key("space")
    return taps


def _tap(computer: Computer, phone: Phone, ticket: str, move: str) -> bool:
    before = len(_record(computer)["moves"])
    phone.say(do="move", ticket=ticket, move=move)
    wait_for("the phone's tap to be taken", lambda: phone.moves()[0] != ticket)
    return len(_record(computer)["moves"]) > before


def _record(computer: Computer) -> dict[str, Any]:
    return next((json.loads(path.read_bytes()) for path in computer.data.glob("games/*.json")), {})


def _open_room(computer: Computer) -> dict[str, Any] | None:
    try:
        room: dict[str, Any] = json.loads(room_file(computer.data).read_bytes())
        socket.create_connection(("127.0.0.1", room["port"])).close()
    except OSError:
        return None
    return room


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _seconds_worked(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)
