"""Counts connections as they come, before anything is read from them."""

import asyncio
import contextlib
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import cast

from game.phones import limits

_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\nContent-Length: 0\r\n\r\n"
_SPARE_FILES = 600
"""For the process's own files, and a whole backlog of connections that are about to be refused."""


def allow_enough_files() -> None:
    """macOS gives a program 256 open files unless it asks for more."""
    if sys.platform != "win32":
        import resource  # Windows has no such module

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + _SPARE_FILES
        if 0 <= allowed < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class ConnectionLimiter:
    def __init__(self, handler: Callable[[], asyncio.Protocol]) -> None:
        self._handler = handler
        self._addresses: dict[asyncio.Transport, str] = {}
        self._deadlines: dict[asyncio.Transport, float] = {}
        self._counts: Counter[str] = Counter()

    def protocol(self) -> asyncio.Protocol:
        return _Connection(self)

    def admit(self, transport: asyncio.Transport) -> asyncio.Protocol | None:
        peer = transport.get_extra_info("peername")
        address = peer[0] if peer else ""
        if len(self._addresses) >= limits.CONNECTIONS or self._counts[address] >= limits.CONNECTIONS_PER_ADDRESS:
            return None
        self._addresses[transport] = address
        self._counts[address] += 1
        self.allow(transport, limits.IDLE_SECONDS)
        return self._handler()

    def allow(self, transport: asyncio.Transport | None, seconds: float) -> None:
        """It is closed after this long, unless it is allowed more."""
        if transport in self._addresses:
            self._deadlines[transport] = time.monotonic() + seconds

    def forget(self, transport: asyncio.Transport) -> None:
        address = self._addresses.pop(transport)
        del self._deadlines[transport]
        self._counts[address] -= 1
        if not self._counts[address]:
            del self._counts[address]

    def close_all(self) -> None:
        for transport in list(self._addresses):
            transport.abort()

    def close_idle(self) -> None:
        now = time.monotonic()
        for transport, deadline in list(self._deadlines.items()):
            if now > deadline:
                transport.abort()


class _Connection(asyncio.Protocol):
    """Hands everything on to the web server, if the limiter lets it in."""

    def __init__(self, limiter: ConnectionLimiter) -> None:
        self._limiter = limiter
        self._handler = asyncio.Protocol()
        self._admitted: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        handler = self._limiter.admit(transport)
        if handler is None:
            transport.write(_BUSY)
            transport.close()
            return
        self._admitted = transport
        self._handler = handler
        handler.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        if self._admitted:
            self._limiter.forget(self._admitted)
        self._handler.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
