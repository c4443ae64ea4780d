"""One phone's socket."""

import asyncio
import contextlib
import json
from collections import deque

from aiohttp import WSMessage, WSMsgType, web

from game.phones import limits
from game.phones.room import Refusal

_NOTES_KEPT = 8
_BEAT = "{}"


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read(message: WSMessage) -> dict[str, str]:
    """Whatever a phone says is a JSON object of strings. Raises `Refusal`."""
    if message.type is not WSMsgType.TEXT:
        raise Refusal("nonsense")
    try:
        said = json.loads(message.data)
    except (ValueError, RecursionError) as error:
        raise Refusal("nonsense") from error
    if not isinstance(said, dict) or not all(isinstance(value, str) for value in said.values()):
        raise Refusal("nonsense")
    return said


class Phone:
    """Nothing here waits for the phone. One that is slow misses screens, and gets the latest."""

    def __init__(self, socket: web.WebSocketResponse, address: str, language: str) -> None:
        self.address = address
        self.language = language
        """Its own; empty if the game has none that it asks for."""
        self.page_language = ""
        """That in which its page was written, if it has one."""
        self.shown_language = ""
        """That in which the page's own words stand now."""
        self.admitted = False
        """It has given the room's code, or a guest's token."""
        self.key = ""
        """Its guest's, once it has one."""
        self.dismissed = False
        self.messages = limits.Allowance(limits.MESSAGES)
        self.cheers = limits.Allowance(limits.CHEERS)
        self._socket = socket
        self._notes: deque[str] = deque(maxlen=_NOTES_KEPT)
        self._screen = ""
        self._screen_is_sent = True
        self._work = asyncio.Event()

    def show(self, screen: str) -> None:
        if screen != self._screen:
            self._screen = screen
            self._screen_is_sent = False
            self._work.set()

    def note(self, **fields: object) -> None:
        self._notes.append(encode(fields))
        self._work.set()

    def beat(self) -> None:
        """A socket can look open and be dead, so the page listens for this."""
        if not self._notes:
            self._notes.append(_BEAT)
            self._work.set()

    def dismiss(self, refusal: Refusal) -> None:
        if not self.dismissed:
            self.note(bye=refusal.reason, words=refusal.words)
        self.dismissed = True
        self.admitted = False
        self._screen_is_sent = True

    async def keep_sending(self) -> None:
        with contextlib.suppress(ConnectionError):
            while self._notes or not self.dismissed:
                if self._notes:
                    await self._socket.send_str(self._notes.popleft())
                elif not self._screen_is_sent:
                    self._screen_is_sent = True
                    await self._socket.send_str(self._screen)
                else:
                    self._work.clear()
                    await self._work.wait()
            await self._socket.close()
