"""The phones' room: its code, its port and its guests. It is kept apart from the games, which people pass around."""

import contextlib
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from game.people.looks import ANIMALS, COLOURS, HATS, ROBOTS
from game.people.names import clean_name
from game.people.seat import Seat
from game.play.tips import Tip, Tips

from .files import BadFile, read_json, room_file, write_json

T = TypeVar("T")

FORMAT = 1
_OWNER_ONLY_FOLDER = 0o700
_OWNER_ONLY_FILE = 0o600
_PORTS = range(65536)


@dataclass(frozen=True)
class Guest:
    key: str
    """A digest of the phone's token. Only the phone has the token itself."""
    player: Seat
    seated: bool = False
    """They hold the seat of this name, at any table that has one."""
    tips: Tips = ()


@dataclass(frozen=True)
class Switches:
    door: bool = True
    cheers: bool = True
    tips: bool = True


@dataclass(frozen=True)
class SavedRoom:
    code: str = ""
    """Empty while phones are off."""
    address: str = ""
    port: int = 0
    game: str = ""
    """Stands for the game that was last on the table."""
    switches: Switches = Switches()
    guests: tuple[Guest, ...] = ()


def write_room(folder: Path, room: SavedRoom) -> None:
    """Raises OSError."""
    path = room_file(folder)
    path.parent.mkdir(_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
    write_json(path, {"format": FORMAT, **asdict(room)})
    with contextlib.suppress(OSError):  # a memory stick may have no permissions to set
        path.chmod(_OWNER_ONLY_FILE)


def room_age(folder: Path) -> float:
    """Seconds since it last changed."""
    try:
        return time.time() - room_file(folder).stat().st_mtime
    except OSError:
        return 0.0


def read_room(folder: Path) -> SavedRoom:
    """An empty room if the file is missing or damaged: guests need only scan again."""
    try:
        data = read_json(room_file(folder), FORMAT)
        switches = Switches(**{key: _typed(value, bool) for key, value in data["switches"].items()})
        guests = tuple(_guest(guest) for guest in data["guests"])
        code, address, game = (_typed(data[key], str) for key in ("code", "address", "game"))
        port = _typed(data["port"], int)
    except (BadFile, KeyError, TypeError, AttributeError):
        return SavedRoom()
    return SavedRoom(code, address, port if port in _PORTS else 0, game, switches, guests)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _guest(data: dict[str, Any]) -> Guest:
    look = data["player"]
    name = clean_name(_typed(look["name"], str))
    player = Seat(name, avatar=look["avatar"], hat=look["hat"], colour=_typed(look["colour"], int))
    known = player.avatar in (*ANIMALS, *ROBOTS.values()) and player.hat in HATS and player.colour in range(COLOURS)
    if not (name and known):
        raise TypeError(look)
    tips = [Tip(_typed(tip["name"], str), _typed(tip["move"], int), _typed(tip["points"], int)) for tip in data["tips"]]
    return Guest(_typed(data["key"], str), player, _typed(data["seated"], bool), tuple(tips))
