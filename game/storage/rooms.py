"""The phones' room: its code, its port and its guests. It is kept apart from the games, which people pass around."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from game.people.person import Person
from game.play.tips import Tip, Tips

from .files import BadFile, read_json, room_file, write_json
from .setups import optional, person_json, read_person
from .upgrades.rooms import upgraded_guests

T = TypeVar("T")

FORMAT = 2
_OWNER_ONLY_FOLDER = 0o700
_OWNER_ONLY_FILE = 0o600
_PORTS = range(65536)


@dataclass(frozen=True)
class Guest:
    key: str
    """A digest of the phone's token. Only the phone has the token itself."""
    person: Person
    holds: bool = True
    """The phone plays for them, at any table that seats them."""
    tips: Tips = ()
    game: str = ""
    """Stands for the game whose hand the phone may see. For any other that has begun, the host is asked."""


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
    network: str = ""
    """The address that guests were given, when it listens on every one."""


def write_room(folder: Path, room: SavedRoom) -> None:
    """Raises OSError."""
    path = room_file(folder)
    path.parent.mkdir(_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
    guests = [{**asdict(guest), "person": person_json(guest.person)} for guest in room.guests]
    write_json(path, {"format": FORMAT, **asdict(room), "guests": guests})
    with contextlib.suppress(OSError):  # a memory stick may have no permissions to set
        path.chmod(_OWNER_ONLY_FILE)


def room_age(folder: Path) -> float:
    """Seconds since it last changed. A clock that has been set back counts too."""
    try:
        return abs(time.time() - room_file(folder).stat().st_mtime)
    except OSError:
        return 0.0


def read_room(folder: Path, company: Sequence[Person] = ()) -> SavedRoom:
    """An empty room if the file is missing or damaged: guests need only scan again."""
    try:
        data = read_json(room_file(folder), FORMAT)
        switches = Switches(**{key: _typed(value, bool) for key, value in data["switches"].items()})
        entries = data["guests"] if data["format"] == FORMAT else upgraded_guests(data, company)
        guests = tuple(map(_guest, entries))
        code, address, game = (_typed(data[key], str) for key in ("code", "address", "game"))
        port = _typed(data["port"], int)
    except (BadFile, KeyError, TypeError, AttributeError):
        return SavedRoom()
    return SavedRoom(
        code, address, port if port in _PORTS else 0, game, switches, guests, optional(data, "network", "")
    )


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _guest(data: dict[str, Any]) -> Guest:
    person = read_person(data["person"])
    if not (person.name and person.avatar and person.id):
        raise TypeError(person)
    tips = [
        Tip(_typed(tip["backed"], str), _typed(tip["move"], int), _typed(tip["points"], int)) for tip in data["tips"]
    ]
    return Guest(_typed(data["key"], str), person, _typed(data["holds"], bool), tuple(tips), optional(data, "game", ""))
