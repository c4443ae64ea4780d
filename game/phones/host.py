"""The game's end of the phones' server, which runs in a process of its own."""

import hashlib
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.evening.archive import LONGEST_BREAK
from game.people.person import Person
from game.people.seat import Table
from game.phones.server.process import serve
from game.play.match import Match
from game.storage.rooms import SavedRoom, Switches, read_room, room_age, write_room
from game.words.formats import current_country
from game.words.language import _
from game.workers.entry import PHONES
from game.workers.error_log import ErrorLog
from game.workers.supervisor import Lost, Supervisor

from . import addresses
from .messages import (
    CannotListen,
    Decision,
    Free,
    Listening,
    Opening,
    Painter,
    Remove,
    RollCall,
    Sight,
    SwitchOff,
)

_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that a code never spells anything."""
_CODE_LENGTH = 4
_AN_EVENING = 12 * 60 * 60
_FAREWELL_SECONDS = 3
"""After phones are switched off, for each to be told."""
PATIENCE = 30
"""Seconds without a request, after which the big screen says what to try."""


def game_key(match: Match) -> str:
    """Stands for one game in the room's file. No phone is sent it."""
    return hashlib.sha256(str(match.seed).encode()).hexdigest()[:12]


class Host:
    def __init__(self, folder: Path, assets: Path, paint: Painter, company: Callable[[], Sequence[Person]]) -> None:
        self.on = False
        self.listening = False
        self.problem = ""
        """Why phones can't join."""
        self.addresses: list[str] = []
        self.room = SavedRoom()
        self.roster: Table = ()
        """The players whose seats phones can hold."""
        self.roll_call = RollCall((), frozenset(), Switches())
        self._folder = folder
        self._assets = assets
        self._paint = paint
        self._company = company
        self._worker: Supervisor | None = None
        self._sight: Sight | None = None
        self._leaving: tuple[Supervisor, float] | None = None
        """A server that is saying its farewells, and until when."""
        self._waited = 0.0

    @property
    def address(self) -> str:
        """To type."""
        address = self.room.address
        if address == addresses.EVERY_ADDRESS:
            address = self.addresses[0] if self.addresses else "127.0.0.1"
        return f"{address}:{self.room.port}"

    @property
    def link(self) -> str:
        return f"http://{self.address}/?code={self.room.code}"

    @property
    def has_news(self) -> bool:
        return self._worker is not None and self._worker.has_news

    @property
    def nobody_came(self) -> bool:
        return self.listening and self._waited > PATIENCE and not self.roll_call.reached

    def open(self, address: str = "", port: int = 0) -> None:
        """Tonight's room carries on, if there is one. The last port is tried first: a phone's token belongs to it."""
        self.close()
        room = read_room(self._folder, self._company())
        if not room.code or room_age(self._folder) > _AN_EVENING:
            code = "".join(secrets.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))
            room = SavedRoom(code, room.address, room.port, switches=replace(room.switches, door=True))
        self.addresses = addresses.candidates()
        if not address:
            # An address that tonight's guests have used is proven. Any other may have been a VPN's.
            is_proven = room.guests and room.address in self.addresses
            address = room.address if is_proven else next(iter(self.addresses), "")
        self._start(replace(room, address=address, port=port or room.port or addresses.USUAL_PORT))

    def reopen(self, match: Match) -> None:
        """If phones were on when this game was left, this same evening and at this same address."""
        room = read_room(self._folder, self._company())
        if not room.code or room.game != game_key(match) or room_age(self._folder) > LONGEST_BREAK:
            return
        self.addresses = addresses.candidates()
        address = room.network if room.address == addresses.EVERY_ADDRESS else room.address
        if address in self.addresses or address.startswith("127."):
            self._start(room)

    def try_next_address(self) -> None:
        """Looks again, since the laptop may have joined another network."""
        self.addresses = addresses.candidates()
        later = self.addresses
        if self.room.address in self.addresses:
            later = self.addresses[self.addresses.index(self.room.address) + 1 :] or self.addresses
        self._start(replace(self._latest_room(), address=next(iter(later), "")))

    def _latest_room(self) -> SavedRoom:
        saved = read_room(self._folder, self._company())
        if saved.code == self.room.code:
            return saved
        return replace(self.room, guests=self.roll_call.guests, switches=self.roll_call.switches)

    def _start(self, room: SavedRoom) -> None:
        self.close()
        self.on = True
        self._waited = 0.0
        self.room = replace(room, network=next(iter(self.addresses), ""))
        self.roll_call = RollCall(room.guests, frozenset(), room.switches)
        self.problem = ""
        if not room.address:
            self.problem = _("This computer isn’t on a network. Join the Wi-Fi, or a phone’s hotspot.")
            return
        self._worker = Supervisor(PHONES, ErrorLog(self._folder))
        self._worker.start()
        self._worker.send(serve)

    def show(self, sight: Sight) -> None:
        self.roster = sight.roster
        if self._worker is None or sight == self._sight:
            return
        if self._sight is None:
            self._worker.send(Opening(self._folder, self._assets, self.room, self._paint, sight, current_country()))
        else:
            self._worker.send(sight)
        self._sight = sight

    def poll(self, seconds: float) -> list[object]:
        """What the server has said, after taking note of it. Call it every frame."""
        if self._leaving and time.monotonic() > self._leaving[1]:
            self.close()
        if self._worker is None:
            return []
        self._waited += seconds
        messages = self._worker.receive(patience=None)
        for message in messages:
            if isinstance(message, RollCall):
                self.roll_call = message
            elif isinstance(message, Listening):
                self.listening = True
                self.room = replace(self.room, port=message.port)
            elif isinstance(message, CannotListen):
                self.close()
                words = _("Phones can’t join at {address}: {cause}.")
                self.problem = words.format(address=self.room.address, cause=message.cause)
            elif isinstance(message, Lost) and self._worker:
                self._worker.send(serve)
                self.listening = False
                self.room = self._latest_room()
                self._sight = None
        if self._worker and self._worker.given_up:
            self.close()
            self.problem = _("The phones have stopped working. The laptop can play for everyone.")
        return messages

    def switch(self, switches: Switches) -> None:
        self.roll_call = self.roll_call._replace(switches=switches)
        self.tell(switches)

    def free(self, key: str) -> None:
        self.tell(Free(key))

    def decide(self, key: str, allowed: bool) -> None:
        self.tell(Decision(key, allowed))

    def remove(self, key: str) -> None:
        self.tell(Remove(key))

    def tell(self, message: object) -> None:
        if self._worker and self._sight:
            self._worker.send(message)

    def turn_off(self) -> None:
        """Forgets the code and the guests. Raises OSError if that can't be written down."""
        self.tell(SwitchOff())
        leaving, self._worker = self._worker, None
        self.close()
        self._leaving = (leaving, time.monotonic() + _FAREWELL_SECONDS) if leaving else None
        self.on = False
        self.problem = ""
        self.room = SavedRoom("", self.room.address, self.room.port, switches=self.roll_call.switches)
        self.roll_call = RollCall((), frozenset(), self.room.switches)
        write_room(self._folder, self.room)

    def close(self) -> None:
        if self._leaving:
            self._leaving[0].close()
            self._leaving = None
            with suppress(OSError):  # its last save may have landed after ours
                write_room(self._folder, self.room)
        if self._worker:
            self._worker.close()
        self._worker = None
        self._sight = None
        self.listening = False
        self.roll_call = self.roll_call._replace(connected=frozenset(), claims=())
