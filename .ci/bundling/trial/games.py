"""Whole games. Each begins from a record, so that no screen but the table's is relied on."""

import contextlib
import json
import socket
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from game.storage.files import room_file
from game.workers.entry import ADVISER, ANNOUNCER, PHONES

from ..machine import PATIENCE, check, remove, say, wait_for
from .computer import Computer, WatchedComputer
from .phone import Phone
from .upgrade import history, results

_ON_THE_PHONE = "Łucja"
_PHONES_LANGUAGE = "fr"
_GUEST = {"name": _ON_THE_PHONE}
_EXPERT = {"name": "Sage", "bot": "expert"}
_PHOTOGRAPHED_MOVE = 8
_TIME_TO_DRAW = 4
_BETWEEN_LOOKS = 0.2


def play_by_phone(computer: Computer) -> None:
    """It needs no keyboard, so it can be played on any system."""
    say("Playing Left Center Right from a phone")
    table = {"game": "lcr", "players": [_GUEST, _EXPERT, {"name": "Bolt", "bot": "steady"}]}
    with _seated(computer, table, room="garden") as (phone, record):
        _play(computer, phone, record, partial(time.sleep, _BETWEEN_LOOKS))


def play_by_key_and_phone(computer: WatchedComputer) -> None:
    say("Playing Lama Row by key and from a phone")
    table = {"game": "lama-row", "options": {"length": "short"}, "players": [_GUEST, {"name": "Zoë"}, _EXPERT]}
    with _seated(computer, table, room="winter", announcer=True) as (phone, record):
        _play(computer, phone, record, partial(computer.screen.key, "space"))
        say(f"It was played {'with' if computer.worker(ANNOUNCER) else 'without'} a voice.")


@contextlib.contextmanager
def _seated(computer: Computer, table: dict[str, Any], **settings: object) -> Iterator[tuple[Phone, Path]]:
    """Opens that game with the phone in its seat, and sees afterwards that the game has counted."""
    record = computer.data / "games" / f"{table['game']}.json"
    record.write_text(json.dumps({"format": 2, "seed": 7, "moves": [], **table}), encoding="utf-8")
    settings |= {"format": 1, "pace": "instant", "odds": True}
    (computer.data / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    remove(room_file(computer.data).parent)
    games_before, _wins = results(history(computer)).get(_ON_THE_PHONE, (0, 0))

    with computer.opened("--resume", "--phones", f"127.0.0.1:{_free_port()}"):
        room = wait_for("the phones' room", lambda: _open_room(computer))
        with Phone(room["port"], _PHONES_LANGUAGE) as phone:
            check(f'lang="{_PHONES_LANGUAGE}"' in phone.page, "The phone's page is not in the phone's language.")
            phone.say(do="hello", code=room["code"])
            phone.claim(_ON_THE_PHONE)
            wait_for("the phone's seat", lambda: phone.look().get("you", {}).get("name") == _ON_THE_PHONE)
            workers = {role: wait_for(f"the {role}", partial(computer.worker, role)) for role in (ADVISER, PHONES)}
            yield phone, record
        # The game does the adviser's work itself if it must, so a finished game doesn't show that there was one.
        for role, worker in workers.items():
            check(computer.worker(role) == worker, f"The {role} didn't last the game.")
        check(any(name.endswith(".png") for name in phone.fetched), "The phone got no picture.")
        time.sleep(_TIME_TO_DRAW)
        computer.photograph(f"{record.stem}-end")

    games, _wins = results(history(computer)).get(_ON_THE_PHONE, (0, 0))
    check(games == games_before + 1, "The game is not in the hall of fame.")


def _play(computer: Computer, phone: Phone, path: Path, press_on: Callable[[], object]) -> None:
    """`press_on` is for when the phone has nothing to do."""
    taps = moves = 0
    had_odds = False
    last_move = time.monotonic()
    while "result" not in (record := wait_for("the record", partial(_read, path))):
        if len(record["moves"]) > moves:
            if moves < _PHOTOGRAPHED_MOVE <= len(record["moves"]):
                time.sleep(_TIME_TO_DRAW)
                computer.photograph(path.stem)
            moves = len(record["moves"])
            last_move = time.monotonic()
        check(time.monotonic() - last_move < PATIENCE, "The game has stuck.")
        ticket, offered = phone.moves()
        if not ticket:
            press_on()
            continue
        had_odds = had_odds or wait_for("the odds to reach the phone", lambda: '"prize"' in json.dumps(phone.look()))
        phone.tap(ticket, offered[0])
        taps += 1
    check(taps, "The phone never rolled.")
    say(f"Played {len(record['moves'])} moves. The phone made {taps} taps and fetched {len(phone.fetched)} files.")


def _read(path: Path) -> Any:
    """None while it can't be read, as on Windows while the game replaces it."""
    with contextlib.suppress(OSError):
        return json.loads(path.read_bytes())


def _open_room(computer: Computer) -> Any:
    with contextlib.suppress(OSError):
        room = json.loads(room_file(computer.data).read_bytes())
        socket.create_connection(("127.0.0.1", room["port"])).close()
        return room


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
