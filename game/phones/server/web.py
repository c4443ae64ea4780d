"""The web server: it takes connections, and keeps the handler's clocks."""

import asyncio
import logging
import math
import socket
import threading
from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus

from aiohttp import WSMsgType, web

from game.phones import addresses, limits
from game.phones.messages import CannotListen, CannotSave, Listening, Opening
from game.phones.room import Refusal, Room
from game.storage.files import cause
from game.storage.rooms import write_room
from game.words import formats
from game.words.language import speaking

from .connection_limiter import ConnectionLimiter, allow_enough_files
from .languages import asked_for
from .message_handler import MessageHandler
from .phone import Phone, read
from .site import Site, plain

_BEAT_SECONDS = 0.5
_PING_SECONDS = 6
"""A phone that has locked shows as away after this long, and half as long again."""
_CLOSE_SECONDS = 1
_BETWEEN_SCREENS = 0.05
_BETWEEN_CHEERS = 0.15
_BACKLOG = 512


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
        self._handler = MessageHandler(Room(opening.room, opening.sight, tell_game), tell_game, self._changed)
        self._site = Site(opening.assets, opening.paint)
        self._requests = limits.Allowances(limits.REQUESTS)
        # Nonsense from the network is no fault of ours, and mustn't fill the log.
        silent = logging.Logger("phones", logging.CRITICAL)
        self._limiter = ConnectionLimiter(web.Server(self._answer, access_log=None, logger=silent))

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
        server = await loop.create_server(self._limiter.protocol, sock=listener, backlog=_BACKLOG)
        self._tell_game(Listening(self._opening.room.port))
        self._changed()
        # If one of these raises, the process ends, and the game logs it and starts another.
        async with asyncio.TaskGroup() as group:
            clocks = (self._keep_showing, self._keep_saving, self._keep_beating, self._keep_cheering)
            tasks = [group.create_task(clock()) for clock in clocks]
            while (message := await inbox.get()) is not None:
                self._handler.from_game(message)
            server.close()
            for task in tasks:
                task.cancel()

    async def _keep_showing(self) -> None:
        while await self._to_show.wait():
            self._to_show.clear()
            for _pause in self._handler.show_all():
                await asyncio.sleep(0)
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

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            self._limiter.close_idle()
            self._handler.forget_cheers()
            for phone in self._handler.phones:
                if phone.admitted:
                    phone.beat()

    async def _keep_cheering(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_CHEERS)
            self._handler.pass_on_a_cheer()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if not self._requests.of(request.remote or "").take():
            return self._turn_away(request, HTTPStatus.TOO_MANY_REQUESTS)
        if request.method != "GET" or request.body_exists:
            return self._turn_away(request, HTTPStatus.METHOD_NOT_ALLOWED)
        self._limiter.allow(request.transport, limits.IDLE_SECONDS)
        if request.path == "/socket":
            return await self._talk(request)
        if request.path == "/alive":
            return plain(request, HTTPStatus.NO_CONTENT)
        language = asked_for(request.headers.get("Accept-Language", ""))
        with speaking(language or self._handler.room.sight.language):
            return await self._site.answer(request)

    def _turn_away(self, request: web.BaseRequest, status: HTTPStatus) -> web.Response:
        response = plain(request, status)
        response.force_close()
        self._limiter.allow(request.transport, _CLOSE_SECONDS)
        return response

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        # Any page that is open on the network can reach this port, but can't hide where it came from.
        if request.headers.get("Origin") != f"http://{request.headers.get('Host')}":
            return self._turn_away(request, HTTPStatus.FORBIDDEN)
        nameless = [phone for phone in self._handler.phones if phone.address == request.remote and not phone.admitted]
        if len(self._handler.phones) >= limits.SOCKETS or len(nameless) >= limits.NAMELESS_SOCKETS:
            return self._turn_away(request, HTTPStatus.SERVICE_UNAVAILABLE)
        line = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS, heartbeat=_PING_SECONDS, compress=False, max_msg_size=limits.MESSAGE_BYTES
        )
        if not line.can_prepare(request):
            return self._turn_away(request, HTTPStatus.BAD_REQUEST)
        phone = Phone(line, request.remote or "", asked_for(request.headers.get("Accept-Language", "")))
        self._handler.phones.add(phone)
        self._limiter.allow(request.transport, limits.HELLO_SECONDS)
        try:
            await line.prepare(request)
            sending = asyncio.create_task(phone.keep_sending())
            try:
                await self._listen_to(phone, line, request)
                if phone.dismissed:
                    self._limiter.allow(request.transport, _CLOSE_SECONDS)
                    await asyncio.wait([sending], timeout=_CLOSE_SECONDS)
            finally:
                sending.cancel()
        finally:
            self._handler.hung_up(phone)
            self._limiter.allow(request.transport, _CLOSE_SECONDS)
        return line

    async def _listen_to(self, phone: Phone, line: web.WebSocketResponse, request: web.BaseRequest) -> None:
        async for message in line:
            if phone.dismissed or message.type is WSMsgType.ERROR:
                return
            try:
                self._handler.from_phone(phone, read(message))
            except Refusal as refusal:
                self._handler.refuse(phone, refusal)
            if phone.dismissed:
                return
            self._limiter.allow(request.transport, math.inf)
