"""One open page. It makes ordinary requests, since iPhones may refuse a WebSocket to a local address."""

import asyncio
import contextlib
import json
import time
import zlib

from game.phones import limits
from game.phones.room import Refusal

HOLD_SECONDS = 0.8
"""The longest that a look waits for a new screen. A line can be dead and seem open, so the page counts on this."""

Said = dict[str, str]


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read(body: bytes) -> Said:
    """Whatever a phone says is a JSON object of strings. Raises `Refusal`."""
    try:
        said = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise Refusal("nonsense") from error
    if not isinstance(said, dict) or not all(isinstance(value, str) for value in said.values()):
        raise Refusal("nonsense")
    return said


class Phone:
    """Nothing here waits for the phone. One that is slow misses screens, and gets the latest."""

    def __init__(self, page: str, language: str) -> None:
        self.page = page
        """The secret that the page made up for itself."""
        self.language = language
        """Its own; empty if the game has none that it asks for."""
        self.key = ""
        """Once it has been given a token."""
        self.heard = time.monotonic()
        self.number = 0
        self.reply = "{}"
        """To the order of that `number`, for when the order comes again."""
        self.requests = limits.Allowance(limits.PAGE_REQUESTS)
        self.messages = limits.Allowance(limits.MESSAGES)
        self.cheers = limits.Allowance(limits.CHEERS)
        self.screen = ""
        self.version = ""
        self._news = asyncio.Event()

    def show(self, screen: str) -> None:
        if screen != self.screen:
            self.screen = screen
            self.version = f"{zlib.crc32(screen.encode()):x}"
            self.wake()

    def wake(self) -> None:
        self._news.set()
        self._news.clear()

    async def wait(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                await self._news.wait()
