"""The web server: it takes connections, and keeps the handler's clocks."""

import asyncio
import contextlib
import ipaddress
import logging
import re
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from http import HTTPStatus

from aiohttp import web

from game.phones import addresses, limits
from game.phones.messages import CannotListen, CannotSave, Listening, Opening, SwitchOff
from game.storage.files import cause
from game.storage.rooms import write_room
from game.words import formats
from game.words.language import speaking

from .connection_limiter import ConnectionLimiter, allow_enough_files
from .languages import asked_for
from .message_handler import Crowded, MessageHandler
from .site import Site, plain, reply

_TIDY_SECONDS = 0.5
_CLOSE_SECONDS = 1
_BETWEEN_SCREENS = 0.05
_SHOWING_SLICE = 0.002
"""Seconds. A tap waits no longer for the crowd's screens, and they don't wait for every cheer."""
_BETWEEN_CHEERS = 0.15
_AFTER_A_FAILURE = 0.01
_SAY = re.compile(r"/say/(\w{16,64})")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.]+))(?::\d{1,5})?", re.IGNORECASE)


@lru_cache(64)
def _is_an_address(host: str) -> bool:
    """Another site could point a domain name of its own here, and would then pass for this page."""
    found = _HOST.fullmatch(host)
    name = (found[1] or found[2]).lower() if found else ""
    with contextlib.suppress(ValueError):
        return name == "localhost" or bool(ipaddress.ip_address(name))
    return False


async def run(hear: Callable[[], object], tell_game: Callable[[object], None]) -> None:
    """`hear` waits for the game's next message, and gives None when there will be no more."""
    opening = hear()
    if not isinstance(opening, Opening):
        return
    allow_enough_files()
    formats.use_country(opening.country)
    try:
        listener = addresses.listen(opening.room.address, opening.room.port)
    except OSError as error:
        with speaking(opening.sight.language):
            tell_game(CannotListen(cause(error)))
        await asyncio.to_thread(hear)
        return
    opening = opening._replace(room=replace(opening.room, port=listener.getsockname()[1]))
    await Server(opening, tell_game).serve(listener, hear)


class Server:
    def __init__(self, opening: Opening, tell_game: Callable[[object], None]) -> None:
        self._opening = opening
        self._tell_game = tell_game
        self._to_show = asyncio.Event()
        self._to_save = asyncio.Event()
        self._handler = MessageHandler(opening, tell_game, self._changed)
        self._site = Site(opening.assets, opening.paint)
        self._requests = limits.Allowances(limits.REQUESTS)
        # Nonsense from the network is no fault of ours, and mustn't fill the log.
        silent = logging.Logger("phones", logging.CRITICAL)
        self._limiter = ConnectionLimiter(
            web.Server(self._answer, access_log=None, logger=silent, auto_decompress=False)
        )

    def _changed(self) -> None:
        self._to_show.set()
        self._to_save.set()

    async def serve(self, listener: socket.socket, hear: Callable[[], object]) -> None:
        loop = asyncio.get_running_loop()
        inbox: asyncio.Queue[object] = asyncio.Queue()

        def overhear() -> None:
            while (message := hear()) is not None:
                loop.call_soon_threadsafe(inbox.put_nowait, message)
            loop.call_soon_threadsafe(inbox.put_nowait, None)

        threading.Thread(target=overhear, daemon=True).start()
        self._tell_game(Listening(self._opening.room.port))
        self._changed()
        # If one of these raises, the process ends, and the game logs it and starts another.
        async with asyncio.TaskGroup() as group:
            clocks = (self._keep_showing, self._keep_saving, self._keep_tidying, self._keep_cheering)
            tasks = [group.create_task(clock()) for clock in clocks]
            tasks.append(group.create_task(self._keep_accepting(listener, group)))
            while (message := await inbox.get()) is not None and not isinstance(message, SwitchOff):
                self._handler.from_game(message)
            for task in tasks:
                task.cancel()
        listener.close()
        if message:
            self._handler.switch_off()
            while await inbox.get() is not None:
                pass
        self._limiter.close_all()

    async def _keep_accepting(self, listener: socket.socket, group: asyncio.TaskGroup) -> None:
        """On Windows, asyncio's own server stops listening for good if a phone drops while it is connecting."""
        listener.setblocking(False)
        while True:
            try:
                connection, _address = await asyncio.get_running_loop().sock_accept(listener)
            except OSError:
                await asyncio.sleep(_AFTER_A_FAILURE)
            else:
                group.create_task(self._connect(connection))

    async def _connect(self, connection: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(self._limiter.protocol, connection)
        except OSError:
            connection.close()

    async def _keep_showing(self) -> None:
        while await self._to_show.wait():
            self._to_show.clear()
            since = time.perf_counter()
            for _pause in self._handler.show_all():
                if time.perf_counter() - since > _SHOWING_SLICE:
                    await asyncio.sleep(0)
                    since = time.perf_counter()
            await asyncio.sleep(_BETWEEN_SCREENS)

    async def _keep_saving(self) -> None:
        on_disk = None
        complained = False
        while await self._to_save.wait():
            self._to_save.clear()
            room = self._handler.room.saved()
            if room == on_disk:
                continue
            try:
                await asyncio.to_thread(write_room, self._opening.folder, room)
                on_disk = room
            except OSError as error:
                if not complained:
                    with speaking(self._handler.room.sight.language):
                        self._tell_game(CannotSave(cause(error)))
                complained = True
            await asyncio.sleep(_BETWEEN_SCREENS)

    async def _keep_tidying(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            self._limiter.close_idle()
            self._handler.tidy()

    async def _keep_cheering(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_CHEERS)
            self._handler.pass_on_a_cheer()

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        say = _SAY.fullmatch(request.path) if request.method == "POST" else None
        phone = self._handler.phones.get(say[1]) if say else None
        if not ((phone and phone.requests.take()) or self._requests.of(request.remote or "").take()):
            return self._turn_away(request, HTTPStatus.TOO_MANY_REQUESTS)
        host = request.headers.get("Host", "")
        if not _is_an_address(host):
            return self._turn_away(request, HTTPStatus.FORBIDDEN)
        if not self._handler.room.reached:
            self._handler.room.reached = True
            self._changed()
        language = "" if phone else asked_for(request.headers.get("Accept-Language", ""))
        if say:
            # Any page that is open on the network can reach this port, but can't hide where it came from.
            if request.headers.get("Origin") != f"http://{host}":
                return self._turn_away(request, HTTPStatus.FORBIDDEN)
            return await self._hear(request, say[1], language)
        if request.method != "GET" or request.body_exists:
            return self._turn_away(request, HTTPStatus.METHOD_NOT_ALLOWED)
        self._limiter.allow(request.transport, limits.IDLE_SECONDS)
        with speaking(language or self._handler.room.sight.language):
            return await self._site.answer(request)

    async def _hear(self, request: web.BaseRequest, page: str, language: str) -> web.Response:
        length = request.content_length
        if length is None or length > limits.MESSAGE_BYTES:
            return self._turn_away(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        self._limiter.allow(request.transport, limits.BODY_SECONDS)
        body = await request.read()
        self._limiter.allow(request.transport, limits.IDLE_SECONDS)
        try:
            return reply(await self._handler.from_page(page, body, request.remote or "", language))
        except Crowded:
            return self._turn_away(request, HTTPStatus.SERVICE_UNAVAILABLE)

    def _turn_away(self, request: web.BaseRequest, status: HTTPStatus) -> web.Response:
        response = plain(status)
        response.force_close()
        self._limiter.allow(request.transport, _CLOSE_SECONDS)
        return response
